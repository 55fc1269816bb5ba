"""`pawlour restore`: fills an empty database from a backup."""

from pathlib import Path
from typing import Annotated

import typer

from pawlour.cli.databases import DatabaseOption, chosen, described
from pawlour.i18n import _


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `pawlour backup` made.")],
    database: DatabaseOption = None,
) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup."""
    from pawlour.server.storage import backup

    contents = backup.restore(file, chosen(database))
    print(_("{file} is restored.").format(file=file), described(contents))
