"""Positions for one player to solve."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Puzzles:
    pass
