"""What every request passes through: Host and Origin checks, identity, limits and headers."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pawlour.app import http
from pawlour.app.access import Visitor
from pawlour.app.app import routes_at
from pawlour.app.routing import MAX_BODY_BYTES
from pawlour.engine.refusal import Code
from pawlour.i18n import LANGUAGES, _, speaking
from pawlour.server import cookies, visitor
from pawlour.server.addresses import as_ip, own_names
from pawlour.server.config import Config

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")
# Safari before 15.4 does not count a WebSocket as 'self', so the host is spelled out.
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; "
    "connect-src 'self' {sockets}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


class Guard:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self.app = app
        self.config = config
        self.names = own_names(config)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        # A proxy may pass the base on, or take it off.
        if (base := self.config.base) and f"{scope['path']}/".startswith(f"{base}/"):
            scope["path"] = scope["path"].removeprefix(base) or "/"
        request = HTTPConnection(scope)
        known_secret = visitor.secret_of(request)
        secret = known_secret or visitor.new_secret()
        who = scope["visitor"] = visitor.identify(request, secret, self.config)
        with speaking(who.language):
            if refusal := self._refusal(request, known_secret):
                await refusal(scope, receive, send)
            elif scope["type"] == "websocket":
                del request  # A socket lives long, and there may be thousands.
                await self.app(scope, receive, send)
            else:
                due = self._cookies_due(request, who, secret, is_new=known_secret is None)
                send = _with_headers(send, request, base, due)
                app = (
                    _lacks_cookie(request, known_secret)
                    or self._operator_welcome(request)
                    or self.app
                )
                await app(scope, _limited(receive, _body_limit(request)), send)

    def _refusal(self, request: HTTPConnection, secret: str | None) -> Response | None:
        headers = request.headers
        host = _HOST.fullmatch(headers.get("host", "").lower())
        # A hostile site can point its own name at this machine, but not a numeric address.
        if not host or not ((name := host[1] or host[2]).rstrip(".") in self.names or as_ip(name)):
            message = _("This server does not answer to that name. Start it with --public-url.")
            return problem("not-allowed", message, 400)
        if request.scope.get("method") not in ("GET", "HEAD") and "origin" in headers:
            own = (f"http://{host[0]}", f"https://{host[0]}", self._public_origin())
            if headers["origin"].lower() not in own:
                return problem("not-allowed", _("Requests from other sites are refused."))
        if secret is None and headers.get("authorization", "").lower().startswith("bearer"):
            return problem("bad-message", _("A secret has 22 to 128 URL-safe characters."), 401)
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length) > _body_limit(request):
            return problem("limit", http.too_large(_body_limit(request)), 413)
        return None

    def _public_origin(self) -> str | None:
        url = self.config.public_url
        return "{}://{}".format(*urlsplit(url.lower())) if url else None

    def _operator_welcome(self, request: HTTPConnection) -> Response | None:
        """Moves the token from the address, where others would see it, into a cookie."""
        token = request.query_params.get("operator")
        if token is None or request.scope["method"] != "GET":
            return None
        url = request.url.remove_query_params("operator")
        path = f"{self.config.base}/" + url.path.lstrip("/\\")
        response = RedirectResponse(f"{path}?{url.query}" if url.query else path, 303)
        if visitor.is_token(token, self.config.operator_token):
            tokens = cookies.with_operator_token(request, token)
            for header in cookies.headers(request, self.config.base, cookies.OPERATOR, tokens):
                response.headers.append("set-cookie", header)
        return response

    def _cookies_due(
        self, request: HTTPConnection, who: Visitor, secret: str, *, is_new: bool
    ) -> dict[str, str]:
        """Each page puts off the day when the cookies run out."""
        held = {}
        if is_new or "authorization" not in request.headers:
            held[cookies.SECRET] = secret
        if (language := cookies.read(request, cookies.LANGUAGE)) in LANGUAGES:
            held[cookies.LANGUAGE] = language
        if who.operator:
            token = self.config.operator_token
            held[cookies.OPERATOR] = cookies.with_operator_token(request, token)
        if is_new or request.scope["path"] == "/" or visitor.wants_page(request):
            return held
        return {name: held[name] for name in held if cookies.has_lapsed(request, name)}


def as_response(answer: http.Response) -> Response:
    return Response(answer.body, answer.status, answer.headers, answer.media_type)


def problem(code: Code, message: str, status: int | None = None) -> Response:
    return as_response(http.problem(code, message, status))


def _lacks_cookie(request: HTTPConnection, secret: str | None) -> Response | None:
    """A page came with the cookie. Without it, what the page made could never be found again."""
    if secret is None and request.headers.get("x-requested-with") == "pawlour":
        return problem("not-allowed", http.cookies_blocked(), 428)
    return None


def _with_headers(send: Send, request: HTTPConnection, base: str, due: dict[str, str]) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            host = request.headers["host"]
            sockets = "" if host.startswith("[") else f"ws://{host} wss://{host}"
            headers.setdefault("content-security-policy", _POLICY.format(sockets=sockets))
            headers.setdefault("x-content-type-options", "nosniff")
            headers.setdefault("referrer-policy", "same-origin")
            headers.setdefault("cache-control", "no-store")
            already = {header.partition("=")[0] for header in headers.getlist("set-cookie")}
            for name in due.keys() - already:
                for header in cookies.headers(request, base, name, due[name]):
                    headers.append("set-cookie", header)
        await send(message)

    return send_with_headers


def _body_limit(request: HTTPConnection) -> int:
    method = request.scope.get("method", "GET")
    found = routes_at(request.scope["path"]).get(method) if method != "GET" else None
    return found[0].max_body if found else MAX_BODY_BYTES


def _limited(receive: Receive, limit: int) -> Receive:
    """For a body that does not declare its length."""
    received = 0

    async def receive_within_limit() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise HTTPException(413, http.too_large(limit))
        return message

    return receive_within_limit
