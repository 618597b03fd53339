"""Finding an opponent: the list of players, challenges and invitations."""
