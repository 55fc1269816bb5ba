"""Checks that every game's position reader needs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from pawlour.engine.errors import BadPosition, quoted, suggestion


class Shape(BaseModel):
    """The keys and types of a position, or of a part of one."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Position(Shape):
    """A saved game must stay watchable after a rule is corrected, so the checks are of two kinds.

    `require` is for what a board cannot hold. `require_rule` is for what the rules cannot reach.
    """

    _checks_rules: bool = True

    @classmethod
    def read(cls, data: Mapping[str, Any], check_rules: bool) -> Self:
        try:
            position = cls.model_validate(data)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise BadPosition(f"In the position, {quoted(where)}: {first['msg']}.") from None
        position._checks_rules = check_rules
        return position

    def require_rule(self, holds: object, otherwise: str) -> None:
        if not holds and self._checks_rules:
            require(holds, otherwise)

    def used_up(self, key: str, left: list[int] | None, given: list[int]) -> list[int]:
        """How many each seat has spent, of something that help gave it. None is all left."""
        left = given if left is None else left
        require_one_each(key, left, len(given))
        for seat, (has, had) in enumerate(zip(left, given, strict=True)):
            wrong = f"{key!r} has {quoted(has)} for seat {seat}, whose help gives {had}"
            require(has >= 0, wrong)
            self.require_rule(has <= had, wrong)
        return [max(had - has, 0) for has, had in zip(left, given, strict=True)]

    def require_cards(self, found: Iterable[str], expected: Mapping[str, int]) -> None:
        """The position accounts for every card of the game, and has no other."""
        counts = Counter(found)
        wrong = [
            f"{counts[card]} of {card!r} instead of {expected.get(card, 0)}"
            for card in dict.fromkeys([*expected, *counts])
            if counts[card] != expected.get(card, 0)
        ]
        self.require_rule(not wrong, "the cards do not add up: there are " + ", ".join(wrong[:6]))


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BadPosition(f"In the position, {otherwise}.")


def require_at_most(key: str, names: Iterable[str], most: int) -> None:
    """For a pile that is kept as a count of each card."""
    for name, count in Counter(names).most_common(1):
        require(count <= most, f"{key!r} holds {count} of {name!r}, and the most is {most}")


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
