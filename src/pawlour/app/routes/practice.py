"""Practice. Where `game` is left out, it is the first that has any."""

from pawlour.app.access import Visitor
from pawlour.app.household.profiles import Profile
from pawlour.app.http import Request, Response, attachment
from pawlour.app.pages.rendering import Page
from pawlour.app.practice.export import write_csv
from pawlour.app.practice.progress_page import progress_page
from pawlour.app.practice.rounds import NewPractice, practice_of
from pawlour.app.puzzles.progress import summary
from pawlour.app.rooms.directory import RoomAddress
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.engine.events import Json
from pawlour.i18n import _

routes = Routes()


@routes.add("POST", "/api/practice/profiles/{profile_id}/rooms", status=201)
async def start_practice(
    app: Services, visitor: Visitor, profile_id: str, body: NewPractice
) -> RoomAddress:
    """Starts a game for this profile alone, in place of its last room."""
    return await app.practice.start(await app.profiles.find(profile_id, visitor), body, visitor)


@routes.add("GET", "/api/practice/profiles/{profile_id}/prizes")
async def prizes(app: Services, visitor: Visitor, profile_id: str, game: str = "") -> Json:
    """The stickers and medals that she has earned, for each way of playing."""
    return await app.practice.prizes(await app.profiles.find(profile_id, visitor), game)


@routes.add("GET", "/api/practice/profiles/{profile_id}/answers.csv")
async def export_profile(
    app: Services, visitor: Visitor, profile_id: str, game: str = ""
) -> Response:
    """The profile's answers, oldest first."""
    return await _export(app, game, [await app.profiles.find(profile_id, visitor)])


@routes.add("GET", "/api/practice/answers.csv")
async def export_all(app: Services, visitor: Visitor, game: str = "") -> Response:
    """The answers of all this household's players."""
    return await _export(app, game, await app.profiles.listed(visitor))


@routes.page("/practice")
async def choose_profile(app: Services, visitor: Visitor, game: str = "", player: str = "") -> Page:
    """With `player`, her sheet of games is open."""
    spec, practice = practice_of(game)
    return Page(
        "practice.html",
        title=_(practice.title),
        spec=spec,
        profiles=await app.profiles.listed(visitor),
        opens=player,
    )


@routes.page("/practice/{profile_id}")
async def progress(
    app: Services, visitor: Visitor, request: Request, profile_id: str, game: str = ""
) -> Page:
    spec, _practice = practice_of(game)
    profile = await app.profiles.find(profile_id, visitor)
    answers = await app.profiles.answers(profile, spec)
    players = len(await app.profiles.listed(visitor))
    page = await app.host.aside(progress_page, spec, profile, answers, request.query, players)
    page.values["puzzles"] = [
        summary(game, solved).text
        for game in app.games.values()
        if game.puzzles and (solved := await app.profiles.results(profile, "puzzle", game.name))
    ]
    return page


async def _export(app: Services, game: str, whose: list[Profile]) -> Response:
    spec, practice = practice_of(game)
    rows = [(one.name, answer) for one in whose for answer in await app.profiles.answers(one, spec)]
    file = await app.host.aside(write_csv, practice, rows)
    return Response(file, "text/csv", headers=attachment(f"{spec.name}-practice.csv"))
