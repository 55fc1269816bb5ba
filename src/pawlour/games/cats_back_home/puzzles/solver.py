"""Plays out every way through a puzzle on the game's own board."""

from math import inf

from pawlour.engine.ints import empty
from pawlour.games.cats_back_home.puzzles.layout import Layout
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.board import HomeBoard

# All of a board that decides how the turn can go on: the hand, the kitten and the boxes.
Spot = tuple[int, ...]


def spot_of(board: HomeBoard) -> Spot:
    return (*board.hand_in_turn(), board.cell, board.facing, board.boxed)


def moves_on(board: HomeBoard) -> list[int]:
    """A puzzle is one turn, so these are the legal moves but for `end`."""
    moves = empty(32)
    board.list_moves(0, moves)
    return sorted(move for move in moves.to_list() if move != codes.END)


class TooManySpots(Exception):
    pass


class Maze:
    """Every spot that play can reach. Each move spends a card, so none leads back."""

    def __init__(self, layout: Layout, most_spots: float = inf) -> None:
        self._most_spots = most_spots
        # Where each move leads. A spot comes after all those that it leads to.
        self.exits: dict[Spot, dict[int, Spot]] = {}
        # The fewest moves to home, from each spot that has a way there.
        self.distance: dict[Spot, int] = {}
        self.start = self._explore(layout.board())

    @property
    def is_solvable(self) -> bool:
        return self.start in self.distance

    def best_move(self, spot: Spot) -> int | None:
        """Of equally short ways, the lowest move: boxes and U-turns wait as long as they can."""
        exits = self.exits[spot].items()
        ways = [(self.distance[to], move) for move, to in exits if to in self.distance]
        return min(ways)[1] if ways else None

    def _explore(self, board: HomeBoard) -> Spot:
        spot = spot_of(board)
        if spot in self.exits:
            return spot
        if len(self.exits) >= self._most_spots:
            raise TooManySpots
        exits = {}
        for move in [] if board.end_code else moves_on(board):
            after = board.copy()
            after.chance = board.chance
            after.apply(0, move)
            exits[move] = self._explore(after)
        self.exits[spot] = exits
        if board.end_code:
            self.distance[spot] = 0
        elif (best := self.best_move(spot)) is not None:
            self.distance[spot] = 1 + self.distance[exits[best]]
        return spot
