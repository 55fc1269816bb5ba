# Compiled by mypyc.
"""What has gone into and come out of the decks, which is what tells of the hidden cards."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.ints import bit, empty, has
from pawlour.games.cats_back_home.pieces import DECK_COUNT, FACE_DOWN

# What a note says.
DREW: Final = 0
PLAYED: Final = 1
RETURNED: Final = 2
STUCK: Final = 3  # The seat had no card for these openings.


def note(what: i64, seat: i64, deck: i64, subject: i64) -> i64:
    return what | seat << 2 | deck << 4 | subject << 6


def what_in(noted: i64) -> i64:
    return noted & 3


def seat_in(noted: i64) -> i64:
    return (noted >> 2) & 3


def deck_in(noted: i64) -> i64:
    return (noted >> 4) & 3


def about(noted: i64) -> i64:
    """The card, or for STUCK the openings."""
    return noted >> 6


@final
class Knowledge:
    """The rules tell it each event as it happens; `notation.recall` does so afterwards.

    Until a card goes back into a deck, each unseen card of it may be anywhere, so that deck's notes
    start only then. A drawn card is secret: `hide_from` turns it face down for the other seats.
    """

    def __init__(self) -> None:
        self.notes = empty(0)
        self.watched: i64 = 0  # The set of decks that have notes.
        self.watchable: i64 = bit(DECK_COUNT) - 1
        self.saw_deal = False

    def stop(self) -> None:
        """A search's playouts are never observed, so they need no notes."""
        self.notes.clear()
        self.watched = self.watchable = 0

    def drew(self, seat: i64, deck: i64, card: i64) -> None:
        if has(self.watched, deck):
            self.notes.push(note(DREW, seat, deck, card))

    def played(self, seat: i64, deck: i64, card: i64) -> None:
        if has(self.watched, deck):
            self.notes.push(note(PLAYED, seat, deck, card))

    def returned(self, deck: i64, card: i64) -> None:
        if has(self.watchable, deck):
            self.watched |= bit(deck)
            self.notes.push(note(RETURNED, 0, deck, card))

    def stuck(self, seat: i64, openings: i64) -> None:
        if self.watchable:
            self.watched = self.watchable
            self.notes.push(note(STUCK, seat, 0, openings))

    def learn_from(self, other: "Knowledge") -> None:
        self.notes.become(other.notes)
        self.watched, self.watchable = other.watched, other.watchable
        self.saw_deal = other.saw_deal

    def hide_from(self, viewer: i64) -> None:
        notes = self.notes
        for index in range(notes.size):
            noted = notes.at(index)
            if what_in(noted) == DREW and seat_in(noted) != viewer:
                notes.put(index, note(DREW, seat_in(noted), deck_in(noted), FACE_DOWN))
