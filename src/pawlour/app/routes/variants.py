"""Variants, and the lab's page where they are made."""

from typing import Annotated

from pydantic import Field

from pawlour.app import access
from pawlour.app.access import Visitor
from pawlour.app.http import Response, saved_as
from pawlour.app.pages.rendering import Page
from pawlour.app.peers import LAB
from pawlour.app.routes.games import ChosenRules, game_info
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.app.variants.drafts import Draft, Variant, Verdict, judge
from pawlour.app.variants.names import true_name
from pawlour.app.variants.saved import SavedVariant
from pawlour.engine.errors import PawlourError
from pawlour.engine.refusal import Refusal
from pawlour.games import SPECS
from pawlour.games.by_name import spec_of
from pawlour.games.variants import parse_variant, write_variant
from pawlour.i18n import _

routes = Routes()


@routes.add("POST", "/api/variants/read")
async def read_variant(
    body: bytes, filename: Annotated[str, Field(max_length=255)] = "variant.toml"
) -> Variant:
    """Checks a variant file, and gives what is needed to make a room for it."""
    try:
        game = parse_variant(body, filename)
    except PawlourError as error:
        raise Refusal("bad-file", str(error)) from None
    return Variant(
        game=game.name,
        variant_name=game.variant_name and true_name(game),
        players=game.players,
        options=game.with_help().changed_options,
    )


@routes.add("POST", "/api/variants/check")
async def check_variant(body: Draft) -> Verdict:
    """Says what is wrong with these rules, or else what every option comes to."""
    return judge(body)


@routes.add("GET", "/api/variants")
async def list_variants(app: Services, visitor: Visitor) -> list[SavedVariant]:
    """This browser's saved variants, newest first."""
    return await app.variants.listed(visitor)


@routes.add("POST", "/api/variants", status=201)
async def save_variant(app: Services, visitor: Visitor, body: Draft) -> SavedVariant:
    """Keeps a variant for this browser, under a name that is new for its game."""
    return await app.variants.save(body, visitor)


@routes.add("PUT", "/api/variants/{variant_id}")
async def replace_variant(
    app: Services, visitor: Visitor, variant_id: str, body: Draft
) -> SavedVariant:
    """Changes a saved variant."""
    return await app.variants.save(body, visitor, variant_id)


@routes.add("DELETE", "/api/variants/{variant_id}", status=204, at=LAB)
async def delete_variant(app: Services, visitor: Visitor, variant_id: str) -> None:
    """Deletes a saved variant. Games that were played with it stay."""
    await app.shares.stop_those_of(variant_id, visitor)
    await app.variants.delete(variant_id, visitor)
    app.players_reports.forget()


@routes.add("GET", "/api/games/{name}/variant.toml")
async def download_variant(rules: ChosenRules) -> Response:
    """The rules that the query names, as a variant file."""
    game = rules.load()
    headers = saved_as(game.variant_name, game.name, ".toml")
    return Response(write_variant(game).encode(), "application/toml", headers=headers)


@routes.page("/lab")
@routes.page("/lab/{name}")
async def lab_page(visitor: Visitor, name: str = next(iter(SPECS))) -> Page:
    """The page reads its variant from the address itself, so that a faulty one can be mended."""
    spec = spec_of(name)
    usual = ChosenRules(name=name).load()
    return Page(
        "lab.html",
        title=_("The lab"),
        specs=SPECS.values(),
        chosen=spec,
        game=game_info(spec).model_dump_json(),
        usual={"players": usual.players, "values": usual.options.model_dump(mode="json")},
        operator=visitor.operator,
        why_not=_(access.NOT_THE_OPERATOR),
        modules=["lab/main.js"],
    )
