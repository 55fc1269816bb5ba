"""`pawlour playtest --records`: reading a folder of saved games, and saying what is left out."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import typer

from pawlour.cli.experiments import progress_bar
from pawlour.cli.house_rules import load_game
from pawlour.engine.errors import BadOptions, PawlourError
from pawlour.engine.game import Game
from pawlour.lab.people.comparison import compare
from pawlour.lab.people.folder import Folder, read_folder
from pawlour.lab.people.page import Shown
from pawlour.lab.words import changes_in_words, counted
from pawlour.records.names import tidy

_MOST_NAMED = 5


def read_people(
    path: Path, games: Sequence[str], rule: Sequence[str] | None, others: Mapping[str, object]
) -> Folder:
    """`others` are the flags that cannot go with `--records`, and what each was given."""
    if given := [flag for flag, value in others.items() if value]:
        message = f"The saved games settle the rules and the players, so leave out {given[0]}."
        raise BadOptions(message, "records")
    if len(games) > 1:
        raise BadOptions("With --records, give one game or variant at most.", "records")
    if rule and not games:
        raise BadOptions("Name the game that --rule is for.", "records")
    wanted = load_game(games[0], None, rule) if games else None
    exactly = bool(wanted and (rule or wanted.changed_options or wanted.variant_name))
    with progress_bar("Reading") as progress:
        folder = read_folder(path, wanted, exactly=exactly, progress=progress)
    for why, files in folder.skipped.items():
        typer.echo(f"Left out {len(files)} ({why}):", err=True)
        for name, more in files[:_MOST_NAMED]:
            typer.echo(f"  {tidy(name)}{f': {tidy(more)}' if more else ''}", err=True)
        if len(files) > _MOST_NAMED:
            typer.echo(f"  And {len(files) - _MOST_NAMED} more.", err=True)
    if not folder.games:
        raise PawlourError(f"{path} has no saved game that can be used.")
    used = counted(len(folder.games), "saved game")
    typer.echo(f"Using {used} of {_described(folder.rules)}.", err=True)
    return folder


def compared(folder: Folder, seed: int) -> Shown:
    with progress_bar("Comparing") as progress:
        people = compare(
            folder.games, is_collected=False, left_out=folder.left_out, seed=seed, progress=progress
        )
    return Shown(people)


def _described(rules: Game) -> str:
    changes = changes_in_words(rules.spec, rules.changed_options)
    return f"{rules.spec.title}, with {', '.join(changes) or 'the usual rules'}"
