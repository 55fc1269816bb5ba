"""What a practice room stores of its learner."""

from pydantic import Field

from pawlour.engine.json_models import Model


class Learner(Model):
    """Whose practice a room is, and what the game has learnt about her."""

    profile: str
    misses: dict[str, float] = Field(default_factory=dict)
    timed_out: bool = False
