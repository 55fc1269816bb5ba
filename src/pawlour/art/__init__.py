"""Every picture as SVG, for screen and paper alike.

Each folder here has a `PICTURES` table from a picture's name to the function that draws it. A
game's folder is named after the game; `common` holds the avatars and icons.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules


@cache
def folders() -> tuple[str, ...]:
    return tuple(found.name.replace("_", "-") for found in iter_modules(__path__) if found.ispkg)


def pictures(folder: str) -> Mapping[str, Callable[[], str]]:
    if folder not in folders():
        raise KeyError(folder)
    module = import_module(f"{__name__}.{folder.replace('-', '_')}")
    table: Mapping[str, Callable[[], str]] = module.PICTURES
    return table


@cache
def picture(key: str) -> str:
    """The SVG document for a key such as `kooky-cats/catnap`. Raises KeyError if there is none."""
    folder, _, name = key.partition("/")
    return pictures(folder)[name]()
