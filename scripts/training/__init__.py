"""Trains the expert's instinct for a game. `scripts/train` runs it."""
