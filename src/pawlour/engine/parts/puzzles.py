"""Positions for one player to solve. She has seat 0, and a puzzle is solved when she has won."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from pawlour.engine.board import Board
from pawlour.engine.events import Json

HARDEST = 5


@dataclass(frozen=True)
class Puzzle:
    id: str  # Results name it, so it stays the same from one release to the next.
    grade: int  # From 1 to HARDEST.
    layout: str  # In the game's own notation.


@dataclass(frozen=True)
class Chapter:
    """A stretch of the ladder."""

    name: str
    title: str  # Marked for translation.
    picture: str
    puzzles: tuple[Puzzle, ...]
    teaches: bool = False  # It brings in something new, so a hand points through its first puzzle.


@dataclass(frozen=True, kw_only=True)
class Scenery:
    """The keys of the pictures that the ladder's map is made of."""

    ground: str  # Square, under the path.
    unsolved: tuple[str, ...]  # One for each grade.
    solved: tuple[str, ...]  # Used in turn.
    walker: str  # Stands for a guest, who has no cat of her own.
    goal: str  # At the end of a chapter's path,
    goal_reached: str  # and once all its puzzles are solved.


@dataclass(frozen=True, kw_only=True)
class Puzzles:
    players: int  # Of the game, with its default options, that the positions belong to.
    ladder: Callable[[], tuple[Chapter, ...]]
    daily: Callable[[date], str]  # A layout, the same on every machine.
    position: Callable[[str], Json]  # Of a layout: the keys between "options" and "over".
    barred: frozenset[str]  # Legal moves that are no part of a puzzle, such as ending the turn.
    # The number of the next move of a shortest solution, on a board that play from this layout
    # has led to. None if no solution is left.
    best_move: Callable[[str, Board], int | None]
    task: str  # What to do, and what a dead end means. Both are marked for translation.
    dead_end: str
    scenery: Scenery
