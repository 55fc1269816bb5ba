"""Playtests, which are the operator's alone."""

import base64
import hashlib
import re

from pawlour.app import access
from pawlour.app.http import Response, saved_as
from pawlour.app.pages.rendering import Page
from pawlour.app.peers import LAB
from pawlour.app.playtests import NewPlaytest, Playtest
from pawlour.app.routes.records import Frames, page_of_replay
from pawlour.app.routing import Routes
from pawlour.app.saved_games import Replay, replay_of
from pawlour.app.services import Services
from pawlour.games.by_name import spec_of
from pawlour.records.record import split_record

routes = Routes(at=LAB)


@routes.add("POST", "/api/playtests", status=202, need=access.need_operator)
async def start_playtest(app: Services, body: NewPlaytest) -> Playtest:
    """Starts bots playing the variant, and the rules in `against`, on the same deals."""
    return await app.playtests.start(body)


@routes.add("GET", "/api/playtests", need=access.need_operator)
async def list_playtests(app: Services) -> list[Playtest]:
    """Newest first."""
    return await app.playtests.listed()


@routes.add("GET", "/api/playtests/{playtest_id}", need=access.need_operator)
async def get_playtest(app: Services, playtest_id: str) -> Playtest:
    """How far it has come, or what it found."""
    return await app.playtests.find(playtest_id)


@routes.add("DELETE", "/api/playtests/{playtest_id}", status=204, need=access.need_operator)
async def remove_playtest(app: Services, playtest_id: str) -> None:
    """Cancels it if it is running, and deletes it."""
    await app.playtests.remove(playtest_id)


@routes.add("GET", "/api/playtests/{playtest_id}/report.html", need=access.need_operator)
async def read_report(app: Services, playtest_id: str, download: bool = False) -> Response:
    """The report. A download holds its replays, instead of linking to this server's."""
    playtest, page = await _file(app, playtest_id, "download.html" if download else "report.html")
    headers = {"content-security-policy": policy_for(page)}
    if download:
        headers |= saved_as(playtest.variant_name, playtest.game, ".html")
    return Response(page, "text/html", headers=headers)


@routes.add("GET", "/api/playtests/{playtest_id}/report.json", need=access.need_operator)
async def read_figures(app: Services, playtest_id: str) -> Response:
    """What `pawlour playtest --json` writes."""
    _playtest, figures = await _file(app, playtest_id, "report.json")
    return Response(figures, "application/json")


@routes.add("GET", "/api/playtests/{playtest_id}/games/{slug}", need=access.need_operator)
async def download_extreme_game(app: Services, playtest_id: str, slug: str) -> Response:
    """The record of a game that the report links to."""
    playtest, record = await _file(app, playtest_id, f"games/{slug}")
    return Response(record, "application/json", headers=saved_as(slug, playtest.game, ".json"))


@routes.add("GET", "/api/playtests/{playtest_id}/games/{slug}/replay", need=access.need_operator)
async def replay_extreme_game(app: Services, playtest_id: str, slug: str, frames: Frames) -> Replay:
    """Some of its frames, with all hands open."""
    _playtest, record = await _file(app, playtest_id, f"games/{slug}")
    header, steps = split_record(record)
    wanted = [*steps[frames.start : frames.start + frames.count], steps[-1]]
    return await app.host.aside(replay_of, slug, header, frames.start, len(steps), wanted)


@routes.page("/lab/replays/{playtest_id}/{slug}", need=access.need_operator)
async def extreme_game_page(app: Services, playtest_id: str, slug: str) -> Page:
    playtest, _record = await _file(app, playtest_id, f"games/{slug}")
    record = f"/api/playtests/{playtest.id}/games/{slug}"
    return page_of_replay(spec_of(playtest.game), record, reviewed=False)


async def _file(app: Services, playtest_id: str, name: str) -> tuple[Playtest, bytes]:
    playtest = await app.playtests.find(playtest_id)
    return playtest, await app.playtests.file(playtest, name)


def policy_for(page: bytes) -> str:
    """Allows a report its own style sheet and embedded pictures, and nothing else."""
    style = re.findall(rb"<style>(.*?)</style>", page, re.DOTALL)[0]
    digest = base64.b64encode(hashlib.sha256(style).digest()).decode()
    return (
        f"default-src 'none'; style-src 'sha256-{digest}'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
