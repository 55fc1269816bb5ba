"""The one list of games."""

import re
from importlib import import_module

from pawlour.engine.errors import BadOptions, quoted, suggestion
from pawlour.engine.spec import AnySpec
from pawlour.i18n import _

_FOLDERS = [
    "kooky_cats",
    "catowl",
    "cats_back_home",
]

DEFAULT_PLAYERS = 4
SPECS: dict[str, AnySpec] = {
    spec.name: spec
    for spec in (import_module(f"pawlour.games.{folder}.spec").SPEC for folder in _FOLDERS)
}


def _letters(name: object) -> str:
    return re.sub(r"[\s_-]+", "", str(name).lower())


_BY_LETTERS = {_letters(name): spec for spec in SPECS.values() for name in (spec.name, spec.title)}


def is_game(name: object) -> bool:
    return _letters(name) in _BY_LETTERS


def find_spec(name: object) -> AnySpec:
    """The game with this name or title, in any letter case and spacing."""
    if not is_game(name):
        unknown = _("There is no game {name}.").format(name=quoted(name))
        raise BadOptions(f"{unknown} {suggestion(name, SPECS)}", "game")
    return _BY_LETTERS[_letters(name)]
