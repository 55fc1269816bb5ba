"""The contract of a game: state, chance, events, observations and options."""
