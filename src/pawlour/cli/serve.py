"""`pawlour serve`: the game server."""

import os
import re
import threading
import webbrowser
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated
from urllib.parse import SplitResult, urlsplit

import typer

from pawlour.bots.own import OwnBot
from pawlour.cli.databases import DatabaseOption, chosen
from pawlour.cli.house_rules import GameFilesOption
from pawlour.engine.arguments import expanded
from pawlour.engine.errors import PawlourError
from pawlour.i18n import _
from pawlour.server import logs

if TYPE_CHECKING:
    from pawlour.server.config import Config


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that people use, behind a reverse proxy."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    game: GameFilesOption = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:CLASS", help="Offer your own bot. Repeat for more."),
    ] = None,
    processes: Annotated[
        int, typer.Option(min=1, max=64, help="How many servers share the port. Needs PostgreSQL.")
    ] = 1,
    max_players: Annotated[
        int, typer.Option(min=1000, max=10**8, help="Players and pupils that it may remember.")
    ] = 100_000,
    operator_token: Annotated[
        str | None, typer.Option(metavar="TOKEN", help="Your own, which is then not printed.")
    ] = None,
    metrics_token: Annotated[
        str | None, typer.Option(metavar="TOKEN", help="Lets another machine read /metrics.")
    ] = None,
    log_format: Annotated[
        logs.LogFormat, typer.Option(case_sensitive=False, help="For all that it says.")
    ] = logs.LogFormat.TEXT,
) -> None:
    """Start the game server, and open it in the browser."""
    # Imported here so that `pawlour --help` does not wait for the web libraries.
    from pawlour.app.limits import Limits
    from pawlour.server.addresses import own_url
    from pawlour.server.config import Config
    from pawlour.server.listening import listen
    from pawlour.server.processes import sharing_metrics
    from pawlour.server.serving import prepared, serve_on
    from pawlour.server.storage.location import Location
    from pawlour.server.storage.server_lock import sole_use

    logs.set_up(log_format)
    is_shared = Location.read(database := chosen(database)).is_postgres
    if processes > 1 and not (is_shared and hasattr(os, "fork")):
        raise PawlourError(_("--processes needs Linux or macOS, and --database postgresql://..."))
    config = Config(
        database,
        host=(host or "").strip().strip("[]") or ("0.0.0.0" if lan else "127.0.0.1"),
        public_url=_checked(public_url),
        is_family_computer=not (public_url or host or is_shared),
        game_files=tuple(map(expanded, game or ())),
        own_bots=tuple(map(OwnBot, dict.fromkeys(bot or ()))),
        metrics_token=_token("--metrics-token", metrics_token),
        limits=Limits.for_players(max_players),
    )
    operator_token = _token("--operator-token", operator_token)
    for own in config.own_bots:
        own.check()
        if processes > 1:
            own.stop()  # Each server starts its own.
    with sole_use(database) as leave_address, sharing_metrics(processes), ExitStack() as opened:
        listen(config.host, port).close()  # If it is taken, the database is left as it is.
        config = prepared(config, operator_token, processes)
        listener = opened.enter_context(listen(config.host, port))
        config = replace(config, port=listener.getsockname()[1])
        leave_address(own_url(config))
        address = f"{own_url(config)}/?operator={config.operator_token}"

        def greet() -> None:
            shown = f"{own_url(config)}/" if operator_token else address
            logs.say(_("Pawlour is ready at {address}").format(address=shown), *_advice(config))
            if not no_browser:
                threading.Thread(target=_open, args=[address], daemon=True).start()

        serve_on(listener, config, processes, greet)


def _advice(config: "Config") -> list[str]:
    from pawlour.server.invitation import invitation

    return [*invitation(config), _("Press Ctrl-C to stop. Every move is saved.")]


def _token(flag: str, token: str | None) -> str | None:
    from pawlour.server.visitor import is_secret

    if token is not None and not is_secret(token := token.strip()):
        message = _("{flag} takes 22 to 128 letters, digits, dashes and underscores.")
        raise PawlourError(message.format(flag=flag))
    return token


def _open(address: str) -> None:
    with suppress(webbrowser.Error):
        # With no desktop, this would be a text browser, which would take over the terminal.
        if webbrowser.get().name not in ("www-browser", "links", "elinks", "lynx", "w3m"):
            webbrowser.open(address)


def _is_plain(url: SplitResult) -> bool:
    return (
        not url.query
        and not url.fragment
        and bool(re.fullmatch(r"(/[\w~-][\w.~-]*)*", url.path, re.ASCII))
    )


def _checked(public_url: str | None) -> str | None:
    if public_url is None:
        return None
    with suppress(ValueError):
        url = urlsplit(public_url.strip().rstrip("/"))
        if url.scheme in ("http", "https") and url.hostname and _is_plain(url):
            return url.geturl()
    raise PawlourError(
        _("--public-url is an address such as https://cats.example or https://school.example/cats.")
    )
