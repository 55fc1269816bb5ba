"""The puzzles, as the rest of Pawlour sees them."""

from pawlour.engine.parts.puzzles import Puzzles

PUZZLES = Puzzles()
