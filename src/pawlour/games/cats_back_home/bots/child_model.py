# Compiled by mypyc.
"""How `easy` plays. Its numbers are our guesses, not measured on children.

She lays the first card that she sees to fit, with no thought for the next. She overlooks cards that
take counting or have a rule of their own, and after one card she may think herself done.
"""

from typing import Final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, bit, has
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.first_prototype import pieces as first
from pawlour.games.cats_back_home.rules.first_prototype.board import CatsBoard

# How often, in a hundred looks, she ...
_OVERLOOKS: Final = 35  # all her cards of a kind, unless they need only one plain footprint
_STOPS_EARLY: Final = 25

# Kinds of move, in the order in which they catch her eye. The first prototype's are the cards with
# four cats down to one.
_SMALL: Final = 0  # Then big and universal.
_ONE_CAT: Final = 3
_BOX: Final = 3
_U_TURN: Final = 4
_END: Final = 5


def move(board: Board, moves: IntList, rng: Rng) -> i64:
    assert isinstance(board, (HomeBoard, CatsBoard))
    has_map = isinstance(board, HomeBoard)
    kinds: i64 = 0
    for index in range(moves.size):
        kinds |= bit(_kind_of(moves.at(index), has_map))
    kind = _kind_noticed(kinds, _SMALL if has_map else _ONE_CAT, board.played, rng)
    for index in range(moves.size - 1, -1, -1):
        if _kind_of(moves.at(index), has_map) != kind:
            moves.remove_at(index)
    return rng.pick(moves)  # To her they are all alike.


def _kind_noticed(kinds: i64, plainest: i64, played: bool, rng: Rng) -> i64:
    may_end = has(kinds, _END)
    if may_end and played and rng.below(100) < _STOPS_EARLY:
        return _END
    if played:  # A U-turn is for when she is stuck.
        kinds &= ~bit(_U_TURN)
    for kind in range(i64(_END)):
        if has(kinds, kind) and (kind == plainest or not may_end or rng.below(100) >= _OVERLOOKS):
            return kind
    return _END


def _kind_of(move: i64, has_map: bool) -> i64:
    if not has_map:
        return _END if move == first.END else 4 - first.cats_on(first.card_of(move))
    if move < codes.LAY_BOX:
        return codes.kind_of_walk(move)
    if move < codes.TURN_ROUND:
        return _BOX
    return _U_TURN if move == codes.TURN_ROUND else _END
