"""Solo puzzles, and the solver that proves and grades them."""
