"""Reviews, grading and puzzles: who may ask for them, and in what order they are done."""
