"""The page of one pupil: her skills, her rounds, and the cards of one skill."""

from collections.abc import Sequence

from pawlour.app.classes.classroom import Classroom
from pawlour.app.classes.progress.grid import Grid, Row, strands_of
from pawlour.app.classes.progress.rounds import rounds_of
from pawlour.app.http import nothing_here
from pawlour.app.pages.rendering import Page
from pawlour.engine.parts.practice import Answer, Practice

_CARDS = 12
_ROUNDS = 12


def pupil_page(
    practice: Practice,
    classroom: Classroom,
    grid: Grid,
    pupil: Row,
    answers: Sequence[Answer],
    skill: str,
    page: int,
) -> Page:
    """With a skill, only the rounds that had a card of it are listed."""
    columns = {column.id: column for column in grid.skills}
    own = _of_skill(practice, skill, answers) if skill else answers
    inside = set(map(id, own))
    rounds = [
        each
        for each in rounds_of(practice, answers)
        if any(id(answer) in inside for answer in each.answers)
    ]
    ladder = next((each for each in practice.ladders if each.name == skill), None)
    level = pupil.cells[skill].level if ladder else None
    return Page(
        "class/pupil.html",
        title=pupil.name,
        classroom=classroom,
        grid=grid,
        columns=columns,
        pupil=pupil,
        skill=columns.get(skill),
        ability=practice.ability(ladder, level - 1) if ladder and level else None,
        cards=own[-_CARDS:][::-1] if skill else [],
        replay=practice.teaching.replay,
        rounds=rounds[(page - 1) * _ROUNDS : page * _ROUNDS],
        page=page,
        has_older=len(rounds) > page * _ROUNDS,
    )


def _of_skill(practice: Practice, skill: str, answers: Sequence[Answer]) -> Sequence[Answer]:
    for ladder in practice.ladders:
        if ladder.name == skill:
            return ladder.among(answers)
    for strand in strands_of(practice):
        if strand.name == skill:
            return [answer for answer in answers if answer.facts.get(strand.fact) in strand.values]
    raise nothing_here()
