"""Reading a class list."""

from pawlour.app.access import Visitor
from pawlour.app.rosters.roster import MAX_BYTES, Roster
from pawlour.app.routes.invitations import need_server
from pawlour.app.routing import Routes
from pawlour.app.services import Services

routes = Routes()


class NextList(Roster):
    """Each of its own lists runs beside `names`."""

    pupils: list[str | None]  # Who in the class it is, or None for a newcomer.
    unsure: list[bool]


@routes.add("POST", "/api/rosters/read", max_body=MAX_BYTES)
async def read_roster(
    app: Services, visitor: Visitor, body: bytes, filename: str = "", column: int | None = None
) -> Roster:
    """Short names from a CSV, TSV, text or xlsx file, or from pasted text. Nothing is stored."""
    _begin(app, visitor)
    from pawlour.app.rosters.reading import read  # The static site is built without it.

    return await app.host.aside(read, body, filename, column)


@routes.add("POST", "/api/classes/{class_id}/roster", max_body=MAX_BYTES)
async def read_next_roster(
    app: Services,
    visitor: Visitor,
    class_id: str,
    body: bytes,
    filename: str = "",
    column: int | None = None,
) -> NextList:
    """The same, with who each name is among this class's pupils. Nothing is stored."""
    classroom = await app.classes.taught(class_id, visitor)
    _begin(app, visitor)
    from pawlour.app.rosters.reading import match

    # Of two namesakes, the one who is still in the class is the likelier.
    known = sorted(await app.pupils.everyone(classroom), key=lambda each: each.id in classroom.left)
    found = await app.host.aside(match, [each.name for each in known], body, filename, column)
    pupils = [None if place is None else known[place].id for place in found.known]
    return NextList(**found.model_dump(exclude={"known"}), pupils=pupils)


def _begin(app: Services, visitor: Visitor) -> None:
    need_server(app)
    if not visitor.is_local:
        app.pupils.list_readings.take(visitor.address)
