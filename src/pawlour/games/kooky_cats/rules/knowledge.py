# Compiled by mypyc.
"""What anyone who watched a game of Kooky Cats knows about the hands.

A hand is the cats that it surely has, and unknown cards. Once a seat is seen to lack a Cat-egory,
only cards that it draws later can be such cats. So the seat's *room* for a Cat-egory is how many
of its unknown cards, counted from the newest, could be one.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import IntList, bit, empty, filled, has
from pawlour.engine.pickling import rebuilt
from pawlour.games.kooky_cats.rules import notes
from pawlour.games.kooky_cats.rules.pieces import (
    CATEGORY_COUNT,
    MOST_PLAYERS,
    cards,
    categories_held,
    count,
)

# A seat's rooms are one number, with five bits for each Cat-egory.
ANY_ROOM: Final = 31
_ONE_EACH: Final = 0x084210842108421
_EVERY_OTHER: Final = 0x004010040100401
_ANY_EACH: Final = ANY_ROOM * _ONE_EACH


def room_in(rooms: i64, category: i64) -> i64:
    return (rooms >> (5 * category)) & ANY_ROOM


def _closed(rooms: i64, category: i64) -> i64:
    return rooms & ~(ANY_ROOM << (5 * category))


def _one_for_each(categories: i64) -> i64:
    """Spread a set's bits five apart: in fours, and then singly."""
    fours = (categories & 0xF) | (categories & 0xF0) << 16 | (categories & 0xF00) << 32
    return (fours * 0x1111) & _ONE_EACH


def _limited(rooms: i64) -> i64:
    """A 1 for each Cat-egory whose room is not ANY_ROOM."""
    return ~(rooms & rooms >> 1 & rooms >> 2 & rooms >> 3 & rooms >> 4) & _ONE_EACH


def _at_least(rooms: i64, least: i64) -> i64:
    """A 1 for each room that is so large. Every other room is taken in turn, to see its carry."""
    lift = (ANY_ROOM + 1 - least) * _EVERY_OTHER
    even = (rooms & ANY_ROOM * _EVERY_OTHER) + lift
    odd = (rooms >> 5 & ANY_ROOM * _EVERY_OTHER) + lift
    return (even >> 5 & _EVERY_OTHER) | (odd & _EVERY_OTHER << 5)


def _one_shown(rooms: i64, category: i64) -> i64:
    """Take away the oldest unknown card that could be this cat, which rules out no true hand."""
    age = room_in(rooms, category)
    return rooms - (_at_least(rooms, age) & _limited(rooms)) if age else rooms


@final
class Knowledge:
    """The rules tell it each public event as it happens; `notation.recall` does so afterwards."""

    def __init__(self) -> None:
        self.held: Final = filled(MOST_PLAYERS, 0)  # Each seat's hand of the cats it surely has.
        self.held_sizes: Final = filled(MOST_PLAYERS, 0)
        self.all_held: i64 = 0
        self.rooms: Final = filled(MOST_PLAYERS, _ANY_EACH)
        # Whoever laid a set would have played its token.
        self.laid_by: Final = filled(MOST_PLAYERS, 0)
        self.tokens_played: i64 = 0
        # Not proof, but a tell: who draws when cats are there for the asking has none like them.
        self.likely_rooms: Final = filled(MOST_PLAYERS, _ANY_EACH)
        self.unreadable: i64 = 0  # The seats that this has been wrong about.
        self.notes: Final = empty(0)  # All that it was told, for a search to go through again.
        self.noting = True

    def __reduce__(self) -> tuple[Any, ...]:
        this: Any = self
        return rebuilt, (Knowledge, (), this.__getstate__())

    def learn_from(self, other: "Knowledge") -> None:
        self.held.become(other.held)
        self.held_sizes.become(other.held_sizes)
        self.all_held = other.all_held
        self.rooms.become(other.rooms)
        self.laid_by.become(other.laid_by)
        self.tokens_played = other.tokens_played
        self.likely_rooms.become(other.likely_rooms)
        self.unreadable = other.unreadable
        self.notes.become(other.notes)
        self.noting = other.noting

    def stop_noting(self) -> None:
        self.notes.clear()
        self.noting = False

    def surely_holds(self, seat: i64, category: i64) -> i64:
        return count(self.held.at(seat), category)

    def surely_lacks(self, seat: i64, category: i64) -> bool:
        return not self.surely_holds(seat, category) and not room_in(self.rooms.at(seat), category)

    def held_by_others(self, seat: i64) -> i64:
        return self.all_held - self.held.at(seat)

    def chief_holder(self, category: i64, asker: i64) -> i64:
        """Who, but for the asker, surely holds most such cats, or NOBODY."""
        holder: i64 = NOBODY
        most: i64 = 0
        for seat in range(self.held.size):
            if seat != asker and self.surely_holds(seat, category) > most:
                holder, most = seat, self.surely_holds(seat, category)
        return holder

    def rooms_by(self, read_tells: bool) -> IntList:
        return self.likely_rooms if read_tells else self.rooms

    def allows(self, seat: i64, hand: i64) -> bool:
        """Whether the seat could have this hand."""
        rooms: list[int] = []
        for category in range(i64(CATEGORY_COUNT)):
            unknown = count(hand, category) - self.surely_holds(seat, category)
            if unknown < 0:
                return False
            rooms += [room_in(self.rooms.at(seat), category)] * unknown
        return all(room > age or room == ANY_ROOM for age, room in enumerate(sorted(rooms)))

    # What the table sees

    def asked(self, seat: i64, category: i64) -> None:
        self._note(notes.ASKED, seat, category, 0, 0)
        self._holds_at_least(seat, category, 1)

    def scratched(self, seat: i64, category: i64) -> None:
        self._note(notes.SCRATCHED, seat, category, 0, 0)
        self._holds_none(seat, category)

    def handed_over(self, giver: i64, taker: i64, category: i64, how_many: i64) -> None:
        self._note(notes.HANDED_OVER, giver, category, how_many, taker)
        # Whoever is handed cats had one: the asker to ask, the asked to play Back'cat.
        self._holds_at_least(taker, category, 1)
        self._gave_up(giver, category, how_many)
        self._hold(taker, category, how_many)

    def swapped(self, seat: i64, category: i64) -> None:
        self._note(notes.SWAPPED, seat, category, 1, 0)
        self._gave_up(seat, category, 1)

    def laid(self, seat: i64, category: i64, cats: i64, with_token: bool) -> None:
        self._note(notes.LAID, seat, category, cats, i64(with_token))
        self._gave_up(seat, category, cats)
        self.laid_by.put(seat, self.laid_by.at(seat) | bit(category))
        if with_token:
            self.tokens_played |= bit(category)

    def spent(self, seat: i64, special: i64) -> None:
        self._note(notes.SPENT, seat, special, 1, 0)

    def drew(self, seat: i64) -> None:
        self._note(notes.DREW, seat, 0, 0, 0)
        rooms, likely = self.rooms.at(seat), self.likely_rooms.at(seat)
        if not has(self.unreadable, seat):
            passed_over = categories_held(self.all_held) & ~categories_held(self.held.at(seat))
            likely &= ~(ANY_ROOM * _one_for_each(passed_over))
        self.rooms.put(seat, rooms + _limited(rooms))
        self.likely_rooms.put(seat, likely + _limited(likely))

    def drew_the_fourth(self, seat: i64, category: i64) -> None:
        """Instead of `drew`, when the card completes a set, and so is no secret."""
        self._note(notes.DREW_THE_FOURTH, seat, category, 0, 0)
        self._hold(seat, category, 1)

    def _note(self, what: i64, seat: i64, card: i64, how_many: i64, detail: i64) -> None:
        if self.noting:
            self.notes.push(notes.note(what, seat, card, how_many, detail))

    def _holds_at_least(self, seat: i64, category: i64, how_many: i64) -> None:
        for _cat in range(self.surely_holds(seat, category), how_many):
            rooms, likely = self.rooms.at(seat), self.likely_rooms.at(seat)
            if not room_in(likely, category):
                self.unreadable |= bit(seat)
                likely = rooms
            self.rooms.put(seat, _one_shown(rooms, category))
            self.likely_rooms.put(seat, _one_shown(likely, category))
            self._hold(seat, category, 1)

    def _holds_none(self, seat: i64, category: i64) -> None:
        self._hold(seat, category, -self.surely_holds(seat, category))
        self.rooms.put(seat, _closed(self.rooms.at(seat), category))
        self.likely_rooms.put(seat, _closed(self.likely_rooms.at(seat), category))

    def _gave_up(self, seat: i64, category: i64, how_many: i64) -> None:
        """The seat showed so many cats, which were all that it had, and parted with them."""
        self._holds_at_least(seat, category, how_many)
        self._holds_none(seat, category)

    def _hold(self, seat: i64, category: i64, how_many: i64) -> None:
        self.held.add(seat, cards(category, how_many))
        self.held_sizes.add(seat, how_many)
        self.all_held += cards(category, how_many)
