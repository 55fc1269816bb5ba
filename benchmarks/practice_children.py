"""Simulated children for `practice.py`. They look, count and remember, and know of no rating.

Their numbers are our guesses, not measured on children.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

ATTRIBUTES = ("blue", "orange", "spotted", "striped", "cat", "owl")
TOTEMS = ("orange-cat", "striped-owl", "blue-spotted")
_PAIRS = (ATTRIBUTES[:2], ATTRIBUTES[2:4], ATTRIBUTES[4:])
_ROUGHNESS = 0.3  # Of a number that she can only estimate.

Animal = tuple[str, ...]


@dataclass(frozen=True)
class Child:
    span: int  # She counts this far, and estimates beyond.
    slips: float  # For each animal that she looks at, the chance that she takes it wrongly.
    memory: int  # How many groups of like animals she can hold in mind.
    forgets: float  # The chance that she loses each of those.
    seconds: float  # To look at one animal.
    tires: float  # How much each card of a sitting adds to her slips and her forgetting.
    guesses: float  # The chance that she taps without looking.
    magic: float  # The chance that she works out a magic card.


CHILDREN = {
    "counts to 3, slowly": Child(3, 0.04, 2, 0.06, 1.1, 0.010, 0.05, 0.0),
    "counts to 3, hastily": Child(3, 0.05, 2, 0.06, 0.4, 0.015, 0.10, 0.0),
    "counts to 4": Child(4, 0.035, 3, 0.06, 0.8, 0.010, 0.04, 0.2),
    "counts to 5": Child(5, 0.03, 3, 0.04, 0.6, 0.010, 0.03, 0.5),
    "counts to 6, carelessly": Child(6, 0.06, 4, 0.05, 0.35, 0.020, 0.05, 0.7),
    "counts to 10": Child(10, 0.02, 5, 0.03, 0.4, 0.005, 0.02, 0.9),
    "an adult": Child(99, 0.004, 6, 0.01, 0.2, 0.002, 0.0, 0.98),
    "never errs": Child(99, 0.0, 8, 0.0, 0.15, 0.0, 0.0, 1.0),
}


def any_child(chance: Random) -> Child:
    """Each trait is drawn alone, so that she may be good at one thing and poor at another."""
    return Child(
        span=chance.randint(3, 8),
        slips=chance.uniform(0.005, 0.06),
        memory=chance.randint(2, 6),
        forgets=chance.uniform(0.01, 0.06),
        seconds=chance.uniform(0.25, 1.1),
        tires=chance.uniform(0, 0.02),
        guesses=chance.uniform(0, 0.1),
        magic=chance.random(),
    )


class Attempt:
    """One child at one card. `seconds` adds up the time that she takes."""

    def __init__(self, child: Child, cards_so_far: int, chance: Random) -> None:
        self.child = child
        self.chance = chance
        self.tiredness = 1 + child.tires * cards_so_far
        self.seconds = 0.5 + child.seconds

    def answer(self, card: list[str], hidden: bool, roll: int | str, moves: list[str]) -> str:
        animals = [tuple(name.split("-")) for name in card]
        move = None
        if self.chance.random() >= self.child.guesses:
            seen = self._recall(animals) if hidden else animals
            move = self._magic(seen[0]) if len(card) == 1 else self._work_out(seen, roll, moves)
        self.seconds *= self.chance.lognormvariate(0, 0.25)
        return move if move in moves else self.chance.choice([m for m in moves if m != "pass"])

    def _work_out(self, animals: list[Animal], roll: int | str, moves: list[str]) -> str | None:
        if isinstance(roll, str):
            return f"say {self._count(animals, roll)}"
        # She tries attributes until one fits, and passes over those that are plainly far off.
        for attribute in self.chance.sample(ATTRIBUTES, len(ATTRIBUTES)):
            there = sum(attribute in animal for animal in animals)
            if abs(self._estimate(there) - roll) > 1 and there != roll:
                continue
            if there and self._count(animals, attribute) == roll:
                [totem] = [totem for totem in TOTEMS if attribute in totem]
                return f"say {attribute}" if f"say {attribute}" in moves else f"snatch {totem}"
        return None

    def _count(self, animals: list[Animal], attribute: str) -> int:
        # The more sorts there are, the more easily she takes one for another.
        slips = self.child.slips * self.tiredness * (2 + len(set(animals))) / 6
        found = sum((attribute in one) != (self.chance.random() < slips) for one in animals)
        self.seconds += self.child.seconds * (found + 0.3 * (len(animals) - found))
        return found if found <= self.child.span else max(self._estimate(found), self.child.span)

    def _estimate(self, number: int) -> int:
        return round(self.chance.gauss(number, _ROUGHNESS * number))

    def _recall(self, animals: list[Animal]) -> list[Animal]:
        """She keeps the biggest groups of like animals, and makes up the rest."""
        groups = Counter(animals).most_common(self.child.memory)
        forgets = self.child.forgets * self.tiredness
        kept = [one for one, many in groups if self.chance.random() >= forgets for _ in range(many)]
        lost = len(animals) - len(kept)
        return kept + [tuple(map(self.chance.choice, _PAIRS)) for _ in range(lost)]

    def _magic(self, animal: Animal) -> str | None:
        self.seconds += 4 * self.child.seconds
        lacking = [totem for totem in TOTEMS if not set(totem.split("-")) & set(animal)]
        return (
            f"snatch {lacking[0]}" if lacking and self.chance.random() < self.child.magic else None
        )
