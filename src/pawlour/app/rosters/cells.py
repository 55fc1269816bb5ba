"""The name in a cell, apart from the numbering, notes and addresses that come with it."""

import html
import re
import unicodedata
from dataclasses import dataclass

from pawlour.app.rosters.common_names import is_given
from pawlour.app.rosters.words import fold
from pawlour.records.names import tidy

_MARKUP = re.compile(r"<[^<>]*>|[^\s,;]+@\S+|https?://\S+")
_NUMBERING = re.compile(r"^(?:[\W_]*\d+[ºª°]?(?![^\W\d_]\d)|[a-z][.)](?= )|\[x\]|o(?= [A-Z]))")
_ASIDE = re.compile(
    r"""\(([^()]*)\)?|\[([^\]]*)\]|["“«]([^"”»]+)["”»]|(?<!\S)['‘](\w+)['’](?!\S)"""
)
_TAIL = re.compile(r"\s[-–—/]+\s|[–—:;=|]|\d")
_NOTHING = re.compile(r"n a|none|null|nan|tbc|unknown|ninguno|same|true|false|yes|no|x+")


@dataclass(frozen=True)
class Cell:
    name: str = ""
    nickname: str = ""
    notes: tuple[str, ...] = ()


def read(text: str) -> Cell:
    if text.startswith(("#", "=", "```")) and not re.match(r'#\s?\d|="', text):
        return Cell()  # A comment, a formula or a spreadsheet's error.
    text = _MARKUP.sub(" ", html.unescape(text))
    text = "".join(" " if unicodedata.category(c) == "So" else c for c in text)
    text = tidy(unicodedata.normalize("NFKC", text))
    text = _NUMBERING.sub("", re.sub(r'^=?"([^"]*)"$', r"\1", text)).lstrip(" .-–—:)")
    nickname, notes = "", []
    for aside in _ASIDE.finditer(text):
        notes.append(note := (aside[aside.lastindex or 0]).strip())
        is_inside = text[aside.end() :].strip()[:1].isalpha()
        looks_like_one = is_inside or aside[0][0] not in "([" or is_given(note)
        if re.fullmatch(r"[^\W\d]+(-[^\W\d]+)?", note) and note.istitle():
            nickname = note if looks_like_one or fold(note)[:2] == fold(text)[:2] else nickname
    text = _ASIDE.sub(" ", text)
    if tail := _TAIL.search(text):
        notes.append(text[tail.start() :])
        text = text[: tail.start()]
        if tail[0].isdigit():  # Letters that touch a digit are a code or a password.
            text = re.sub(r"\S+$", "", text)
    kept = (c if unicodedata.category(c)[0] in "LM" or c in "-'’.,\u200c" else " " for c in text)
    words = [word for word in "".join(kept).replace(",", " , ").split() if _counts(word)]
    name = " ".join(words).strip("-'’, ").replace(" ,", ",")
    return Cell("" if _NOTHING.fullmatch(fold(name)) else name, nickname, tuple(notes))


def _counts(word: str) -> bool:
    return word == "," or any(map(str.isalpha, word))
