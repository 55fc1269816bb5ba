"""Who is asking: their browser, their language, and whether they run the server."""

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection

from pawlour.app.access import Visitor
from pawlour.i18n import LANGUAGES
from pawlour.server import cookies
from pawlour.server.addresses import is_loopback
from pawlour.server.config import Config

_SECRET = re.compile(r"[A-Za-z0-9_-]{22,128}")
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1)(:\d+)?")
_OF_PROXIES = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_WANTED_LANGUAGE = re.compile(r"\s*([a-z]+)[^;]*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?")


def secret_of(request: HTTPConnection) -> str | None:
    is_bearer = request.headers.get("authorization", "").lower().startswith("bearer")
    secret = bearer_of(request) if is_bearer else cookies.read(request, cookies.SECRET)
    return secret if is_secret(secret) else None


def bearer_of(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def is_secret(text: str) -> bool:
    return bool(_SECRET.fullmatch(text))


def is_passed_on(request: HTTPConnection) -> bool:
    return any(name.startswith(_OF_PROXIES) for name in request.headers)


def wants_page(request: HTTPConnection) -> bool:
    """Whether a person's browser is opening this address, rather than a script or a program."""
    return "text/html" in request.headers.get("accept", "")


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def is_token(given: str, token: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), token.encode())


def identify(request: HTTPConnection, secret: str, config: Config) -> Visitor:
    address = request.client.host if request.client else ""
    tokens = cookies.operator_tokens(request)
    return Visitor(
        browser=hashlib.sha256(secret.encode()).hexdigest()[:32],
        language=_language_of(request),
        operator=any(is_token(given, config.operator_token) for given in tokens),
        address=address,
        is_local=is_loopback(address),
        is_new=secret_of(request) is None,
        at_home=config.is_family_computer and is_loopback(address) and _is_own_page(request),
    )


def _is_own_page(request: HTTPConnection) -> bool:
    """Not a program, which keeps to what it made, nor anyone whom a proxy has let through."""
    headers = request.headers
    from_page = wants_page(request) or headers.get("x-requested-with") == "pawlour"
    direct = _OWN_HOST.fullmatch(headers.get("host", "")) and not is_passed_on(request)
    return bool(from_page and direct) and "authorization" not in headers


def _language_of(request: HTTPConnection) -> str:
    wishes = request.headers.get("accept-language", "").lower().split(",")[:20]
    weighted = [(m[1], float(m[2] or 1)) for m in map(_WANTED_LANGUAGE.match, wishes) if m]
    accepted = [name for name, weight in sorted(weighted, key=lambda wish: -wish[1]) if weight]
    chosen = [request.query_params.get("lang", ""), cookies.read(request, cookies.LANGUAGE)]
    return next((name for name in chosen + accepted if name in LANGUAGES), "en")
