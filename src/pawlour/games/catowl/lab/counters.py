# Compiled by mypyc.
"""What the lab counts in Catowl. `metrics` puts it into words."""

from typing import Final, cast, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.parts.counters import OWN, PLAYED, SECONDS, STUCK, Counters
from pawlour.games.catowl.rules import codes
from pawlour.games.catowl.rules.board import CatowlBoard
from pawlour.games.catowl.rules.pieces import FIRST_ATTRIBUTE, how_many, is_magic

# Kinds of card: by how many animals there are to count, less 1, and then this.
MAGIC_KIND: Final = 6

ANSWERS: Final = OWN
WRONG_ANSWERS: Final = OWN + 1
UNWON_CARDS: Final = OWN + 2
WINNING_MARGIN: Final = OWN + 3
SIZE: Final = OWN + 4

CARD_SECONDS: Final = 10
ANSWER_SECONDS: Final = 4


@final
class CatowlCounters(Counters):
    """A turn is one card, from its opening until it is settled."""

    def __init__(self) -> None:
        super().__init__(SIZE)
        self._kind: i64 = 0
        self._answered_rightly = False

    def moving(self, board: Board, seat: i64, move: i64) -> None:
        table = cast(CatowlBoard, board)
        if move == codes.READY:
            self.count(SECONDS, table.study_seconds())
            return
        self._kind = _kind_of(table.card, table.roll)
        if move != codes.PASS:
            right = move == table.right_move()
            self._answered_rightly = self._answered_rightly or right
            self.count(ANSWERS)
            self.count(SECONDS, ANSWER_SECONDS)
            self.count_if(WRONG_ANSWERS, not right)

    def moved(self, board: Board, seat: i64, move: i64) -> bool:
        table = cast(CatowlBoard, board)
        if move == codes.READY or table.answers.size or table.missed >= 0:
            return False
        self.count(SECONDS, CARD_SECONDS)
        self.count_if(PLAYED + self._kind, self._answered_rightly)
        self.count_if(STUCK + self._kind, not self._answered_rightly)
        self.count_if(UNWON_CARDS, not self._answered_rightly)
        self._answered_rightly = False
        return True

    def ended(self, board: Board) -> None:
        best: i64 = 0
        second: i64 = 0
        for seat in range(board.players):
            second = max(second, min(best, board.score(seat)))
            best = max(best, board.score(seat))
        self.count(WINNING_MARGIN, best - second)

    def does_nothing(self, move: i64) -> bool:
        return move == codes.PASS


def _kind_of(card: i64, roll: i64) -> i64:
    if is_magic(card):
        return MAGIC_KIND
    return (how_many(card, roll - FIRST_ATTRIBUTE) if roll >= FIRST_ATTRIBUTE else roll) - 1
