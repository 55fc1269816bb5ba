"""How hard a puzzle is: its length, and how rarely two players who make no plan solve it."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from pawlour.games.cats_back_home.puzzles.solver import Maze, Spot
from pawlour.games.cats_back_home.rules import codes

# The most tries that a puzzle of each grade may take, but for the hardest.
_MOST_TRIES = (2, 6, 25, 150)


@dataclass(frozen=True)
class Difficulty:
    """Chances are exact, so that every machine puts puzzles in the same order."""

    moves: int  # Of a shortest solution.
    blind: Fraction  # The chance that any legal moves, made at random, solve it.
    greedy: Fraction  # The same for `_greedy_moves`.

    @property
    def tries(self) -> Fraction:
        """How many it takes on average, if each is as likely to be blind as greedy."""
        return 2 / (self.blind + self.greedy)

    @property
    def grade(self) -> int:
        return 1 + bisect_left(_MOST_TRIES, self.tries)

    @property
    def rank(self) -> tuple[Fraction, int]:
        return self.tries, self.moves


def difficulty_of(maze: Maze) -> Difficulty:
    return Difficulty(
        maze.distance[maze.start],
        _chance(maze, lambda spot: list(maze.exits[spot])),
        _chance(maze, lambda spot: _greedy_moves(maze, spot)),
    )


def _chance(maze: Maze, choices: Callable[[Spot], list[int]]) -> Fraction:
    chances: dict[Spot, Fraction] = {}
    for spot, distance in maze.distance.items():
        if distance:
            ends = [maze.exits[spot][move] for move in choices(spot)]
            chances[spot] = sum((chances[end] for end in ends if end in chances), Fraction()) / len(
                ends
            )
        else:
            chances[spot] = Fraction(1)
    return chances[maze.start]


def _greedy_moves(maze: Maze, spot: Spot) -> list[int]:
    """Any that is no dead end at once, but a box only if there is nothing else."""
    exits = maze.exits[spot]
    safe = [move for move, to in exits.items() if maze.exits[to] or to in maze.distance]
    return [move for move in safe if not codes.LAY_BOX <= move < codes.TURN_ROUND] or safe
