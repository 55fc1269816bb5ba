"""The values that commands carry, and that a room stores."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from pawlour.engine.errors import quoted
from pawlour.engine.json_models import Model
from pawlour.games import SPECS
from pawlour.i18n import _

HeadStart = Annotated[int, Field(ge=0, le=5000)]
ProfileId = Annotated[str, Field(min_length=1, max_length=32)]
Steps = Annotated[int, Field(ge=0, le=1000)]  # Of help.
PaceName = Literal["slow", "normal", "fast", "instant"]
Hands = Literal["curtain", "open"]
Starter = Literal["in-turn", "rules", "first-seat"]
Sign = Literal["rock", "paper", "scissors"]


class Settings(Model):
    pace: PaceName = "normal"
    hands: Hands = "curtain"
    quick_replies: bool = False
    hints: bool = False
    starter: Starter = "in-turn"
    # Before each game, from the players' results: each seat's help, and the bots' levels.
    fair: bool = False
    close_bots: bool = False


def aid_names() -> list[str]:
    """Of all the games, since a seat keeps its aids when the table changes games."""
    return [aid.name for spec in SPECS.values() for aid in spec.aids]


class WithAids(Model):
    """Each further key switches an aid on or off."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, bool | None] = Field(init=False)

    @property
    def aids(self) -> list[str]:
        return [name for name, is_on in self.__pydantic_extra__.items() if is_on]

    def has_aid(self, name: str) -> bool:
        return bool(self.__pydantic_extra__.get(name))


class WithKnownAids(WithAids):
    @model_validator(mode="after")
    def _refuse_others(self) -> Self:
        for name in self.__pydantic_extra__:
            if name not in aid_names():
                raise ValueError(_("A seat has no setting {name}.").format(name=quoted(name)))
        return self
