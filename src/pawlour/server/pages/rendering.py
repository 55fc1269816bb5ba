"""Filling the templates, in the visitor's language."""

from collections.abc import Awaitable, Callable, Coroutine
from datetime import UTC, datetime
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute
from jinja2 import Environment, FileSystemLoader

from pawlour.engine.errors import PawlourError
from pawlour.i18n import LANGUAGES, _, current_language, ngettext, pgettext
from pawlour.server.errors import problem, status_of
from pawlour.server.pages.assets import WEB


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


_templates = Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(_=_, ngettext=ngettext, pgettext=pgettext, languages=LANGUAGES)
_templates.filters["moment"] = _moment


def render(template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    page = _templates.get_template(template).render(language=current_language(), **values)
    return HTMLResponse(page, status)


def _trouble(status: int, message: str) -> Response:
    return render("trouble.html", status, title=_("Oh, whiskers!"), message=message)


async def not_found(request: Request, error: Exception) -> Response:
    """A page for a person who mistyped an address, and JSON for a program."""
    message = _("There is nothing at this address.")
    if "text/html" in request.headers.get("accept", ""):
        return _trouble(404, message)
    return problem("not-found", message)


class PageRoute(APIRoute):
    """A route whose refusals are pages too, rather than JSON."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle: Callable[[Request], Awaitable[Response]] = super().get_route_handler()

        async def handle_or_explain(request: Request) -> Response:
            try:
                return await handle(request)
            except PawlourError as error:
                return _trouble(status_of(error), str(error))

        return handle_or_explain
