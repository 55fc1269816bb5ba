"""What a teacher learns of her class, on the screen and on paper."""

from typing import Annotated

from pydantic import Field

from pawlour.app.access import Visitor
from pawlour.app.classes.classroom import Classroom
from pawlour.app.classes.progress import paper, rounds, spreadsheets
from pawlour.app.classes.progress.grid import Grid, Row, columns_of
from pawlour.app.classes.progress.pupil_page import pupil_page
from pawlour.app.classes.progress.reading import read_grid
from pawlour.app.household.profiles import Profile
from pawlour.app.http import Response, saved_as
from pawlour.app.pages.rendering import Page
from pawlour.app.practice.rounds import practice_of
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.engine.json_models import Model
from pawlour.i18n import _

routes = Routes()

Ordinal = Annotated[int, Field(ge=1, le=1_000_000)]


class Heir(Model):
    to: str


@routes.add("GET", "/api/classes/{class_id}/grid")
async def show_grid(app: Services, visitor: Visitor, class_id: str) -> Grid:
    """Its pupils against their skills, and what to teach next."""
    return await _grid(app, await app.classes.taught(class_id, visitor))


@routes.add("GET", "/api/classes/{class_id}/grid.csv")
async def export_grid(app: Services, visitor: Visitor, class_id: str) -> Response:
    """A row for each pupil."""
    classroom = await app.classes.taught(class_id, visitor)
    return _csv(spreadsheets.grid_csv(await _grid(app, classroom)), classroom, "grid")


@routes.add("GET", "/api/classes/{class_id}/answers.csv", is_slow=True)
async def export_answers(app: Services, visitor: Visitor, class_id: str) -> Response:
    """A row for each answer, also of pupils who have left."""
    classroom = await app.classes.taught(class_id, visitor)
    spec, pupils = practice_of(None)[0], await app.pupils.everyone(classroom)
    file = await spreadsheets.answers_csv(app.host, app.profiles, spec, pupils)
    return _csv(file, classroom, "answers")


@routes.add("POST", "/api/classes/{class_id}/pupils/{pupil_id}/rounds/{round_id}/move", status=204)
async def move_round(
    app: Services, visitor: Visitor, class_id: str, pupil_id: str, round_id: str, body: Heir
) -> None:
    """Gives its answers to another pupil. Any round that either is playing ends."""
    classroom = await app.classes.taught(class_id, visitor)
    giver, heir = [await app.pupils.find(classroom, each) for each in (pupil_id, body.to)]
    await rounds.move_round(app.host.store, app.profiles, giver, heir, round_id)


@routes.page("/teach/{class_id}/progress")
async def grid_page(app: Services, visitor: Visitor, class_id: str) -> Page:
    classroom = await app.classes.taught(class_id, visitor)
    grid = await _grid(app, classroom)
    return Page("class/grid.html", title=classroom.name, classroom=classroom, grid=grid)


@routes.page("/teach/{class_id}/progress/{pupil_id}")
async def show_pupil(
    app: Services,
    visitor: Visitor,
    class_id: str,
    pupil_id: str,
    skill: str = "",
    page: Ordinal = 1,
) -> Page:
    classroom = await app.classes.taught(class_id, visitor)
    pupil, (spec, practice) = await app.pupils.find(classroom, pupil_id), practice_of(None)
    grid, [row] = await _rows(app, classroom, pupil)
    answers = await app.profiles.answers(pupil, spec)
    return await app.host.aside(pupil_page, practice, classroom, grid, row, answers, skill, page)


@routes.page("/teach/{class_id}/progress/{pupil_id}/rounds/{round_id}")
async def show_round(
    app: Services, visitor: Visitor, class_id: str, pupil_id: str, round_id: str
) -> Page:
    classroom = await app.classes.taught(class_id, visitor)
    pupil, (spec, practice) = await app.pupils.find(classroom, pupil_id), practice_of(None)
    found = rounds.find_round(practice, await app.profiles.answers(pupil, spec), round_id)
    return Page(
        "class/round.html",
        title=pupil.name,
        classroom=classroom,
        pupil=pupil,
        round=found,
        game=columns_of(practice)[practice.ladders.index(found.ladder)],
        replay=practice.teaching.replay,
    )


@routes.page("/teach/{class_id}/reports")
async def print_reports(app: Services, visitor: Visitor, class_id: str, pupil: str = "") -> Page:
    classroom, practice = await app.classes.taught(class_id, visitor), practice_of(None)[1]
    grid, rows = await _rows(app, classroom, await _chosen(app, classroom, pupil))
    return Page(
        "class/reports.html",
        title=_("Pages for parents"),
        classroom=classroom,
        practice=practice,
        reports=[paper.report_for(practice, grid, row) for row in rows],
    )


@routes.page("/teach/{class_id}/worksheets")
async def print_worksheets(
    app: Services, visitor: Visitor, class_id: str, pupil: str = "", sheet: Ordinal = 1
) -> Page:
    classroom, practice = await app.classes.taught(class_id, visitor), practice_of(None)[1]
    _whole, rows = await _rows(app, classroom, await _chosen(app, classroom, pupil))
    sheets = await app.host.aside(lambda: [paper.worksheet_for(practice, r, sheet) for r in rows])
    return Page(
        "class/worksheets.html",
        title=_("Worksheets"),
        classroom=classroom,
        sheets=sheets,
        number=sheet,
        chosen=pupil,
    )


async def _grid(app: Services, classroom: Classroom, also: Profile | None = None) -> Grid:
    pupils = await app.pupils.present(classroom)
    leaver = [also] if also and all(each.id != also.id for each in pupils) else []
    return await read_grid(app.host, practice_of(None)[0], pupils + leaver)


async def _rows(
    app: Services, classroom: Classroom, only: Profile | None
) -> tuple[Grid, list[Row]]:
    """One pupil is judged within her class too, so that her pages agree with the grid."""
    grid = await _grid(app, classroom, only)
    return grid, [row for row in grid.pupils if only is None or row.id == only.id]


async def _chosen(app: Services, classroom: Classroom, pupil_id: str) -> Profile | None:
    return await app.pupils.find(classroom, pupil_id) if pupil_id else None


def _csv(file: bytes, classroom: Classroom, what: str) -> Response:
    return Response(file, "text/csv", headers=saved_as(f"{classroom.name} {what}", what, ".csv"))
