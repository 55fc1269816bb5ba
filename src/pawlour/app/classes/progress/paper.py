"""What is printed for a pupil: a page for her parent, and a worksheet."""

from itertools import groupby
from random import Random
from typing import NamedTuple

from pawlour.app.classes.progress.grid import Column, Grid, Row, strands_of
from pawlour.engine.parts.practice import Ladder, Practice
from pawlour.engine.parts.teaching import Question
from pawlour.i18n import _

QUESTIONS = 6
_TRIES = 30


class Climb(NamedTuple):
    game: Column
    level: int
    sentence: str


class Report(NamedTuple):
    """It tells of no other child, nor of how she compares with them."""

    pupil: Row
    climbs: list[Climb]
    good_at: list[Column]
    next: list[str]
    example: Question
    at_home: list[str]


class Worksheet(NamedTuple):
    pupil: Row
    questions: list[Question]


def report_for(practice: Practice, grid: Grid, pupil: Row) -> Report:
    climbs = [
        Climb(column, level, _ability(practice, ladder, level))
        for ladder, column in zip(practice.ladders, grid.skills, strict=False)
        if (level := pupil.cells[ladder.name].level) is not None
    ]
    weak = [each for each in strands_of(practice) if pupil.cells[each.name].state == "help"]
    weak = [next(alike) for _fact, alike in groupby(weak, lambda each: each.fact)]  # One a group.
    ladder, step = _her_step(practice, pupil)
    coming = [_("A little help with {lesson}.").format(lesson=each.lesson) for each in weak]
    if pupil.cells[ladder.name].level == len(ladder.kinds):
        coming.append(_("Another game, now that this one is mastered."))
    else:
        coming.append(_("Practice with {next}.").format(next=practice.novelty(ladder, step)))
    at_home = [each.at_home for each in weak] or [practice.teaching.at_home(ladder.name, step)]
    finer = grid.skills[len(practice.ladders) :]
    good_at = [column for column in finer if pupil.cells[column.id].state == "can"]
    example = practice.teaching.exercise(ladder.name, step, Random(pupil.id))
    return Report(pupil, climbs, good_at, coming, example, at_home)


def worksheet_for(practice: Practice, pupil: Row, sheet: int) -> Worksheet:
    """The same sheet at the same level has the same cards. They start a step easier."""
    ladder, step = _her_step(practice, pupil)
    chance = Random(f"{pupil.id} {sheet}")
    questions: list[Question] = []
    for place in range(QUESTIONS):
        own = max(step - 1, 0) if place < QUESTIONS // 3 else step
        for _try in range(_TRIES):
            question = practice.teaching.exercise(ladder.name, own, chance)
            if question not in questions and all(q.right != question.right for q in questions[-1:]):
                break
        questions.append(question)
    return Worksheet(pupil, questions)


def _her_step(practice: Practice, pupil: Row) -> tuple[Ladder, int]:
    """On the first ladder that she has a level on, lately if possible."""
    for ladder in sorted(practice.ladders, key=lambda each: pupil.cells[each.name].old):
        if (level := pupil.cells[ladder.name].level) is not None:
            return ladder, min(level, ladder.top)
    return practice.ladders[0], 0


def _ability(practice: Practice, ladder: Ladder, level: int) -> str:
    if level == 0:
        return _("Is just starting.")
    return _("Can {ability}.").format(ability=practice.ability(ladder, level - 1))
