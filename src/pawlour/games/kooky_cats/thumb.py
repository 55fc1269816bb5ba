# Compiled by mypyc.
"""How bots play Kooky Cats without search."""

from typing import cast, final

from mypy_extensions import i64

from pawlour.engine.board import Board, RulesOfThumb
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, has
from pawlour.games.kooky_cats import codes
from pawlour.games.kooky_cats.codes import category_of, first_of
from pawlour.games.kooky_cats.pieces import count
from pawlour.games.kooky_cats.rules import KookyBoard


@final
class KookyThumb(RulesOfThumb):
    def easy(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return self.medium(board, seat, moves, rng) if rng.below(3) == 0 else rng.pick(moves)

    def medium(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        best, best_merit = moves.at(0), -1000.0
        for index in range(moves.size):
            merit = _merit(cast(KookyBoard, board), seat, moves.at(index)) + rng.fraction() / 1000
            if merit > best_merit:
                best, best_merit = moves.at(index), merit
        return best


def _merit(board: KookyBoard, seat: i64, move: i64) -> float:
    hand = board.hands.at(seat)
    if move < codes.ANSWER:
        asked, wanted = first_of(move), category_of(move)
        if board.known.surely_holds(asked, wanted):
            return 5.0
        draws = board.known.draws_since_lacking(asked, wanted)
        room = board.hand_sizes.at(asked) if draws < 0 else draws
        stake = count(hand, wanted) + (1 if has(board.tokens.at(seat), wanted) else 0)
        return 0.0 if has(board.ever_laid, wanted) else float(min(room, 8) * stake) / 10
    if move == codes.HOLD_TONGUE:
        return 1.0 if count(hand, board.wanted) else -1.0
    if move == codes.ASK_BACK or move >= codes.LAY:
        return 10.0
    return 0.01
