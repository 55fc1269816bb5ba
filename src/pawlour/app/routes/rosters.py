"""Reading a class list."""

from pawlour.app.http import nothing_here
from pawlour.app.rosters.roster import MAX_BYTES, Roster
from pawlour.app.routing import Routes
from pawlour.app.services import Services

routes = Routes()


@routes.add("POST", "/api/rosters/read", max_body=MAX_BYTES)
async def read_roster(
    app: Services, body: bytes, filename: str = "", column: int | None = None
) -> Roster:
    """Short names from a CSV, TSV, text or xlsx file, or from pasted text. Nothing is stored."""
    if app.host.on_device:
        raise nothing_here()
    from pawlour.app.rosters.reading import read  # The static site is built without it.

    return await app.host.aside(read, body, filename, column)
