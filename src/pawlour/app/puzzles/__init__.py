"""Solo puzzles: playing them, and what each player has solved."""
