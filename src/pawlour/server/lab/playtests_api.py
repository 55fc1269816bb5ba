"""The HTTP routes of playtests, which are the operator's alone."""

import asyncio
import zlib
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import HTMLResponse

from pawlour.i18n import _
from pawlour.server.lab.playtests import NOT_THE_OPERATOR, NewPlaytest, Playtest, Playtests, Run
from pawlour.server.lab.variants_api import saved_as
from pawlour.server.records import Replay, replay_of
from pawlour.server.services import Serving
from pawlour.server.visitor import Visiting
from pawlour.table.record import split_record
from pawlour.table.refusal import Refusal

router = APIRouter(prefix="/api/playtests", tags=["playtests"])


async def _playtests(services: Serving, visitor: Visiting) -> Playtests:
    if not visitor.operator:
        raise Refusal("not-allowed", _(NOT_THE_OPERATOR))
    return services.playtests


AllPlaytests = Annotated[Playtests, Depends(_playtests)]


async def _run(playtest_id: str, playtests: AllPlaytests) -> Run:
    return playtests.find(playtest_id)


ChosenRun = Annotated[Run, Depends(_run)]


async def _record(slug: str, run: ChosenRun) -> bytes:
    if not (packed := run.results().records.get(slug)):
        raise Refusal("not-found", _("There is nothing at this address."))
    return await asyncio.to_thread(zlib.decompress, packed)


ExtremeGame = Annotated[bytes, Depends(_record)]


@router.post("", status_code=202)
async def start_playtest(wanted: NewPlaytest, playtests: AllPlaytests) -> Playtest:
    """Starts bots playing the variant, and the rules in `against`, on the same deals."""
    return playtests.start(wanted)


@router.get("")
async def list_playtests(playtests: AllPlaytests) -> list[Playtest]:
    """The latest playtests, newest first."""
    return playtests.listed()


@router.get("/{playtest_id}")
async def get_playtest(run: ChosenRun) -> Playtest:
    """How far it has come, or what it found."""
    return run.summary()


@router.delete("/{playtest_id}", status_code=204)
async def remove_playtest(playtest_id: str, playtests: AllPlaytests) -> None:
    """Cancels it if it is running, and forgets it."""
    await playtests.remove(playtest_id)


@router.get("/{playtest_id}/report.html", response_class=HTMLResponse)
async def read_report(run: ChosenRun, download: bool = False) -> Response:
    """The report. A download holds its replays, instead of linking to this server's."""
    results = run.results()
    headers = {"content-security-policy": results.policy}
    if download:
        headers |= saved_as(run.game.variant_name, run.game.name, ".html")
    return HTMLResponse(results.download if download else results.page, headers=headers)


@router.get("/{playtest_id}/report.json", response_class=Response)
async def read_figures(run: ChosenRun) -> Response:
    """What `pawlour playtest --json` writes."""
    return Response(run.results().json, media_type="application/json")


@router.get("/{playtest_id}/games/{slug}", response_class=Response)
async def download_extreme_game(slug: str, run: ChosenRun, record: ExtremeGame) -> Response:
    """The record of a game that the report links to."""
    headers = saved_as(slug, run.game.name, ".json")
    return Response(record, headers=headers, media_type="application/json")


@router.get("/{playtest_id}/games/{slug}/replay")
async def replay_extreme_game(
    slug: str,
    record: ExtremeGame,
    start: Annotated[int, Query(ge=0, lt=2**31)] = 0,
    count: Annotated[int, Query(ge=1, le=500)] = 200,
) -> Replay:
    """Some of its frames, with all hands open."""
    header, steps = split_record(record)
    wanted = [*steps[start : start + count], steps[-1]]
    return await asyncio.to_thread(replay_of, slug, header, start, len(steps), wanted)
