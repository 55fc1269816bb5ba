"""How to play, and what each card does, under the rules that the address names."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from pydantic import TypeAdapter, ValidationError

from pawlour.engine.game import Game
from pawlour.engine.wording import CardHelp
from pawlour.games.registry import DEFAULT_PLAYERS
from pawlour.i18n import _
from pawlour.server.pages.rendering import PageRoute, render
from pawlour.table.refusal import Refusal
from pawlour.table.room import load_game, spec_of

router = APIRouter(route_class=PageRoute)

_OPTIONS = TypeAdapter(dict[str, Any])


async def _game(
    name: str,
    players: int = DEFAULT_PLAYERS,
    options: Annotated[str, Query(max_length=4000)] = "{}",
) -> Game:
    try:
        given = _OPTIONS.validate_json(options)
    except ValidationError:
        raise Refusal("bad-options", _("The options must be a JSON object.")) from None
    spec = spec_of(name)
    # A lobby that is still filling up may have too few seats, or too many.
    return load_game(spec.name, min(max(players, spec.min_players), spec.max_players), given)


Chosen = Annotated[Game, Depends(_game)]


@router.get("/rules/{name}")
async def how_to_play(game: Chosen) -> Response:
    title = _("How to play {game}").format(game=_(game.spec.title))
    return render("rules.html", title=title, game=game)


@router.get("/rules/{name}/cards")
async def cards(game: Chosen) -> dict[str, CardHelp]:
    return game.wording.cards()
