"""Catowl's pictures: animals, cards, dice and totems."""

from collections.abc import Callable
from functools import partial

from pawlour.games.catowl.art.animals import animal
from pawlour.games.catowl.art.cards import back, card, empty, empty_of_any_size
from pawlour.games.catowl.art.cover import cloth, cover
from pawlour.games.catowl.art.dice import UNROLLED, answer, die
from pawlour.games.catowl.art.totems import totem
from pawlour.games.catowl.formats.notation import animal_names
from pawlour.games.catowl.rules.deck import STANDARD
from pawlour.games.catowl.rules.pieces import ANIMALS, ATTRIBUTES, TOTEMS

__all__ = ["PICTURES", "back", "card", "die", "totem"]

_FACES: tuple[int | str, ...] = (*range(1, 7), *ATTRIBUTES)

PICTURES: dict[str, Callable[[], str]] = {
    **{name: partial(animal, name) for name in ANIMALS},
    **{f"magic-{name}": partial(card, [name]) for name in ANIMALS},
    **{f"die-{shown}": partial(die, shown) for shown in (*_FACES, UNROLLED)},
    **{f"answer-{shown}": partial(answer, shown) for shown in _FACES},
    **{f"totem-{name}": partial(totem, name) for name in TOTEMS},
    "example": partial(card, animal_names(STANDARD.to_list()[0])),
    "empty": partial(empty, magic=False),
    "empty-magic": partial(empty, magic=True),
    "empty-0": empty_of_any_size,
    "back": back,
    "cloth": cloth,
    "cover": cover,
}
