"""The `pawlour` command. Each module here is one command, a function of the same name."""

import io
import os
import re
import sys
from importlib import import_module
from itertools import pairwise
from typing import Any

import typer
from typer.core import TyperCommand, TyperOption

from pawlour._version import VERSION
from pawlour.engine.errors import PawlourError
from pawlour.i18n import _, speaking, terminal_language

COMMANDS = [
    "serve",
    "play",
    "rules",
    "replay",
    "playtest",
    "balance",
    "tournament",
    "dataset",
    "print",
    "site",
    "new",
    "check",
    "backup",
    "restore",
]
DEFAULT_COMMAND = "serve"
# Their flags can come from variables, such as PAWLOUR_DATABASE.
SERVER_COMMANDS = ("serve", "backup", "restore")
# A designer's tools are not translated, and half a translation would read worse than none.
ENGLISH_COMMANDS = ("playtest", "balance", "tournament", "dataset", "new", "check")
_STRAY_ADDRESS = re.compile(r"(?!--database=)(-[\w-]+=)?postgres(ql)?(\+\w+)?:/", re.IGNORECASE)


class _ServerCommand(TyperCommand):
    def __init__(self, *given: Any, **named: Any) -> None:
        """With a mere prefix for them, an error would name the flag and not the variable."""
        super().__init__(*given, **named)
        for flag in self.params:
            if isinstance(flag, TyperOption):
                flag.envvar = f"PAWLOUR_{flag.name}".upper()


def build_app(names: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_about)
    for name in names:
        command = getattr(import_module(f"{__name__}.{name}"), name)
        app.command(name, cls=_ServerCommand if name in SERVER_COMMANDS else None)(command)
    return app


def _about() -> None:
    """Play, study and print Kooky Cats, Catowl and Cats Back Home. With no command: serve."""


def _refuse_stray_address(arguments: list[str]) -> None:
    """Any other error would repeat it, with its password."""
    for before, argument in pairwise(["", *arguments]):
        if _STRAY_ADDRESS.match(argument) and before != "--database":
            raise PawlourError(_("A database's address goes after --database."))


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An ASCII terminal cannot show every name.
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        typer.echo(f"pawlour {VERSION}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, DEFAULT_COMMAND)
    # Loading only the command that was asked for keeps the others' libraries out of its start.
    app = build_app(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    try:
        with speaking("en" if arguments[0] in ENGLISH_COMMANDS else terminal_language()):
            _refuse_stray_address(arguments)
            app(arguments, prog_name="pawlour")
    except PawlourError as error:
        typer.echo(f"pawlour: {error}", err=True)
        sys.exit(2)
    except BrokenPipeError:
        # As after `| head`. Python would complain again when it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
