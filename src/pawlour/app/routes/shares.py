"""Links to variants: their owner's side, and the page that they open."""

import json
from urllib.parse import urlencode

from pawlour.app.access import Visitor
from pawlour.app.http import Request, Response
from pawlour.app.pages.qr import qr_svg
from pawlour.app.pages.rendering import Page
from pawlour.app.peers import LAB
from pawlour.app.rooms.collecting import can_collect
from pawlour.app.rooms.directory import RoomAddress
from pawlour.app.routes.invitations import addresses, need_server
from pawlour.app.routes.playtests import policy_for
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.app.sharing.shares import Share, SharedTable
from pawlour.app.variants.names import true_name
from pawlour.engine.json_models import Model
from pawlour.i18n import _

routes = Routes(at=LAB)


class ShownShare(Share):
    links: list[str]  # The likeliest to work is first.
    reachable: bool  # By another device.
    progress: float | None  # Of its report, while that is being made.


class Openness(Model):
    open: bool


@routes.add("POST", "/api/variants/{variant_id}/share")
async def share_variant(
    app: Services, visitor: Visitor, request: Request, variant_id: str
) -> ShownShare:
    """Gives a link to a saved variant's rules as they are now. It collects the games played."""
    need_server(app)
    return _shown(app, request, await app.shares.share(variant_id, visitor))


@routes.add("GET", "/api/shares")
async def list_shares(app: Services, visitor: Visitor, request: Request) -> list[ShownShare]:
    """This browser's links, newest first."""
    return [_shown(app, request, share) for share in await app.shares.listed(visitor)]


@routes.add("PUT", "/api/shares/{share_id}")
async def open_or_stop_share(
    app: Services, visitor: Visitor, request: Request, share_id: str, body: Openness
) -> ShownShare:
    """A link that is stopped opens no table and collects nothing. What it has collected stays."""
    return _shown(app, request, await app.shares.set_open(share_id, body.open, visitor))


@routes.add("DELETE", "/api/shares/{share_id}", status=204)
async def delete_share(app: Services, visitor: Visitor, share_id: str) -> None:
    """Deletes the link, and all that it has collected."""
    await app.shares.delete(share_id, visitor)
    app.players_reports.forget()


@routes.add("DELETE", "/api/shares/{share_id}/games", status=204)
async def delete_collected_games(app: Services, visitor: Visitor, share_id: str) -> None:
    """Deletes all that it has collected. The link stays."""
    await app.shares.delete_games(share_id, visitor)
    app.players_reports.forget()


@routes.add("GET", "/api/shares/{share_id}/qr.svg")
async def share_qr(
    app: Services, visitor: Visitor, request: Request, share_id: str, link: str = ""
) -> Response:
    """The QR code of its first link, or of another of them."""
    links = _links(app, request, (await app.shares.own(share_id, visitor)).id)
    return Response(qr_svg(link if link in links else links[0]).encode(), "image/svg+xml")


@routes.add("GET", "/api/shares/{share_id}/report.html", is_slow=True)
async def read_players_report(app: Services, visitor: Visitor, share_id: str) -> Response:
    """Its games beside the bots', up to the latest."""
    share = await app.shares.own(share_id, visitor)
    page = await app.players_reports.page(share, visitor)
    headers = {"content-security-policy": policy_for(page), "cache-control": "no-store"}
    return Response(page, "text/html", headers=headers)


@routes.add("POST", "/api/shares/{share_id}/rooms", status=201, at=None)
async def make_shared_table(
    app: Services, visitor: Visitor, share_id: str, body: SharedTable
) -> RoomAddress:
    """Makes a room with the link's rules, for anyone who has the link."""
    return await app.shares.make_table(share_id, body, visitor)


@routes.page("/try/{share_id}", at=None)
async def shared_page(app: Services, share_id: str) -> Page:
    game = await app.shares.rules(share_id)
    return Page(
        "sharing/link.html",
        title=_(game.spec.title),
        share=share_id,
        game=game.name,
        players=game.players,
        name=true_name(game),
        rules=urlencode({"players": game.players, "options": json.dumps(game.changed_options)}),
        collected=await can_collect(app.host, share_id),
    )


def _links(app: Services, request: Request, share_id: str) -> list[str]:
    return [f"{address}/try/{share_id}" for address in addresses(app, request)]


def _shown(app: Services, request: Request, share: Share) -> ShownShare:
    return ShownShare(
        **share.model_dump(),
        links=_links(app, request, share.id),
        reachable=bool(app.host.shared_urls()),
        progress=app.players_reports.progress.get(share.id),
    )
