"""What a practice room stores of its learner."""

from pydantic import ConfigDict, Field

from pawlour.engine.json_models import Model
from pawlour.engine.parts.prizes import Prizes
from pawlour.engine.parts.skill import Skill


class Learner(Model):
    """Whose practice a room is, and what her answers in its way of playing add up to."""

    model_config = ConfigDict(extra="ignore")  # Older rooms also hold `misses`.

    profile: str
    skill: Skill = Field(default_factory=Skill)
    prizes: Prizes = Field(default_factory=Prizes)
    # Her stickers and medals when this round began.
    had: tuple[int, int] = (0, 0)
    # Of the open question. None in an older room, whose cards are from the box.
    step: int | None = None
    timed_out: bool = False
