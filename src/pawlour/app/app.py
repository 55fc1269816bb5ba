"""The whole app: give it a request, or a screen for a room."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlencode

from pawlour.app.classes.lesson_pages import sitting_of
from pawlour.app.host import Host
from pawlour.app.http import Request, Response, cookies_blocked, nothing_here, problem, problem_of
from pawlour.app.pages.rendering import Page, render, see_other, trouble
from pawlour.app.rooms.session import Session
from pawlour.app.routes.table import ROUTES
from pawlour.app.routing import Route
from pawlour.app.services import Services
from pawlour.engine.errors import PawlourError
from pawlour.i18n import _, speaking
from pawlour.table.protocol.screen import Screen

# Marks an address that is being asked for again, now that the browser has been sent a cookie.
_SECOND_TRY = "cookie-sent"


def routes_at(path: str) -> dict[str, tuple[Route, dict[str, str]]]:
    """By method, each with what the path holds."""
    found: dict[str, tuple[Route, dict[str, str]]] = {}
    for route in ROUTES:
        if match := route.pattern.fullmatch(path.rstrip("/") or "/"):
            found.setdefault(route.method, (route, match.groupdict()))
    return found | ({"HEAD": found["GET"]} if "GET" in found else {})


class App(Services):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        host.peers.offer(self._answer_here)

    async def handle(self, request: Request) -> Response:
        routes = routes_at(request.path)
        route, placed = routes.get(request.method, (None, {}))
        with speaking(request.visitor.language):
            if routes and route is None:
                refusal = problem("bad-message", _("This address takes another method."), 405)
                return replace(refusal, headers={"allow": ", ".join(routes)})
            try:
                if route is None:
                    raise nothing_here()
                return await self._answer(route, placed, request)
            except PawlourError as error:
                if route.is_page if route else request.wants_page:
                    return await self._explain(error, request, could_be_hers=route is not None)
                return problem_of(error)

    async def attend(
        self, room_id: str, screen: Screen, receive: Callable[[], Awaitable[bytes | None]]
    ) -> None:
        """At the room's holder, keeps a screen there until it is closed or `receive` gives None."""
        with speaking(screen.language):
            await Session(self.rooms, room_id, screen).run(receive)

    async def _answer(self, route: Route, placed: dict[str, str], request: Request) -> Response:
        route.need(request.visitor)
        if "visitor" in route.types:
            request = replace(request, visitor=await self.devices.recognise(request.visitor))
        thing = route.at(placed, request.visitor) if callable(route.at) else route.at
        if thing is None:
            return await self._run(route, placed, request)
        repeatable = route.is_slow or route.method == "GET"
        return await self.host.peers.at(thing, self._answer_here, request, repeatable=repeatable)

    async def _answer_here(self, request: Request) -> Response:
        return await self._run(*routes_at(request.path)[request.method], request)

    async def _run(self, route: Route, placed: dict[str, str], request: Request) -> Response:
        arguments, visitor = route.arguments(request, placed), request.visitor
        given = {"app": self, "visitor": visitor, "request": request}
        result = await route.handler(
            **arguments, **{n: given[n] for n in given if n in route.types}
        )
        if isinstance(result, Page):
            result.values["sitting"] = await sitting_of(result, visitor, self.host.store, self.play)
            return await self._render(result, request)
        if isinstance(result, Response):
            return result
        if result is None:
            return Response(status=route.status)
        return Response(route.result.dump_json(result), "application/json", route.status)

    async def _render(self, page: Page, request: Request) -> Response:
        """Its settings come with a page, since its scripts need them at once."""
        remembered = {}
        if request.wants_page:
            with suppress(PawlourError):  # It can do without them.
                remembered = await self.settings.of(request.visitor.browser)
        return render(page, self.host.base, self.host.on_device, remembered)

    async def _explain(
        self, error: PawlourError, request: Request, *, could_be_hers: bool
    ) -> Response:
        """Nothing is found for a browser with no cookie: a newcomer, or one that blocks cookies."""
        status, message = problem_of(error).status, str(error)
        if status == 404 and could_be_hers and request.visitor.is_new and request.wants_page:
            if _SECOND_TRY not in request.query:
                again = urlencode({**request.query, _SECOND_TRY: 1})
                return see_other(f"?{again}")
            status, message = 403, cookies_blocked()
        return await self._render(trouble(status, message), request)
