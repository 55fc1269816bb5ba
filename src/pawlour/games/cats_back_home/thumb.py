# Compiled by mypyc.
"""How Cats Back Home is played without search."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import LONGEST_PLAYOUT, Board, RulesOfThumb
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList
from pawlour.games.cats_back_home import codes, planning
from pawlour.games.cats_back_home.first_prototype import planning as first_planning
from pawlour.games.cats_back_home.first_prototype.rules import CatsBoard
from pawlour.games.cats_back_home.rules import HomeBoard

_MEDIUM_EFFORT: Final = 2000
_PLAYOUT_EFFORT: Final = 60
_ODDS_OF_A_SLIP: Final = 2


@final
class HomeThumb(RulesOfThumb):
    def easy(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        """Lay any card that fits, with no thought for the next, and now and then do anything."""
        if moves.size == 1 or not rng.below(_ODDS_OF_A_SLIP):
            return rng.pick(moves)
        if isinstance(board, HomeBoard):
            while moves.size > 1 and moves.top() >= codes.TURN_ROUND:
                moves.pop()
        else:
            moves.pop()  # The last move is `end`.
        return rng.pick(moves)

    def medium(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return _planned(board, seat, moves, _MEDIUM_EFFORT)

    def playout(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return _planned(board, seat, moves, _PLAYOUT_EFFORT)

    def play_out(self, board: Board, searcher: i64, moves: IntList, rng: Rng) -> i64:
        if not isinstance(board, HomeBoard):
            return super().play_out(board, searcher, moves, rng)
        for played in range(i64(LONGEST_PLAYOUT)):
            if board.ending:
                return played
            seat = board.turn
            if board.legal_choices(seat):
                board.apply(seat, planning.planned_move(board, seat, _PLAYOUT_EFFORT))
            else:
                board.apply(seat, codes.END)
        return LONGEST_PLAYOUT

    def moves_to_think(self) -> i64:
        return 150_000


def _planned(board: Board, seat: i64, moves: IntList, effort: i64) -> i64:
    if moves.size == 1:
        return moves.at(0)
    if isinstance(board, HomeBoard):
        return planning.planned_move(board, seat, effort)
    assert isinstance(board, CatsBoard)
    return first_planning.planned_move(board, seat, moves)
