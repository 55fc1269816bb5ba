"""Making a card of a given kind, and a roll that has exactly one right answer on it."""

from functools import cache
from itertools import product
from random import Random

from pawlour.games.catowl.practice.ladders import FULL_DECK, Kind
from pawlour.games.catowl.rules.deck import MAGICAL, POSSIBLE
from pawlour.games.catowl.rules.pieces import (
    FIRST_NUMBER,
    MAGIC_CARDS,
    ORDINARY_CARDS,
    SIDES,
    Setup,
    card_of,
    how_many,
    is_magic,
)

_MAGIC_SHARE = MAGIC_CARDS / (ORDINARY_CARDS + MAGIC_CARDS)

# For colour, coat and species, how many animals have the second attribute of the pair.
Split = tuple[int, ...]


def make_card(kind: Kind, setup: Setup, chance: Random) -> int:
    if setup.races and kind.animals >= FULL_DECK.animals and chance.random() < _MAGIC_SHARE:
        return chance.choice(MAGICAL.to_list())
    if kind == FULL_DECK:
        return POSSIBLE.at(chance.randrange(POSSIBLE.size))
    size = chance.randint(kind.fewest or kind.animals, kind.animals)
    splits = _splits(kind, size, setup.die == FIRST_NUMBER)
    split = chance.choice(splits[_number(list(splits), chance)])
    animals = [0] * size
    for trait, seconds in enumerate(split):
        for place in chance.sample(range(size), seconds):
            animals[place] |= 4 >> trait
    return card_of(animals)


def choose_roll(card: int, kind: Kind, setup: Setup, chance: Random) -> int:
    """Which side of the game's die comes up, from 0."""
    if is_magic(card):
        return chance.randrange(SIDES)
    counts = [how_many(card, attribute) for attribute in range(SIDES)]
    by_number = setup.die == FIRST_NUMBER
    number = _number(_askable(counts, kind.most, by_number), chance)
    if by_number:
        return number - FIRST_NUMBER
    return chance.choice([side for side, count in enumerate(counts) if count == number])


def _number(numbers: list[int], chance: Random) -> int:
    """Higher ones come more often: they are what a step is about."""
    return chance.choices(numbers, weights=numbers)[0]


def _askable(counts: list[int], most: int, by_number: bool) -> list[int]:
    return [
        number
        for number in range(1, most + 1)
        if number in counts and not (by_number and counts.count(number) > 1)
    ]


@cache
def _splits(kind: Kind, size: int, by_number: bool) -> dict[int, list[Split]]:
    """For each number that can be asked, the most mixed of the cards that allow it."""
    found: dict[int, dict[int, list[Split]]] = {}
    for split in product(range(size + 1), repeat=3):
        varies = [0 < seconds < size for seconds in split]
        if sum(varies) <= kind.mixed and not (kind.one_species and varies[-1]):
            counts = [*split, *(size - seconds for seconds in split)]
            for number in _askable(counts, kind.most, by_number):
                found.setdefault(number, {}).setdefault(sum(varies), []).append(split)
    return {number: by_mix[max(by_mix)] for number, by_mix in found.items()}
