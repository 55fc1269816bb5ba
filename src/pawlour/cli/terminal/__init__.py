"""Games in a terminal, for `play`, `rules` and `replay`. Nothing here knows a game by name."""
