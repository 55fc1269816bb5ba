"""The kinds of card that each of the six games climbs through."""

from typing import NamedTuple

from pawlour.engine.parts.practice import Ladder
from pawlour.games.catowl.options import CatowlOptions
from pawlour.games.catowl.rules.pieces import ANIMALS_ON_A_CARD, SIDES, TOTEMS


class Kind(NamedTuple):
    animals: int
    most: int  # The highest number that is asked, or is the answer.
    mixed: int  # In how many of colour, coat and species the animals may differ.
    fewest: int | None = None  # Of animals, if their number varies.
    one_species: bool = False

    @property
    def name(self) -> str:
        """Stored with answers, so it must not change."""
        return f"{self.animals}-{self.most}-{self.mixed}" + "s" * self.one_species


FULL_DECK = Kind(ANIMALS_ON_A_CARD, SIDES, 3)

_HOW_MANY = (Kind(3, 3, 0, fewest=2, one_species=True), Kind(3, 3, 1, fewest=2), Kind(3, 3, 2))
# Animals that are all alike would make three attributes right, so these differ from the start.
_WHICH_ONES = (Kind(2, 2, 2, one_species=True), Kind(2, 2, 2), Kind(3, 2, 1), Kind(3, 3, 2))
_ONWARD = (
    *(Kind(4, 3, 1), Kind(4, 3, 2), Kind(4, 4, 2)),
    *(Kind(5, 4, 2), Kind(5, 4, 3), Kind(5, 5, 3)),
    *(Kind(6, 5, 2), Kind(6, 5, 3), Kind(6, 6, 3)),
    FULL_DECK,
    *(Kind(animals, SIDES, 3) for animals in (8, 9, 10, 11)),
)

# Our guesses at an unhurried answer: to reach for it, and to look at one animal.
_REACH_MS = 2500
_LOOK_MS = 600


def kinds_for(options: CatowlOptions) -> tuple[Kind, ...]:
    return (_HOW_MANY if options.rolls_attributes else _WHICH_ONES) + _ONWARD


def _ladder(options: CatowlOptions) -> Ladder:
    kinds = kinds_for(options)
    looks = 1 if options.rolls_attributes or options.hides else 2
    return Ladder(
        name=f"{options.mode}-{options.variant}",
        options=(("mode", options.mode), ("variant", options.variant)),
        kinds=[kind.name for kind in kinds],
        par_ms=[_REACH_MS + _LOOK_MS * looks * kind.animals for kind in kinds],
        ordinary=kinds.index(FULL_DECK),
        guess=1 / (len(TOTEMS) if options.races else SIDES),
    )


# By the name of its ladder.
GAMES = {
    f"{mode}-{variant}": CatowlOptions.model_validate({"mode": mode, "variant": variant})
    for mode in ("count", "remember", "snatch")
    for variant in (1, 2)
}
LADDERS = [_ladder(options) for options in GAMES.values()]
