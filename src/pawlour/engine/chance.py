# Compiled by mypyc.
"""Where every shuffle and roll comes from."""

import secrets
from collections import Counter
from typing import Any, Final, final

from mypy_extensions import i64

from pawlour.engine.ints import IntList

_WORD: Final = 0xFFFFFFFF


class Chance:
    """A source of outcomes. This base has none: it is what an observation's board holds."""

    def __init__(self) -> None:
        self.used: i64 = 0

    def below(self, count: i64) -> i64:
        """One of 0 to `count` - 1, each as likely."""
        raise RuntimeError("An observation cannot shuffle or roll: sample a state from it first.")

    def copy(self) -> "Chance":
        return self

    def place_in(self, pile: IntList, count: i64) -> i64:
        """One of the first `count` places, where all that matters is which card lies there."""
        return self.below(count)

    def shuffle(self, pile: IntList) -> None:
        for last in range(pile.size - 1, 0, -1):
            pile.swap(last, self.place_in(pile, last + 1))

    def shuffle_in(self, card: i64, pile: IntList) -> None:
        """Hide one card in a pile whose order nobody knows: as good as a shuffle, and cheaper."""
        if isinstance(self, Rng):  # The same, but the compiler can then copy `below` in.
            pile.displace(self.below(pile.size + 1), card)
        else:
            pile.displace(self.below(pile.size + 1), card)


@final
class Rng(Chance):
    """Seeded chance: xoshiro128**, whose 32-bit words give the same numbers compiled or not.

    One seed has many unrelated streams, so that a bot's thinking never shifts the deal.
    """

    def __init__(self, seed: int = 0, stream: int = 0) -> None:
        self.used = 0
        self._a: i64 = _seed_word(seed, stream, 1)
        self._b: i64 = _seed_word(seed, stream, 2)
        self._c: i64 = _seed_word(seed, stream, 3)
        self._d: i64 = _seed_word(seed, stream, 4) | 1  # The state may not be all zero.

    def word(self) -> i64:
        """32 random bits."""
        a, b = self._a, self._b
        c, d = self._c ^ a, self._d ^ b
        self._a = a ^ d
        self._b = b ^ c
        self._c = c ^ ((b << 9) & _WORD)
        self._d = _rotate(d, 11)
        return (_rotate((b * 5) & _WORD, 7) * 9) & _WORD

    def below(self, count: i64) -> i64:
        self.used += 1
        return (self.word() * count) >> 32

    def shuffle(self, pile: IntList) -> None:
        """Repeated, so that the compiler calls `below` directly."""
        for last in range(pile.size - 1, 0, -1):
            pile.swap(last, self.below(last + 1))

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.word()) / 4294967296.0

    def roughly_below(self, bound: i64) -> i64:
        """Quicker than `below`, and uneven by one part in four billion."""
        return (self.word() * bound) >> 32

    def pick(self, choices: IntList) -> i64:
        return choices.at(self.below(choices.size))

    def restart(self, word: i64) -> None:
        """Begin a new stream from 32 random bits: quicker than making a generator."""
        self._a = _mix(word)
        self._b = _mix(self._a ^ 0x3C6EF372)
        self._c = _mix(self._b ^ 0x1B873593)
        self._d = _mix(self._c) | 1

    def copy(self) -> "Rng":
        twin = Rng()
        twin.used = self.used
        twin._a, twin._b, twin._c, twin._d = self._a, self._b, self._c, self._d
        return twin


@final
class SystemChance(Chance):
    """The operating system's randomness, which no player can work out from the cards seen."""

    def below(self, count: i64) -> i64:
        self.used += 1
        return secrets.randbelow(count)

    def copy(self) -> "SystemChance":
        twin = SystemChance()
        twin.used = self.used
        return twin


class OutcomeNeeded(Exception):
    """A script ran out. The argument has a weight for each outcome that may come next."""


@final
class ScriptedChance(Chance):
    """Outcomes given in advance, for driving chance one outcome at a time."""

    def __init__(self, outcomes: list[int]) -> None:
        self.used = 0
        self.outcomes = outcomes

    def __reduce__(self) -> tuple[Any, ...]:
        return ScriptedChance, (self.outcomes,), {"used": self.used}

    def below(self, count: i64) -> i64:
        if self.used == len(self.outcomes):
            raise OutcomeNeeded(dict.fromkeys(range(count), 1))
        return self._next(count)

    def place_in(self, pile: IntList, count: i64) -> i64:
        """Identical cards are one outcome, the first of their places. One kind alone needs none."""
        cards = pile.to_list()[: int(count)]
        if cards.count(cards[0]) == len(cards):
            return 0
        if self.used == len(self.outcomes):
            raise OutcomeNeeded({cards.index(card): n for card, n in Counter(cards).items()})
        return self._next(count)

    def _next(self, count: i64) -> i64:
        outcome: i64 = self.outcomes[self.used]
        if not 0 <= outcome < count:
            raise ValueError(f"Outcome {outcome} is not one of 0 to {count - 1}.")
        self.used += 1
        return outcome

    def copy(self) -> "ScriptedChance":
        twin = ScriptedChance(self.outcomes.copy())
        twin.used = self.used
        return twin


NO_CHANCE: Final = Chance()


def seeded(seed: Any, stream: int = 0) -> Rng:
    """The generator for a seed that a user gave. None asks the operating system for one."""
    if seed is None:
        return Rng(secrets.randbits(120), stream)
    if not hasattr(seed, "__index__"):
        raise TypeError(f"A seed is a whole number or None, not {seed!r}.")
    return Rng(int(seed), stream)


def _rotate(word: i64, places: i64) -> i64:
    return ((word << places) & _WORD) | (word >> (32 - places))


def _mix(word: i64) -> i64:
    # Both factors are below 2**31, which keeps the products inside 63 bits.
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


def _absorb(word: i64, number: int) -> i64:
    rest = 2 * number if number >= 0 else -2 * number - 1
    while True:
        chunk: i64 = rest & _WORD
        word = _mix(((word + 0x3C6EF372) & _WORD) ^ chunk)
        rest >>= 32
        if rest == 0:
            return _mix(word ^ 0x1B873593)


def _seed_word(seed: int, stream: int, place: i64) -> i64:
    return _absorb(_absorb(_mix(place), seed), stream)
