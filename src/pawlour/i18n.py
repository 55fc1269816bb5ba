"""Players' text in their own language, from the gettext catalogues in `locale/`."""

import gettext
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path

LANGUAGES = {"en": "English", "es": "Español"}
CATALOGUES = Path(__file__).parent / "locale"

_folders = [CATALOGUES]
_language: ContextVar[str] = ContextVar("language", default="en")
_UNCHANGED = nullcontext()


def add_catalogues(folder: Path) -> None:
    """For a game's own, which has a folder for each language."""
    if folder not in _folders:
        # The shared one stays first. No wording may depend on which game was loaded when.
        _folders[1:] = sorted([*_folders[1:], folder])
        translations.cache_clear()
        _translated.cache_clear()


def catalogue_files(language: str) -> list[Path]:
    return [path for folder in _folders for path in sorted((folder / language).glob("*.po"))]


@cache
def translations(language: str) -> gettext.NullTranslations:
    merged = gettext.NullTranslations()
    for path in catalogue_files(language):
        merged.add_fallback(gettext.GNUTranslations(io.BytesIO(_compiled(path, language))))
    return merged


@cache
def _compiled(path: Path, language: str) -> bytes:
    """On first use, so that installing needs no build step."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with path.open("rb") as source:
        write_mo(compiled, read_po(source, locale=language))
    return compiled.getvalue()


def current_language() -> str:
    return _language.get()


def terminal_language() -> str:
    """The first language that Pawlour has, of those that the environment asks for."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wishes = (next(filter(None, settings), "") or _windows_language()).lower().split(":")
    codes = (re.split(r"[-_.@]", wish.strip())[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def _windows_language() -> str:
    """Windows sets none of those variables."""
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def speaking(language: str) -> AbstractContextManager[None]:
    """Translate into `language` within this block, in this thread or task only."""
    # A server asks this for each screen at each move, and seldom for another language.
    return _UNCHANGED if language == _language.get() else _switched_to(language)


@contextmanager
def _switched_to(language: str) -> Iterator[None]:
    token = _language.set(language if language in LANGUAGES else "en")
    try:
        yield
    finally:
        _language.reset(token)


def _(message: str) -> str:
    return _translated(_language.get(), message)


@lru_cache(maxsize=4096)
def _translated(language: str, message: str) -> str:
    # To gettext, the empty message is the catalogue's header.
    return message and translations(language).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return translations(_language.get()).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return translations(_language.get()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for the catalogues; `_` translates it where it is shown."""
    return message
