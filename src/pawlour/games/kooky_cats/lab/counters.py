# Compiled by mypyc.
"""What the lab counts in Kooky Cats. `metrics` puts it into words."""

from typing import Final, cast, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import bit, has, size_of
from pawlour.engine.parts.counters import OWN, PLAYED, SECONDS, Counters, parts_won
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.pieces import (
    BACKCAT,
    CATEGORY_COUNT,
    CATFISH,
    CATNAP,
    DOG,
    SET_SIZE,
    TONGUE,
    categories_held,
    count,
)

# Kinds of card: the five specials in their order, and then these.
CATS: Final = 5
TOKENS: Final = 6

GAMES_WITH_A_SET: Final = OWN
FIRST_SET_WINS: Final = OWN + 1
GAMES_WITH_CREAM: Final = OWN + 2
CREAM_WINS: Final = OWN + 3
POINTS: Final = OWN + 4
TOKEN_POINTS: Final = OWN + 5
TOKEN_UPSETS: Final = OWN + 6
REQUESTS: Final = OWN + 7
GRANTED: Final = OWN + 8
SIZE: Final = OWN + 9

MOVE_SECONDS: Final = 5
SET_SECONDS: Final = 10


@final
class KookyCounters(Counters):
    def __init__(self) -> None:
        super().__init__(SIZE)
        self._first_layer: i64 = NOBODY

    def dealt(self, board: Board) -> None:
        self._first_layer = NOBODY
        self._notice_first_set(cast(KookyBoard, board))

    def moving(self, board: Board, seat: i64, move: i64) -> None:
        table = cast(KookyBoard, board)
        self.count(SECONDS, MOVE_SECONDS)
        self.count_if(REQUESTS, move < codes.ANSWER)
        if move == codes.ANSWER:
            self.count_if(GRANTED, count(table.hands.at(seat), table.wanted) != 0)
        special = _special_in(move)
        if special:
            self.count(PLAYED + special - CATNAP)
        if special == CATFISH:
            self.count(PLAYED + CATS, -1)  # It stands in for one of the set's cats.

    def moved(self, board: Board, seat: i64, move: i64) -> bool:
        table = cast(KookyBoard, board)
        self._notice_first_set(table)
        return codes.ANSWER <= move <= codes.END and not table.awaiting_end

    def _notice_first_set(self, board: KookyBoard) -> None:
        if self._first_layer == NOBODY and board.laid_order.size:
            self._first_layer = board.owner_of(board.laid_order.at(0))

    def ended(self, board: Board) -> None:
        table = cast(KookyBoard, board)
        self.count(PLAYED + CATS, SET_SIZE * table.laid_order.size)
        self.count(SECONDS, SET_SECONDS * table.laid_order.size)
        if self._first_layer != NOBODY:
            self.count(GAMES_WITH_A_SET)
            self.count(FIRST_SET_WINS, parts_won(table, self._first_layer))
        if table.cream != NOBODY:
            self.count(GAMES_WITH_CREAM)
            self.count(CREAM_WINS, parts_won(table, table.cream))
        most_sets: i64 = 0
        winners_sets: i64 = 0
        for seat in range(table.players):
            sets = size_of(table.sets.at(seat))
            earned = table.score(seat) - table.setup.starting_points.at(seat)
            self.count(POINTS, earned)
            self.count(TOKEN_POINTS, earned - sets)
            self.count(PLAYED + TOKENS, table.setup.tokens_each - table.token_counts.at(seat))
            most_sets = max(most_sets, sets)
            if has(table.leaders(), seat):
                winners_sets = sets
        self.count_if(TOKEN_UPSETS, winners_sets < most_sets)

    def does_nothing(self, move: i64) -> bool:
        return codes.DRAW <= move <= codes.END

    def held(self, board: Board, seat: i64, kind: i64) -> i64:
        table = cast(KookyBoard, board)
        if kind < CATS:
            return count(table.hands.at(seat), CATNAP + kind)
        if kind == CATS:
            cats: i64 = 0
            for category in range(i64(CATEGORY_COUNT)):
                cats += count(table.hands.at(seat), category)
            return cats
        return table.token_counts.at(seat) if kind == TOKENS else 0

    def kinds_dealt(self, board: Board, seat: i64) -> i64:
        """All have cats and tokens, so these count only as a pair, and as a match for a cat."""
        table = cast(KookyBoard, board)
        categories = categories_held(table.hands.at(seat))
        kinds = super().kinds_dealt(board, seat) & (bit(CATS) - 1)
        if self.held(board, seat, CATS) > size_of(categories):
            kinds |= bit(CATS)
        if table.tokens.at(seat) & categories:
            kinds |= bit(TOKENS)
        return kinds

    def reshuffle(self, board: Board, rng: Rng) -> None:
        rng.shuffle(cast(KookyBoard, board).stock)


def _special_in(move: i64) -> i64:
    """The special that the move takes from a hand, or 0."""
    if move == codes.HOLD_TONGUE:
        return TONGUE
    if move == codes.ASK_BACK:
        return BACKCAT
    if move < codes.GIVE_NAP or move >= codes.SWAP:
        return 0
    if move < codes.LAY_CATFISH:
        return CATNAP
    return CATFISH if move < codes.SEND_DOG else DOG
