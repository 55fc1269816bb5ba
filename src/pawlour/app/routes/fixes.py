"""Fixes for a report's flaws, which are the operator's alone."""

from pawlour.app import access
from pawlour.app.fixes import Search
from pawlour.app.pages.rendering import Page
from pawlour.app.peers import LAB
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.i18n import _

routes = Routes(at=LAB)

_SEARCH = "/api/playtests/{playtest_id}/fixes/{flaw}"


@routes.add("POST", _SEARCH, status=202, need=access.need_operator)
async def start_search(app: Services, playtest_id: str, flaw: int) -> Search:
    """Starts bots trying changes that may mend a flaw. Flaws are numbered from 0, worst first."""
    return await app.fixes.start(await app.playtests.find(playtest_id), flaw)


@routes.add("GET", _SEARCH, need=access.need_operator)
async def get_search(app: Services, playtest_id: str, flaw: int) -> Search:
    """How far it has come, or what it found."""
    return await app.fixes.find(await app.playtests.find(playtest_id), flaw)


@routes.add("DELETE", _SEARCH, status=204, need=access.need_operator)
async def cancel_search(app: Services, playtest_id: str, flaw: int) -> None:
    """Cancels it if it is running."""
    await app.fixes.cancel(await app.playtests.find(playtest_id), flaw)


@routes.page("/lab/fixes/{playtest_id}/{flaw}", need=access.need_operator)
async def fixes_page(app: Services, playtest_id: str, flaw: int) -> Page:
    playtest = await app.playtests.find(playtest_id)
    search = await app.fixes.find(playtest, flaw)
    return Page(
        "fixes.html",
        title=_("Find a fix"),
        playtest=playtest,
        search=search,
        address=_SEARCH.format(playtest_id=playtest.id, flaw=flaw),
        modules=["lab/fixes.js"],
    )
