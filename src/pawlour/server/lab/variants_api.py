"""The HTTP routes of variants, which anyone may use."""

import re
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Response

from pawlour.games.variants import write_variant
from pawlour.server.lab.drafts import Draft, Verdict, judge
from pawlour.server.lab.variants import SavedVariant, Variants
from pawlour.server.pages.printing import Variant
from pawlour.server.services import Serving
from pawlour.server.visitor import Visiting

router = APIRouter(prefix="/api", tags=["variants"])

_LONGEST_FILE_NAME = 60


async def _variants(services: Serving, visitor: Visiting) -> Variants:
    return Variants(services.config.limits, services.database, visitor.browser)


OwnVariants = Annotated[Variants, Depends(_variants)]


@router.post("/variants/check")
async def check_variant(draft: Draft) -> Verdict:
    """Says what is wrong with these rules, or else what every option comes to."""
    return judge(draft)


@router.get("/variants")
async def list_variants(variants: OwnVariants) -> list[SavedVariant]:
    """This browser's saved variants, newest first."""
    return await variants.listed()


@router.post("/variants", status_code=201)
async def save_variant(draft: Draft, variants: OwnVariants) -> SavedVariant:
    """Keeps a variant for this browser, under a name that is new for its game."""
    return await variants.save(draft)


@router.put("/variants/{variant_id}")
async def replace_variant(variant_id: str, draft: Draft, variants: OwnVariants) -> SavedVariant:
    """Changes a saved variant."""
    return await variants.save(draft, variant_id)


@router.delete("/variants/{variant_id}", status_code=204)
async def delete_variant(variant_id: str, variants: OwnVariants) -> None:
    """Deletes a saved variant. Games that were played with it stay."""
    await variants.delete(variant_id)


@router.get("/games/{name}/variant.toml", response_class=Response)
async def download_variant(game: Variant) -> Response:
    """The rules that the query names, as a variant file."""
    headers = saved_as(game.variant_name, game.name, ".toml")
    return Response(write_variant(game), headers=headers, media_type="application/toml")


def saved_as(name: str | None, game: str, suffix: str) -> dict[str, str]:
    """The header of a download. Only the name's letters and digits reach it, escaped."""
    stem = "-".join(re.findall(r"\w+", (name or "").lower()))[:_LONGEST_FILE_NAME] or game
    names = f"filename=\"{game}{suffix}\"; filename*=UTF-8''{quote(stem)}{suffix}"
    return {"content-disposition": f"attachment; {names}"}
