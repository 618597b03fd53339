"""Records in bulk: importing a file of games, and exporting a whole history."""
