# Compiled by mypyc.
"""What a seat knows of Cats Back Home, as bytes for a learner."""

from typing import Final, cast, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.ints import IntList, filled
from pawlour.engine.parts.encoding import (
    Encoding,
    Field,
    History,
    RowWriter,
    SeatDetail,
    SeatMap,
    by_seat,
)
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.first_prototype import pieces as first
from pawlour.games.cats_back_home.rules.first_prototype.board import CatsBoard
from pawlour.games.cats_back_home.rules.map import NOWHERE, SQUARE_COUNT
from pawlour.games.cats_back_home.rules.pieces import (
    BIG,
    DECK_COUNT,
    FOOTPRINT,
    FOOTPRINTS,
    SMALL,
    TURNING_BIG,
    cards,
    count,
    deck_of,
    footprints_for,
    laid_card,
    laid_way,
    size,
)

_WAYS: Final = 4
_SIDES: Final = 6
_CARD_KINDS: Final = 16
_MOST_RETURNED: Final = 127


@final
class HomeEncoding(Encoding):
    """Its tallies are a bunch for each deck: what went back into it since the map was cleared."""

    def __init__(self, blank: HomeBoard) -> None:
        super().__init__(blank)
        self._setup = blank.setup
        self.cut_off = codes.ROUND_LIMIT
        self.reads_knowledge = False

    def fields(self) -> list[Field]:
        seats, most = int(self._setup.players), self.most_outcomes()
        return [
            Field("hand", (_CARD_KINDS,), most),
            Field("counts", (seats, DECK_COUNT), most),
            Field("decks", (DECK_COUNT,), most),
            Field("cell", (SQUARE_COUNT,), 1),
            Field("facing", (_WAYS,), 1),
            Field("boxes", (seats, SQUARE_COUNT), 1),
            Field("played", (1,), 1),
            Field("round", (1,), self._setup.max_rounds),
            Field("idle_turns", (1,), self._setup.idle_limit),
            Field("trail", (_CARD_KINDS,), most),
            Field("returned", (_CARD_KINDS,), _MOST_RETURNED),
        ]

    def write(self, board: Board, history: History, seat: i64, row: RowWriter) -> None:
        table = cast(HomeBoard, board)
        _write_cards(
            table.held(seat, SMALL), table.held(seat, BIG), table.held(seat, FOOTPRINTS), row
        )
        for holder in range(table.players):
            small, big = size(table.held(holder, SMALL)), size(table.held(holder, BIG))
            _write_sizes(small, big, size(table.held(holder, FOOTPRINTS)), row)
        _write_sizes(table.small_deck.size, table.big_deck.size, table.footprint_deck.size, row)
        row.one_of(table.cell, SQUARE_COUNT)
        row.one_of(table.facing, _WAYS)
        row.members(table.boxed_by, SQUARE_COUNT * table.players)
        row.flag(table.played)
        row.number(table.round)
        row.number(table.idle_turns)
        _write_trail(table.trail, row)
        returned = history.tallies
        _write_cards(returned.at(SMALL), returned.at(BIG), returned.at(FOOTPRINTS), row)

    def note(self, history: History, kind: i64, seat: i64, a: i64, b: i64, c: i64) -> None:
        if kind == codes.CLEARED:
            history.clear_tallies()
        elif kind == codes.RETURNED and count(history.tallies.at(a), b) + c <= _MOST_RETURNED:
            history.tallies.add(a, cards(b, c))
        if _has_a_row(kind):
            history.add(kind, seat, a, b, c * i64(kind == codes.LAID))

    def event_highs(self) -> list[int]:
        return [codes.UNBOXED, TURNING_BIG, SQUARE_COUNT - 1, _WAYS - 1]

    def seat_map(self) -> SeatMap:
        return _seat_map()

    def most_outcomes(self) -> int:
        return max([_SIDES, *[int(size(deck)) for deck in self._setup.decks.to_list()]])

    def longest_game(self) -> int:
        return _longest(self._setup.players * self._setup.max_rounds, self.most_outcomes())


@final
class CatsEncoding(Encoding):
    """The first prototype, which has no map."""

    def __init__(self, blank: CatsBoard) -> None:
        super().__init__(blank)
        self._setup = blank.setup
        self.cut_off = codes.ROUND_LIMIT
        self.reads_knowledge = False

    def fields(self) -> list[Field]:
        seats, most = int(self._setup.players), self.most_outcomes()
        kinds = first.CAT_KINDS + _WAYS
        return [
            Field("hand", (kinds,), first.FOOTPRINTS_EACH_WAY),
            Field("counts", (seats, len(first.DECKS)), most),
            Field("decks", (len(first.DECKS),), most),
            Field("played", (1,), 1),
            Field("round", (1,), self._setup.max_rounds),
            Field("discard", (kinds,), first.FOOTPRINTS_EACH_WAY),
        ]

    def write(self, board: Board, history: History, seat: i64, row: RowWriter) -> None:
        table = cast(CatsBoard, board)
        for card in range(i64(first.CAT_KINDS)):
            row.number(table.copies_held(seat, card))
        for way in range(i64(_WAYS)):
            row.number(count(table.footprints.at(seat), way))
        for holder in range(table.players):
            row.number(table.cat_counts.at(holder))
            row.number(size(table.footprints.at(holder)))
        row.number(table.cat_deck.size)
        row.number(table.footprint_deck.size)
        row.flag(table.played)
        row.number(table.round)
        row.numbers(_copies_in(table.played_cats, first.CAT_KINDS))
        row.numbers(_copies_in(table.played_footprints, _WAYS))

    def note(self, history: History, kind: i64, seat: i64, a: i64, b: i64, c: i64) -> None:
        if _has_a_row(kind):
            history.add(kind, seat, a, b, 0)

    def event_highs(self) -> list[int]:
        return [codes.RESHUFFLED, first.END - 1, _SIDES, 0]

    def seat_map(self) -> SeatMap:
        return _seat_map()

    def most_outcomes(self) -> int:
        return max(int(first.CAT_DECK.size), _WAYS * first.FOOTPRINTS_EACH_WAY)

    def longest_game(self) -> int:
        return _longest(self._setup.players * self._setup.max_rounds, self.most_outcomes())


def _has_a_row(kind: i64) -> bool:
    return codes.TURN < kind < codes.HELPED and kind != codes.RETURNED


def _seat_map() -> SeatMap:
    of_nobody = (codes.CLEARED, codes.RESHUFFLED)
    kinds = [kind for kind in range(codes.LAID, codes.HELPED) if kind not in of_nobody]
    return SeatMap(by_seat("counts", "boxes"), [SeatDetail(tuple(kinds), 1)], [])


def _longest(turns: int, largest_deck: int) -> int:
    """The deal and each turn play, or shuffle in, each card at most once."""
    return (turns + 1) * (DECK_COUNT * largest_deck + 1)


def _write_sizes(small: i64, big: i64, footprints: i64, row: RowWriter) -> None:
    """No deck has more cards than a byte can count."""
    row.word(small | big << 8 | footprints << 16, DECK_COUNT)


def _as_two_words(small: i64, big: i64, footprints: i64) -> tuple[i64, i64]:
    """A bunch already has a byte for each kind of card: six small, five big, five footprints."""
    return (
        (small & 0xFFFFFFFFFFFF) | (big & 0xFFFF) << 48,
        (big >> 16 & 0xFFFFFF) | (footprints & 0xFFFFFFFFFF) << 24,
    )


def _write_cards(small: i64, big: i64, footprints: i64, row: RowWriter) -> None:
    earlier, later = _as_two_words(small, big, footprints)
    row.word(earlier, 8)
    row.word(later, 8)


def _write_trail(trail: IntList, row: RowWriter) -> None:
    earlier: i64 = 0
    later: i64 = 0
    for index in range(trail.size):
        place = _place_of(laid_card(trail.at(index)), laid_way(trail.at(index)))
        earlier += _LAID_WORDS[place]
        later += _LAID_WORDS[place + 1]
    row.word(earlier, 8)
    row.word(later, 8)


def _place_of(card: i64, way: i64) -> i64:
    return 2 * (card * (NOWHERE + 1) + way)


def _laid_words() -> IntList:
    """What each kitten card, with its footprints, adds to the two words of the trail."""
    words = filled(_place_of(TURNING_BIG + 1, 0), 0)
    for card in range(i64(TURNING_BIG + 1)):
        one = cards(card, 1)
        small, big = one * i64(deck_of(card) == SMALL), one * i64(deck_of(card) == BIG)
        for way in range(i64(NOWHERE + 1)):
            footprints = cards(FOOTPRINT + way, footprints_for(card) * i64(way != NOWHERE))
            earlier, later = _as_two_words(small, big, footprints)
            words.put(_place_of(card, way), earlier)
            words.put(_place_of(card, way) + 1, later)
    return words


_LAID_WORDS: Final = _laid_words().items


def _copies_in(pile: IntList, kinds: i64) -> IntList:
    copies = filled(kinds, 0)
    for index in range(pile.size):
        copies.add(pile.at(index), 1)
    return copies


def encoding_for(blank: HomeBoard | CatsBoard) -> Encoding:
    return HomeEncoding(blank) if isinstance(blank, HomeBoard) else CatsEncoding(blank)
