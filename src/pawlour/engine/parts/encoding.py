# Compiled by mypyc.
"""What a game implements to show a seat's knowledge to a learner, as a row of bytes."""

from typing import Any, Final, NamedTuple, final

from librt.strings import BytesWriter, write_i64_le, write_u32_le
from mypy_extensions import i64, u8, u32

from pawlour.engine.board import Board
from pawlour.engine.event_log import SPECTATOR, count_of, kind_of, only, seat_of
from pawlour.engine.ints import IntList, either, filled

LARGEST: Final = 255  # Any larger number is written as this.
EVENT_SIZE: Final = 5
_TALLIES: Final = 3


class Field(NamedTuple):
    """A named run of bytes, none of them above `high`."""

    name: str
    shape: tuple[int, ...]
    high: int


class SeatDetail(NamedTuple):
    """In events of these kinds, the numbers from `first` on in that column stand for the seats."""

    kinds: tuple[int, ...]
    column: int  # 1 is the event's own seat, and 2 to 4 are a, b and c.
    first: int = 0
    only_a: int = -1  # If set, it holds only where `a` is this.


class SeatMap(NamedTuple):
    """Wherever an observation or an action names a seat, so that it can be made relative."""

    # By field, the places along its first axis where a run with an entry for each seat starts.
    fields: dict[str, list[int]]
    events: list[SeatDetail]
    moves: list[tuple[int, int]]  # Where such a run of moves starts, and how many each seat has.


def by_seat(*fields: str) -> dict[str, list[int]]:
    """For fields whose first axis is the seat."""
    return {name: [0] for name in fields}


@final
class RowWriter:
    """Takes one field after another. Writing several bytes at a time makes a batch quick."""

    def __init__(self) -> None:
        self._bytes: Final = BytesWriter()

    def take(self) -> bytes:
        """All that was written. The row is then blank."""
        written = self._bytes.getvalue()
        self._bytes.truncate(0)
        return written

    def number(self, number: i64) -> None:
        if number > LARGEST:
            number = LARGEST
        self._bytes.append(u8(number))

    def numbers(self, numbers: IntList) -> None:
        """None of them is above LARGEST."""
        items, index = numbers.items, i64(0)
        while index + 4 <= numbers.size:
            four = items[index] | items[index + 1] << 8 | items[index + 2] << 16
            write_u32_le(self._bytes, u32(four | items[index + 3] << 24))
            index += 4
        for place in range(index, numbers.size):
            self._bytes.append(u8(items[place]))

    def flag(self, flag: bool) -> None:
        self.number(i64(flag))

    def one_of(self, member: i64, size: i64) -> None:
        """A 1 at the member's place, and 0 at the others. -1 has no place."""
        self.members((1 << (member + 1)) >> 1, size)

    def word(self, eight_bytes: i64) -> None:
        """Lowest first. The last is below 128, unless the word is negative."""
        write_i64_le(self._bytes, eight_bytes)

    def members(self, members: i64, size: i64) -> None:
        """A byte for each bit of a set."""
        while size >= 8:
            write_i64_le(self._bytes, _four_bits(members) | _four_bits(members >> 4) << 32)
            members >>= 8
            size -= 8
        if size >= 4:
            write_u32_le(self._bytes, u32(_four_bits(members)))
        for place in range(size & 4, size):
            self._bytes.append(u8((members >> place) & 1))

    def digits(self, packed: i64, bits: i64, size: i64) -> None:
        """A byte for each digit of up to seven bits, lowest first."""
        while size >= 8:
            later = _four_digits(packed >> 4 * bits, bits)
            write_i64_le(self._bytes, _four_digits(packed, bits) | later << 32)
            packed >>= 8 * bits
            size -= 8
        if size >= 4:
            write_u32_le(self._bytes, u32(_four_digits(packed, bits)))
        for place in range(size & 4, size):
            self._bytes.append(u8((packed >> place * bits) & ((1 << bits) - 1)))

    def events(self, ring: IntList, start: i64, stop: i64) -> None:
        """Five bytes of each, so that eight of them fill five words."""
        events = ring.items
        while start + 8 <= stop:
            a, b, c, d = events[start], events[start + 1], events[start + 2], events[start + 3]
            e, f, g, h = events[start + 4], events[start + 5], events[start + 6], events[start + 7]
            self.word(a | _last_bytes(b, 3))
            self.word(b >> 24 | c << 16 | _last_bytes(d, 1))
            self.word(d >> 8 | _last_bytes(e, 4))
            self.word(e >> 32 | f << 8 | _last_bytes(g, 2))
            self.word(g >> 16 | _last_bytes(h, 5))
            start += 8
        for index in range(start, stop):
            write_u32_le(self._bytes, u32(events[index] & 0xFFFFFFFF))
            self._bytes.append(u8(events[index] >> 32))


def _last_bytes(number: i64, count: i64) -> i64:
    """A word that ends in so many of the number's first bytes. Its last bit is its sign."""
    sign: i64 = 1 << (8 * count - 1)
    return ((number & (sign - 1)) - (number & sign)) << (64 - 8 * count)


def _four_bits(members: i64) -> i64:
    return ((members & 15) * 0x204081) & 0x01010101


def _four_digits(packed: i64, bits: i64) -> i64:
    """Spread into bytes: in pairs, and then singly."""
    pair: i64 = (1 << 2 * bits) - 1
    pairs = (packed & pair) | (packed >> 2 * bits & pair) << 16
    firsts: i64 = ((1 << bits) - 1) * 0x10001
    return (pairs & firsts) | (pairs >> bits & firsts) << 8


@final
class History:
    """What everyone has seen happen: the latest events, and any tallies that a game keeps."""

    def __init__(self, length: int = 0) -> None:
        # Each event goes before the last, round and round. The ring lies here twice, so that the
        # latest events are always in one run.
        self._ring = filled(2 * length, 0)
        self._length: i64 = length
        self._newest: i64 = 0
        self.tallies = filled(_TALLIES, 0)

    def add(self, kind: i64, seat: i64, a: i64, b: i64, c: i64) -> None:
        if self._length:
            self._newest = either(self._newest > 0, self._newest, self._length) - 1
            event = kind | seat << 8 | a << 16 | b << 24 | c << 32
            self._ring.put(self._newest, event)
            self._ring.put(self._newest + self._length, event)

    def write(self, row: RowWriter) -> None:
        """The events, newest first, and zeros for any that there have not been."""
        row.events(self._ring, self._newest, self._newest + self._length)

    def clear(self) -> None:
        self._ring.fill(self._ring.size, 0)
        self.clear_tallies()

    def clear_tallies(self) -> None:
        self.tallies.fill(_TALLIES, 0)


class Encoding:
    """A game's spec makes one from a blank board."""

    def __init__(self, blank: Board) -> None:
        self.blank = blank
        self.cut_off: i64 = 0  # The end code, if any, that is only a limit on the game's length.
        self.reads_knowledge = True  # If not, a batch's boards need not keep it up.

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.blank,)

    def fields(self) -> list[Field]:
        """What `write` writes, in order."""
        raise NotImplementedError

    def write(self, board: Board, history: History, seat: i64, row: RowWriter) -> None:
        """Reads only what the seat may know, so it writes the same for `board.seen_by(seat)`."""
        raise NotImplementedError

    def note(self, history: History, kind: i64, seat: i64, a: i64, b: i64, c: i64) -> None:
        """Take in a public event, with its first three numbers."""
        raise NotImplementedError

    def event_highs(self) -> list[int]:
        """The largest kind, a, b and c that `note` adds to a history."""
        raise NotImplementedError

    def seat_map(self) -> SeatMap:
        raise NotImplementedError

    def most_outcomes(self) -> int:
        """No draw of chance has more outcomes than this."""
        raise NotImplementedError

    def longest_game(self) -> int:
        """No game has more moves than this, or more draws of chance."""
        raise NotImplementedError

    def read_log(self, log: IntList, start: i64, history: History) -> None:
        """Only what a spectator heard is passed on, so no history holds a secret."""
        words, place, size = log.items, start, log.size
        while place < size:
            head = words[place]
            count = count_of(head)
            if head & only(SPECTATOR):
                a, b, c = words[place + 1], words[place + 2], words[place + 3]
                self.note(history, kind_of(head), seat_of(head), a, b, c)
            place += 1 + count

    def row(self, board: Board, history: History, seat: i64, row: RowWriter) -> None:
        """A whole observation: whose it is, whose turn it is, the fields and the latest events."""
        row.one_of(seat, board.players)
        row.one_of(board.turn, board.players)
        self.write(board, history, seat, row)
        history.write(row)
