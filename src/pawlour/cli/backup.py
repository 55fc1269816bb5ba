"""`pawlour backup`: all that a server has stored, as one file."""

from pathlib import Path
from typing import Annotated

import typer

from pawlour.cli.databases import DatabaseOption, chosen, described
from pawlour.i18n import _


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to make.")],
    database: DatabaseOption = None,
) -> None:
    """Save all that a server has stored in one checked file. Games can go on meanwhile."""
    from pawlour.server.storage.backup import back_up

    contents = back_up(chosen(database), file)
    print(_("{file} is saved and checked.").format(file=file), described(contents))
