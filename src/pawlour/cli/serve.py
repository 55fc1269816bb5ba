"""`pawlour serve`: the game server."""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

import typer

from pawlour.engine.errors import PawlourError
from pawlour.i18n import _


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="A SQLAlchemy URL, or the path of a SQLite file.",
            show_default="in your data folder",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that people use, behind a reverse proxy."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Start the game server, and open it in the browser."""
    # Imported here so that `pawlour --help` does not wait for the web libraries.
    from platformdirs import user_data_path

    from pawlour.server import addresses, runner
    from pawlour.server.app import create_app
    from pawlour.server.config import Config
    from pawlour.server.storage.database import migrate_apart

    public_url = _checked(public_url)
    host = (host or "").strip().strip("[]") or ("0.0.0.0" if lan else "127.0.0.1")
    with runner.listen(host, port) as listener:
        config = Config(
            database=database or str(user_data_path("pawlour", appauthor=False) / "pawlour.db"),
            host=host,
            port=listener.getsockname()[1],
            public_url=public_url,
        )
        migrate_apart(config.database)
        server = runner.make_server(create_app(config))
        address = f"{addresses.own_url(config)}/?operator={config.operator_token}"
        print(_("Pawlour is ready at {address}").format(address=address))
        if shared := addresses.shared_url(config):
            print(_("Others can join at {address}").format(address=f"{shared}/join"))
        elif lan:
            print(_("No network was found, so only this computer can play."))
        else:
            print(_("To let phones join, start it with --lan."))
        print(_("Press Ctrl-C to stop. Every move is saved."), flush=True)
        if not no_browser:
            threading.Thread(target=_open, args=[address], daemon=True).start()
        runner.tune_process()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _open(address: str) -> None:
    with suppress(webbrowser.Error):
        # With no desktop, this would be a text browser, which would take over the terminal.
        if webbrowser.get().name not in ("www-browser", "links", "elinks", "lynx", "w3m"):
            webbrowser.open(address)


def _checked(public_url: str | None) -> str | None:
    if public_url is None:
        return None
    with suppress(ValueError):
        url = urlsplit(public_url.strip().rstrip("/"))
        if url.scheme in ("http", "https") and url.hostname and not any(url[2:]):
            return url.geturl()
    raise PawlourError(_("--public-url is an address with no path, such as https://cats.example."))
