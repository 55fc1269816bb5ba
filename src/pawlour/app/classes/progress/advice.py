"""A sentence or two on what to teach next, and to whom."""

from collections.abc import Sequence
from statistics import mode

from pawlour.app.classes.progress.grid import Grid, Row, strands_of
from pawlour.app.classes.progress.levels import FEWEST_FOR_A_LEVEL
from pawlour.engine.parts.practice import Practice
from pawlour.i18n import _

_SENTENCES = 2


def advise(practice: Practice, grid: Grid) -> list[str]:
    """The lessons that most pupils need, and then the next step of the biggest group."""
    lessons = {strand.name: strand.lesson for strand in strands_of(practice)}
    needs = [
        (column, rows)
        for column in grid.skills
        if (rows := [row for row in grid.pupils if row.cells[column.id].state == "help"])
    ]
    needs.sort(key=lambda need: (-len(need[1]), need[0].id not in lessons))
    sentences = [
        _("Work on {lesson} with {names}.").format(lesson=lessons[column.id], names=_names(rows))
        if column.id in lessons
        else _("Sit with {names} for “{game}”: the class is well ahead.").format(
            game=column.label, names=_names(rows)
        )
        for column, rows in needs
    ]
    return [*sentences, _next_step(practice, grid)][:_SENTENCES]


def _next_step(practice: Practice, grid: Grid) -> str:
    levels = [
        [
            (cell.level, row)
            for row in grid.pupils
            if (cell := row.cells[ladder.name]).level is not None and not cell.old
        ]
        for ladder in practice.ladders
    ]
    played = max(levels, key=len)
    if not played:
        words = _("There are too few answers to tell yet. A level takes {count} cards of one game.")
        return words.format(count=FEWEST_FOR_A_LEVEL)
    ladder, game = practice.ladders[levels.index(played)], grid.skills[levels.index(played)].label
    climbing = sorted(level for level, _row in played if level <= ladder.top)
    if not climbing:
        words = _("Everyone who has played “{game}” is at the top: try another game.")
        return words.format(game=game)
    step = mode(climbing)
    return _("In “{game}”, the next step for {names} is {next}.").format(
        game=game,
        next=practice.novelty(ladder, step),
        names=_names([row for level, row in played if level == step]),
    )


def _names(rows: Sequence[Row]) -> str:
    *others, last = (row.name for row in rows)
    return _("{names} and {last}").format(names=", ".join(others), last=last) if others else last
