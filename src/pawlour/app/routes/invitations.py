"""A code as it is shown: with its links, and their QR codes."""

from pydantic import BaseModel

from pawlour.app.codes import Kind
from pawlour.app.http import Request, nothing_here
from pawlour.app.pages.qr import qr_svg
from pawlour.app.services import Services


class Link(BaseModel):
    url: str
    qr: str  # As SVG.


class Invitation(BaseModel):
    code: str
    seconds: int
    links: list[Link]  # The likeliest to work is first.
    reachable: bool  # By another device.


def addresses(app: Services, request: Request) -> list[str]:
    """At which the app is found, the likeliest to work from another device first."""
    return app.host.shared_urls() or [request.origin + app.host.base]


def invitation(app: Services, request: Request, page: str, kind: Kind, code: str) -> Invitation:
    urls = [f"{address}{page}/{code}" for address in addresses(app, request)]
    return Invitation(
        code=code,
        seconds=kind.seconds or 0,
        links=[Link(url=url, qr=qr_svg(url)) for url in urls],
        reachable=bool(app.host.shared_urls()),
    )


def need_server(app: Services) -> None:
    if app.host.on_device:
        raise nothing_here()
