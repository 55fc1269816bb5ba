"""Makes puzzles: a kitten wanders with every card to hand, and the cards it used are the puzzle.

A *recipe* has a letter for each move: `s` small, `b` big, `a` universal (any way), `x` box and
`u` U-turn. Each `+` adds a spare footprint, and each `#` a box that is on the map from the start.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import TypeVar

from pawlour.engine.chance import Rng
from pawlour.games.cats_back_home.puzzles.grading import Difficulty, difficulty_of
from pawlour.games.cats_back_home.puzzles.layout import Layout, spare_cards
from pawlour.games.cats_back_home.puzzles.solver import Maze, TooManySpots, moves_on
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.map import NOWHERE, OFF_MAP, SQUARE_COUNT, beyond
from pawlour.games.cats_back_home.rules.pieces import BOX, FOOTPRINT, U_TURN, count, deck_of

Item = TypeVar("Item")

# From Monday to Sunday. They are short, since an old tablet makes its own.
_WEEK = ("sssb", "ssssx+", "ssssbu", "sssba", "sssssbbu", "ssssssbbbu", "ssssbba")
_DAILY_CANDIDATES = 5
_DAILY_SPOTS = 200
_MOST_ATTEMPTS = 50_000


def daily(day: date) -> str:
    made = candidates(_WEEK[day.weekday()], _DAILY_SPOTS, Rng(day.toordinal()))
    return str(hardest(islice(made, _DAILY_CANDIDATES))[0])


def hardest(made: Iterator[tuple[Layout, Maze]]) -> tuple[Layout, Difficulty]:
    graded = ((layout, difficulty_of(maze)) for layout, maze in made)
    return max(graded, key=lambda each: each[1].rank)


def candidates(recipe: str, most_spots: int, rng: Rng) -> Iterator[tuple[Layout, Maze]]:
    """Puzzles in which no solution can skip a move of the recipe, such as a U-turn."""
    moves = [letter for letter in recipe if letter.isalpha()]
    for _attempt in range(_MOST_ATTEMPTS):
        start = _any_start(recipe.count("#"), rng)
        if used := _wander(start, moves, rng):
            spare = [card for card in spare_cards(used) if FOOTPRINT <= card < U_TURN]
            decoys = [spare.pop(rng.below(len(spare))) for _ in range(recipe.count("+"))]
            layout = replace(start, hand=tuple(sorted(used + decoys)))
            with suppress(TooManySpots):
                maze = Maze(layout, most_spots)
                if maze.distance[maze.start] == len(moves):
                    yield layout, maze
    raise ValueError(f"The recipe {recipe!r} gives too few puzzles.")


def _pick(items: Sequence[Item], rng: Rng) -> Item:
    return items[rng.below(len(items))]


def _any_start(boxes: int, rng: Rng) -> Layout:
    squares = list(range(SQUARE_COUNT))
    cell, *boxed = (squares.pop(rng.below(len(squares))) for _ in range(1 + boxes))
    ways = [way for way in range(NOWHERE) if beyond(cell, way) != OFF_MAP]
    hand = tuple(spare_cards([BOX] * boxes))
    return Layout(cell, _pick([*ways, NOWHERE], rng), tuple(sorted(boxed)), hand)


def _wander(start: Layout, letters: list[str], rng: Rng) -> list[int] | None:
    """The cards that these moves used, in some order. None if the kitten got stuck."""
    board, left = start.board(), list(letters)
    while left:
        moves = moves_on(board)
        fitting = [letter for letter in left if letter in map(letter_of, moves)]
        if not fitting:
            return None
        letter = _pick(fitting, rng)
        left.remove(letter)
        board.apply(0, _pick([move for move in moves if letter_of(move) == letter], rng))
    return [
        card
        for card in sorted(set(start.hand))
        for _ in range(start.hand.count(card) - count(board.held(0, deck_of(card)), card))
    ]


def letter_of(move: int) -> str:
    if move == codes.TURN_ROUND:
        return "u"
    return "x" if move >= codes.LAY_BOX else "sba"[codes.kind_of_walk(move)]
