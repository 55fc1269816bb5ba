"""Checks that every game's position reader needs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from pawlour.engine.errors import BadPosition, quoted, suggestion


class Shape(BaseModel):
    """The keys and types of a position, or of a part of one."""

    model_config = ConfigDict(extra="forbid", strict=True)

    @classmethod
    def read(cls, position: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(position)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise BadPosition(f"In the position, {quoted(where)}: {first['msg']}.") from None


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BadPosition(f"In the position, {otherwise}.")


def require_one_each(key: str, items: Sized, players: int) -> None:
    require(len(items) == players, f"{key!r} is for {len(items)} players, not {players}")


def require_seat(key: str, seat: int, players: int) -> None:
    require(0 <= seat < players, f"{key!r} names seat {seat}, but seats are 0 to {players - 1}")


def code_of(key: str, name: str, codes: Mapping[str, int]) -> int:
    """The number of a card, square or other name that stands under `key`."""
    if name not in codes:
        unknown = f"In the position, {key!r} holds {quoted(name)}, which this game does not have."
        raise BadPosition(f"{unknown} {suggestion(name, codes)}")
    return codes[name]


def require_cards(found: Iterable[str], expected: Mapping[str, int]) -> None:
    """The position accounts for every card of the game, and has no other."""
    counts = Counter(found)
    wrong = [
        f"{counts[card]} of {card!r} instead of {expected.get(card, 0)}"
        for card in dict.fromkeys([*expected, *counts])
        if counts[card] != expected.get(card, 0)
    ]
    require(not wrong, "the cards do not add up: there are " + ", ".join(wrong[:6]))
