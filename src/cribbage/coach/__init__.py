"""Teaching: grades, reviews, puzzles and the tallies of the cards dealt."""
