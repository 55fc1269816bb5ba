# Compiled by mypyc.
"""What a game implements to show a seat's knowledge to a learner, as a row of bytes."""

from typing import Any, Final, NamedTuple, final

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import i64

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
        self._size: i64 = 0  # The rest of the last word is written over, or cut off.

    def take(self) -> bytes:
        """All that was written. The row is then blank."""
        self._bytes.truncate(self._size)
        self._size = 0
        return self._bytes.getvalue()

    def number(self, number: i64) -> None:
        self.word(min(number, LARGEST), 1)

    def numbers(self, numbers: IntList) -> None:
        """None of them is above LARGEST."""
        self.words(numbers, 0, numbers.size, 1)

    def flag(self, flag: bool) -> None:
        self.word(i64(flag), 1)

    def one_of(self, member: i64, size: i64) -> None:
        """A 1 at the member's place, and 0 at the others. -1 has no place."""
        self.members((1 << (member + 1)) >> 1, size)

    def word(self, packed: i64, size: i64) -> None:
        """Up to eight bytes, lowest first. An eighth is below 128."""
        place = self._size
        _write_at(self._bytes, place, packed)
        self._size = place + size

    def words(self, packed: IntList, start: i64, stop: i64, size: i64) -> None:
        """So many bytes of each."""
        writer, place, items = self._bytes, self._size, packed.items
        for index in range(start, stop):
            _write_at(writer, place, items[index])
            place += size
        self._size = place

    def members(self, members: i64, size: i64) -> None:
        """A byte for each bit of a set."""
        while size > 7:
            self.word(_seven_bits(members), 7)
            members >>= 7
            size -= 7
        self.word(_seven_bits(members), size)

    def digits(self, packed: i64, bits: i64, size: i64) -> None:
        """A byte for each digit of up to seven bits, lowest first."""
        while size > 8:
            self.word(_eight_digits(packed, bits), 8)
            packed >>= 8 * bits
            size -= 8
        self.word(_eight_digits(packed & _ones(size * bits), bits), size)


def _write_at(writer: BytesWriter, place: i64, word: i64) -> None:
    """`setup.py` has a stand-in for it."""
    writer.truncate(place)
    write_i64_le(writer, word)


def _ones(bits: i64) -> i64:
    return (1 << bits) - 1


def _seven_bits(members: i64) -> i64:
    """Spread into bytes."""
    return ((members & 127) * 0x40810204081) & 0x01010101010101


def _eight_digits(packed: i64, bits: i64) -> i64:
    """Spread into bytes: in fours, then in pairs, and then singly."""
    four, pair, one = _ones(4 * bits), _ones(2 * bits) * 0x100000001, _ones(bits) * 0x1000100010001
    fours = (packed & four) | (packed >> 4 * bits & four) << 32
    pairs = (fours & pair) | (fours >> 2 * bits & pair) << 16
    return (pairs & one) | (pairs >> bits & one) << 8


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
        row.words(self._ring, self._newest, self._newest + self._length, EVENT_SIZE)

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
