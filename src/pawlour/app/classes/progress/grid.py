"""A class's pupils against their skills."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import BaseModel

from pawlour.app.classes.progress.chance import bar_for, excess
from pawlour.app.classes.progress.levels import (
    FEWEST_FOR_A_LEVEL,
    MOST_FOR_A_LEVEL,
    floor_of,
    level_of,
    shortfall,
)
from pawlour.app.classes.progress.weaknesses import Finder, Mark, trend_of
from pawlour.app.household.profiles import Profile
from pawlour.engine.parts.practice import Answer, Ladder, Practice
from pawlour.engine.parts.teaching import Strand
from pawlour.i18n import _

MOST_RECENT = 600
# Back from the class's last answer, so that a holiday does not empty the grid.
_RECENT_SECONDS = 90 * 86_400
_FEWEST_TO_BE_ABLE = 10
_FEWEST_TO_BE_LEARNING = 30
_SURE = 1.28  # Nine times in ten.

State = Literal["none", "few", "learning", "can", "help"]


class Column(BaseModel):
    id: str
    group: str
    label: str
    pictures: Sequence[str]
    steps: int | None = None  # Of a ladder.


class Cell(BaseModel):
    state: State
    asked: int
    right: int
    level: int | None = None  # Steps climbed, on a ladder.
    old: bool = False  # She has not played it lately.


class Row(BaseModel):
    id: str
    name: str
    avatar: int
    cells: dict[str, Cell]


class Grid(BaseModel):
    skills: list[Column]
    pupils: list[Row]
    advice: list[str] = []


def strands_of(practice: Practice) -> list[Strand]:
    return [strand for group in practice.teaching.strands().values() for strand in group]


def columns_of(practice: Practice) -> list[Column]:
    ways = zip(practice.ladders, next(iter(practice.topics().values())), strict=True)
    return [
        Column(
            id=ladder.name,
            group=_("Level in each game"),
            label=topic.label,
            pictures=[topic.picture],
            steps=len(ladder.kinds),
        )
        for ladder, topic in ways
    ] + [
        Column(id=strand.name, group=heading, label=strand.label, pictures=strand.pictures)
        for heading, strands in practice.teaching.strands().items()
        for strand in strands
    ]


def grid_of(practice: Practice, pupils: Sequence[tuple[Profile, Sequence[Answer]]]) -> Grid:
    """Each pupil comes with her answers, oldest first. Only the latest are needed."""
    strands = strands_of(practice)
    finder = Finder(strands)
    since = max((each[-1].at for _pupil, each in pupils if each), default=0) - _RECENT_SECONDS
    logs = [_Log(practice, finder, answers, since) for _pupil, answers in pupils]
    bar = bar_for(len(pupils) * (len(finder.suspects) + len(practice.ladders)))
    trend = trend_of(spell for log in logs for spell in log.spells)
    floors = {
        ladder.name: floor_of(
            [log.levels[ladder.name] for log in logs if ladder.name in log.levels]
        )
        for ladder in practice.ladders
    }
    rows = []
    for (pupil, _answers), log in zip(pupils, logs, strict=True):
        weak = finder.weak(log.spells, trend, bar)
        # One weakness holds her whole level down, and is then the thing to teach.
        cells = {
            ladder.name: log.ladder_cell(ladder, None if weak else floors[ladder.name], bar)
            for ladder in practice.ladders
        } | {strand.name: log.strand_cell(strand, strand in weak) for strand in strands}
        rows.append(Row(id=pupil.id, name=pupil.name, avatar=pupil.avatar, cells=cells))
    return Grid(skills=columns_of(practice), pupils=rows)


class _Log:
    """One pupil's answers, sorted out."""

    def __init__(
        self, practice: Practice, finder: Finder, answers: Sequence[Answer], since: float
    ) -> None:
        self._since = max(since, answers[-MOST_RECENT:][0].at) if answers else since
        self._latest: dict[str, Sequence[Answer]] = {}
        self.levels: dict[str, int] = {}
        self.spells = []
        for ladder in practice.ladders:
            own = ladder.among(answers)
            self._latest[ladder.name] = own[-MOST_FOR_A_LEVEL:]
            if len(own) >= FEWEST_FOR_A_LEVEL:
                self.levels[ladder.name] = level_of(ladder, own[-MOST_FOR_A_LEVEL:])
            self.spells += finder.spells(ladder, [one for one in own if one.at >= self._since])
        self._tally: Mapping[tuple[Mark, bool], int] = Counter(
            [(mark, c.missed) for spell in self.spells for c in spell.cards for mark in c.marks]
        )

    def ladder_cell(self, ladder: Ladder, floor: float | None, bar: float) -> Cell:
        answers, level = self._latest[ladder.name], self.levels.get(ladder.name)
        old = bool(answers) and answers[-1].at < self._since
        state: State = "can" if level else "learning"
        if level is None:
            state = "few" if answers else "none"
        elif floor is not None and level < floor:
            recent = [answer for answer in answers if answer.at >= self._since]
            state = "help" if shortfall(ladder, recent, floor) >= bar else state
        right = sum(answer.is_right for answer in answers)
        return Cell(state=state, asked=len(answers), right=right, level=level, old=old)

    def strand_cell(self, strand: Strand, is_weak: bool) -> Cell:
        right, missed = (
            sum(self._tally[(strand.fact, value), miss] for value in strand.values)
            for miss in (False, True)
        )
        asked = right + missed
        state: State = "few" if asked else "none"
        if is_weak:
            state = "help"
        elif asked >= _FEWEST_TO_BE_ABLE and excess(asked, missed, asked / 2) <= -_SURE:
            state = "can"
        elif asked >= _FEWEST_TO_BE_LEARNING:
            state = "learning"
        return Cell(state=state, asked=asked, right=right)
