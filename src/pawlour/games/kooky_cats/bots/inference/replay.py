# Compiled by mypyc.
"""Goes through the notes again, to find what each player chose, and when it got its cards.

A seat has a *slot* for each card that it was dealt or drew, in order.
"""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import bit, filled
from pawlour.games.kooky_cats.bots.ask_values import unknown_cards
from pawlour.games.kooky_cats.bots.inference import likelihood
from pawlour.games.kooky_cats.bots.inference.likelihood import Choice, any_of
from pawlour.games.kooky_cats.rules import notes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.notes import card_in, detail_in, parted_with, seat_in, what_in
from pawlour.games.kooky_cats.rules.pieces import (
    BACKCAT,
    CARD_KINDS,
    CATNAP,
    SET_SIZE,
    TONGUE,
    cards,
)

_NOTES_READ: Final = 200  # Choices before the last so many are let go.


@final
class Shown:
    """A card that came to light. It lay in a slot from `earliest` on, and before `latest`."""

    def __init__(self, card: i64, slot: i64, earliest: i64, latest: i64) -> None:
        self.card = card
        self.slot = slot  # One that it can have lain in.
        self.earliest = earliest
        self.latest = latest


@final
class Past:
    """Of one seat."""

    def __init__(self, slots: i64) -> None:
        self.slots = slots
        self.adds_up = slots >= 0
        self.shown: list[Shown] = []
        self._taken: set[int] = set()
        self.earliest = filled(CARD_KINDS, 0)  # The first slot that may hold each unseen card.
        self.choices: list[Choice] = []
        self.traded: i64 = 0
        self.tokens_played: i64 = 0

    def chose(self, choice: Choice) -> None:
        choice.slots, choice.traded = self.slots, self.traded
        self.choices.append(choice)

    def show(self, card: i64, how_many: i64) -> None:
        for _copy in range(how_many):
            self.show_since(card, self.earliest.at(card))

    def show_since(self, card: i64, earliest: i64) -> None:
        """It takes the oldest slot that it can, which leaves most room for the rest."""
        slot = earliest
        while slot in self._taken:
            slot += 1
        self._taken.add(slot)
        self.shown.append(Shown(card, slot, earliest, self.slots))
        self.adds_up = self.adds_up and slot < self.slots


def pasts_of(seen: KookyBoard, viewer: i64) -> list[Past] | None:
    """None if the notes do not lead to this table: none were kept, or a saved game was edited."""
    replay, told = _Replay(seen), seen.known.notes
    for index in range(told.size):
        noted = told.at(index)
        if not all(past.adds_up for past in replay.pasts):
            return None
        if seat_in(noted) != viewer and told.size - index <= _NOTES_READ:
            # Whoever is asked makes the next note.
            asked = seat_in(told.at(index + 1)) if index + 1 < told.size else seen.asked
            replay.read_choice(noted, asked)
        replay.follow(noted)
    for seat, past in enumerate(replay.pasts):
        if not past.adds_up or past.slots - len(past.shown) != unknown_cards(seen, seat):
            return None
    return replay.pasts


@final
class _Replay:
    def __init__(self, seen: KookyBoard) -> None:
        self._board = _rewound(seen)
        self._cream = seen.cream
        self._asker: i64 = NOBODY  # Until the request is met, or its draw is made.
        self._wanted: i64 = 0
        self._may_be_met = False
        self._special_played = False
        self.pasts = [Past(size) for size in self._board.hand_sizes.to_list()]

    def read_choice(self, noted: i64, asked: i64) -> None:
        board, what, seat, card = self._board, what_in(noted), seat_in(noted), card_in(noted)
        if what == notes.ASKED or (what >= notes.DREW and seat != self._asker):
            asks = what == notes.ASKED
            choice = likelihood.request(board, seat, card) if asks else likelihood.draw(board, seat)
            if asks and asked != NOBODY:
                choice.put_to(board, seat, asked)
            # With three players there is always whom to give one.
            choice.could_nap = not self._special_played and board.players > 2
            self.pasts[seat].chose(choice)
        elif what == notes.SPENT and card in (CATNAP, BACKCAT):
            self.pasts[seat].chose(likelihood.special())
        elif self._may_be_met and seat != self._asker:
            held_tongue = what == notes.SPENT and card == TONGUE
            if held_tongue or what == notes.HANDED_OVER:
                self.pasts[seat].chose(likelihood.reply(board, self._wanted, held_tongue))

    def follow(self, noted: i64) -> None:
        board, what, seat, card = self._board, what_in(noted), seat_in(noted), card_in(noted)
        known, past, lost = board.known, self.pasts[seat], parted_with(noted)
        self._may_be_met = False
        if what == notes.ASKED:
            past.show(card, 1 - known.surely_holds(seat, card))
            known.asked(seat, card)
            self._asker, self._wanted, self._special_played = seat, card, False
            # Who wore the Cream back then is not noted, so anyone who may have is spared.
            self._may_be_met = seat != self._cream and not board.setup.cream_passes
        elif what == notes.SPENT:
            past.show(card, 1)
            self._special_played = card != TONGUE and card != BACKCAT
        elif what >= notes.DREW:
            self._draw(seat, card, what == notes.DREW_THE_FOURTH)
        else:
            past.show(card, lost - known.surely_holds(seat, card))
            past.earliest.put(card, past.slots)
            self._run_out(what, seat, card, lost, detail_in(noted))
        past.traded -= cards(card, lost)
        board.hand_sizes.add(seat, -lost)

    def _draw(self, seat: i64, card: i64, the_fourth: bool) -> None:
        board, past = self._board, self.pasts[seat]
        past.slots += 1
        board.hand_sizes.add(seat, 1)
        board.stock.size -= 1
        self._asker, self._special_played = NOBODY, False
        if the_fourth:
            past.show_since(card, past.slots - 1)
            board.known.drew_the_fourth(seat, card)
        else:
            board.known.drew(seat)

    def _run_out(self, what: i64, seat: i64, category: i64, lost: i64, detail: i64) -> None:
        """The seat has no more such cats."""
        board, known = self._board, self._board.known
        if what == notes.SCRATCHED:
            known.scratched(seat, category)
        elif what == notes.SWAPPED:
            known.swapped(seat, category)
        elif what == notes.LAID:
            known.laid(seat, category, lost, detail != 0)
            board.ever_laid |= bit(category)
            self.pasts[seat].tokens_played |= detail * any_of(category)
            self._special_played = self._special_played or lost < SET_SIZE
        else:
            taker = self.pasts[detail]
            taker.show(category, 1 - known.surely_holds(detail, category))
            taker.traded += cards(category, lost)
            board.hand_sizes.add(detail, lost)
            known.handed_over(seat, detail, category, lost)
            if detail == self._asker:
                self._asker = NOBODY


def _rewound(seen: KookyBoard) -> KookyBoard:
    """As much of the board before the first note as `medium` looks at to choose a request."""
    board, told = KookyBoard(seen.setup), seen.known.notes
    board.stop_noting()
    board.hand_sizes.become(seen.hand_sizes)
    board.ever_laid = seen.ever_laid
    stock_size = seen.stock.size
    for index in range(told.size):
        noted = told.at(index)
        what, seat = what_in(noted), seat_in(noted)
        board.hand_sizes.add(seat, parted_with(noted))
        if what == notes.HANDED_OVER:
            board.hand_sizes.add(detail_in(noted), -parted_with(noted))
        elif what == notes.LAID:
            board.ever_laid &= ~bit(card_in(noted))
        elif what >= notes.DREW:
            board.hand_sizes.add(seat, -1)
            stock_size += 1
    board.stock.fill(stock_size, 0)
    return board
