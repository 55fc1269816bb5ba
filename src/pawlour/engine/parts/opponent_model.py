# Compiled by mypyc.
"""The habits that the expert reads in other players, and how common it takes each to be."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, filled, int_list

CHANCE_OF_A_SLIP: Final = 0.005  # A choice that `medium` would not have made.
_BITS_A_TRAIT: Final = 3
_ROUNDS_TO_MIX: Final = 20


@final
class Trait:
    """One of a player's habits, which are all one number. At level 0 of each she is `medium`."""

    def __init__(self, place: i64, chances: list[float], shares: list[int]) -> None:
        """Each level has its chance of showing in a move, and is so common among players."""
        self._shift: i64 = _BITS_A_TRAIT * place
        self._chances = vec[float](chances)
        self._crowd = int_list([level for level, n in enumerate(shares) for _each in range(n)])

    def level(self, habits: i64) -> i64:
        return (habits >> self._shift) & ((1 << _BITS_A_TRAIT) - 1)

    def chance(self, habits: i64) -> float:
        return self._chances[self.level(habits)]

    def shows(self, habits: i64, rng: Rng) -> bool:
        return rng.fraction() < self.chance(habits)

    def at(self, level: i64) -> i64:
        return level << self._shift

    def redrawn(self, table: IntList, seat: i64, viewer: i64, rng: Rng) -> i64:
        """The seat's habits, with this one as likely as it is before she has made any move.

        Those who play together are often alike, so it may be another's: this is Pólya's urn.
        """
        like = rng.below(table.size)
        while like == viewer:
            like = rng.below(table.size)
        level = rng.pick(self._crowd) if like == seat else self.level(table.at(like))
        return table.at(seat) + self.at(level) - self.at(self.level(table.at(seat)))


def any_table(traits: list[Trait], players: i64, viewer: i64, rng: Rng) -> IntList:
    """Habits for each seat but the viewer's, for a bot to practise against."""
    table = filled(players, 0)
    for _round in range(i64(_ROUNDS_TO_MIX)):
        for trait in traits:
            for seat in range(players):
                if seat != viewer:
                    table.put(seat, trait.redrawn(table, seat, viewer, rng))
    return table
