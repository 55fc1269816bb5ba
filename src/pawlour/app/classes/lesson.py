"""A class's lesson, as it is stored with the class."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from pawlour.engine.events import Json
from pawlour.engine.json_models import GameName, Model
from pawlour.records.players import AVATARS
from pawlour.table.protocol.fields import ProfileId

# With no sign-in and no word from its teacher for this long, a lesson was left running.
FORGOTTEN_SECONDS = 6 * 3600

Activity = Literal["practice", "puzzles", "tables"]
Group = Annotated[list[ProfileId], Field(max_length=AVATARS)]


class Plan(Model):
    """What a teacher starts for everyone."""

    activity: Activity
    game: GameName | None = None  # None is the first that offers the activity.
    way: Annotated[str, Field(max_length=60)] | None = None  # One of its practice's ladders.
    grouping: Literal["level", "mixed", "hand"] = "level"
    # Given only by hand.
    groups: Annotated[list[Group], Field(max_length=AVATARS)] = Field(default_factory=list)


class BigCard(BaseModel):
    """One question for the whole class."""

    id: str
    game: str
    way: str
    step: int
    view: Json
    moves: list[str]
    right_move: str
    facts: Json  # Of the right answer.
    revealed: bool = False
    answers: dict[str, list[str]] = {}  # By tablet. They are nobody's results.


class Lesson(BaseModel):
    id: str = ""  # Changes whenever an activity starts or stops.
    plan: Plan | None = None
    paused: bool = False
    card: BigCard | None = None
    seen: list[str] = []  # The pupils who have come to this activity.
    by_hand: list[list[str]] = []  # Her last groups, which outlast the lesson.
    touched: float | None = None

    @property
    def holds(self) -> bool:
        """Whether all play in the classroom waits."""
        return self.paused or self.card is not None

    def is_forgotten(self, now: float) -> bool:
        return self.touched is not None and now - self.touched > FORGOTTEN_SECONDS

    def keep_only(self, pupils: Collection[str | None]) -> None:
        self.seen = [each for each in self.seen if each in pupils]
        self.by_hand = [[one for one in group if one in pupils] for group in self.by_hand]
        if self.plan:
            self.plan.groups = [[one for one in g if one in pupils] for g in self.plan.groups]
