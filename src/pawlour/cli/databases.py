"""How a command is told which database to use."""

from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from pawlour.i18n import _

if TYPE_CHECKING:
    from pawlour.server.storage.backup import Contents

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="FILE|URL",
        help="A SQLite file, or postgresql://user:password@host/name.",
        show_default="in your data folder",
    ),
]


def chosen(database: str | None) -> str:
    return database or str(user_data_path("pawlour", appauthor=False) / "pawlour.db")


def described(contents: "Contents") -> str:
    message = _("Players: {players}. Rooms: {rooms}. Finished games: {games}.")
    return message.format(**{name: f"{count:,}" for name, count in contents._asdict().items()})
