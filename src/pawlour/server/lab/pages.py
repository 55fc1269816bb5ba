"""The lab's page, and the replays of a playtest."""

from fastapi import APIRouter, Response

from pawlour.games import SPECS
from pawlour.games.registry import DEFAULT_PLAYERS
from pawlour.i18n import _
from pawlour.server.api.games import game_info
from pawlour.server.lab.playtests import NOT_THE_OPERATOR
from pawlour.server.lab.playtests_api import ChosenRun, ExtremeGame
from pawlour.server.pages.assets import modules_needed
from pawlour.server.pages.rendering import PageRoute, render
from pawlour.server.visitor import Visiting
from pawlour.table.room import load_game, spec_of

router = APIRouter(route_class=PageRoute, include_in_schema=False)


@router.get("/lab")
@router.get("/lab/{name}")
async def lab(visitor: Visiting, name: str = next(iter(SPECS))) -> Response:
    """The page reads its variant from the address itself, so that a faulty one can be mended."""
    spec = spec_of(name)
    return render(
        "lab.html",
        title=_("The lab"),
        specs=SPECS.values(),
        chosen=spec,
        game=game_info(spec).model_dump_json(),
        usual={
            "players": DEFAULT_PLAYERS,
            "values": load_game(spec.name, DEFAULT_PLAYERS, {}).options.model_dump(mode="json"),
        },
        operator=visitor.operator,
        why_not=_(NOT_THE_OPERATOR),
        modules=modules_needed("lab/main.js"),
    )


@router.get("/lab/replays/{playtest_id}/{slug}")
async def extreme_game(playtest_id: str, slug: str, run: ChosenRun, _game: ExtremeGame) -> Response:
    record = f"/api/playtests/{playtest_id}/games/{slug}"
    return render(
        "replay.html",
        title=_(run.game.spec.title),
        game=run.game.name,
        frames=f"{record}/replay",
        download=record,
        modules=modules_needed("table/replay.js", f"games/{run.game.name}/table.js"),
    )
