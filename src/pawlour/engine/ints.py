# Compiled by mypyc.
"""Unboxed integers: the list that holds piles, moves and events, and sets kept as bits."""

from typing import Any, Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

_LOW_BITS: Final = 0x55555555555555
_LOW_PAIRS: Final = 0x33333333333333
_LOW_NIBBLES: Final = 0x0F0F0F0F0F0F0F


@final
class IntList:
    """A list that keeps its memory when cleared. As a pile of cards, its end is the top."""

    def __init__(self, items: vec[i64], size: i64) -> None:
        self.items = items
        self.size = size

    def __reduce__(self) -> tuple[Any, ...]:
        return int_list, (self.to_list(),)

    def at(self, index: i64) -> i64:
        return self.items[index]

    def put(self, index: i64, value: i64) -> None:
        self.items[index] = value

    def add(self, index: i64, amount: i64) -> None:
        self.items[index] += amount

    def push(self, value: i64) -> None:
        size = self.size
        if size < len(self.items):
            self.items[size] = value
        else:
            self._grow(value)
        self.size = size + 1

    def _grow(self, value: i64) -> None:
        self.items = append(self.items, value)

    def _grow_by(self, places: i64) -> None:
        self.items = extend(self.items, empty(places).items)

    def push_four(self, a: i64, b: i64, c: i64, d: i64) -> None:
        size = self.size
        if size + 4 > len(self.items):
            self._grow_by(max(size, 4))
        items = self.items
        items[size], items[size + 1], items[size + 2], items[size + 3] = a, b, c, d
        self.size = size + 4

    def pop(self) -> i64:
        self.size -= 1
        return self.items[self.size]

    def top(self) -> i64:
        return self.items[self.size - 1]

    def clear(self) -> None:
        self.size = 0

    def fill(self, size: i64, value: i64) -> None:
        """Become so many of one value."""
        if size > len(self.items):
            self._grow_by(size - len(self.items))
        items = self.items
        for index in range(size):
            items[index] = value
        self.size = size

    def insert(self, index: i64, value: i64) -> None:
        self.push(value)
        items = self.items
        for place in range(self.size - 1, index, -1):
            items[place] = items[place - 1]
        items[index] = value

    def displace(self, index: i64, value: i64) -> None:
        """Like `insert`, but whatever was there goes to the end, and the rest stay."""
        size = self.size
        if size == len(self.items):
            self._grow(value)
        items = self.items
        items[size] = items[index]
        items[index] = value
        self.size = size + 1

    def remove_at(self, index: i64) -> i64:
        items = self.items
        value = items[index]
        self.size -= 1
        for place in range(index, self.size):
            items[place] = items[place + 1]
        return value

    def swap(self, first: i64, second: i64) -> None:
        value = self.items[first]
        self.items[first] = self.items[second]
        self.items[second] = value

    def find(self, value: i64) -> i64:
        """The first index of `value`, or -1."""
        items = self.items
        for index in range(self.size):
            if items[index] == value:
                return index
        return -1

    def become(self, other: "IntList") -> None:
        """Copy another list into this one's memory."""
        size, theirs = other.size, other.items
        if size > len(self.items):
            self.items = theirs[:]
        else:
            items = self.items
            for index in range(size):
                items[index] = theirs[index]
        self.size = size

    def copy(self) -> "IntList":
        return IntList(self.items[:], self.size)

    def to_list(self) -> list[int]:
        return [self.items[index] for index in range(self.size)]


_ZEROS: Final = vec[i64]([0] * 4096)


def empty(capacity: i64) -> IntList:
    if capacity <= len(_ZEROS):  # A slice is much quicker than unboxing each zero.
        return IntList(_ZEROS[:capacity], 0)
    return IntList(vec[i64]([0] * capacity), 0)


def filled(size: i64, value: i64) -> IntList:
    made = empty(size)
    made.fill(size, value)
    return made


def int_list(values: list[int]) -> IntList:
    made = empty(len(values))
    for value in values:
        made.push(value)
    return made


def either(condition: bool, if_so: i64, if_not: i64) -> i64:
    """For a constant and an i64, which a conditional expression would box."""
    return if_so if condition else if_not


def bit(member: i64) -> i64:
    """The set that holds only `member`."""
    return 1 << member


def has(members: i64, member: i64) -> bool:
    return (members >> member) & 1 != 0


def size_of(members: i64) -> i64:
    """How many members a set of numbers below 56 has. `setup.py` has a stand-in for it."""
    members -= (members >> 1) & _LOW_BITS
    members = (members & _LOW_PAIRS) + ((members >> 2) & _LOW_PAIRS)
    members = (members + (members >> 4)) & _LOW_NIBBLES
    return ((((members + (members >> 32)) & 0xFFFFFFFF) * 0x01010101) >> 24) & 0xFF


def lowest(members: i64) -> i64:
    """The smallest member of a set, or -1 if it is empty. `setup.py` has a stand-in for it."""
    return int(members & -members).bit_length() - 1


def without_lowest(members: i64) -> i64:
    return members & (members - 1)


def _member_lists() -> vec[i64]:
    """For each small set, its members in four bits each."""
    lists = vec[i64]([0] * 4096)
    for members in range(i64(1), i64(4096)):
        lists[members] = lowest(members) | lists[members & (members - 1)] << 4
    return lists


_MEMBER_LISTS: Final = _member_lists()


def real(number: int) -> float:
    """For an i64, which `float` itself would convert by way of an object."""
    return float(number)


def nth_member(members: i64, place: i64) -> i64:
    """The member that has `place` smaller ones, in a set of numbers below 12."""
    return (_MEMBER_LISTS[members] >> (4 * place)) & 15


def members_of(members: i64) -> list[int]:
    found: list[int] = []
    while members:
        found.append(lowest(members))
        members &= members - 1
    return found
