"""Handing a document to Typst. All text travels as JSON data, so none of it is ever markup."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import typst

from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.i18n import _, current_language
from pawlour.printing.fonts import BODY, HEADING, typefaces_for
from pawlour.printing.sheet import FOOTER, MARGIN, Pictures, Point, Sheet

_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Document:
    data: Json
    font_folders: list[Path]
    warnings: list[str]

    def pdf(self) -> bytes:
        return self._compile("pdf", None)[0]

    def pngs(self, pixels_per_mm: float) -> list[bytes]:
        return self._compile("png", pixels_per_mm * 25.4)

    def _compile(self, kind: Literal["pdf", "png"], ppi: float | None) -> list[bytes]:
        made: bytes | list[bytes] = typst.compile(
            _TEMPLATES / "box.typ",
            font_paths=typst.Fonts(False, False, list(self.font_folders)),
            format=kind,
            ppi=ppi,
            sys_inputs={"data": json.dumps(self.data)},
        )
        return made if isinstance(made, list) else [made]


def document(
    game: Game,
    page: Point,
    sheets: Sequence[Sheet],
    pictures: Pictures,
    *,
    booklet: Json | None = None,
    listings: Sequence[Json] = (),
    duplex: bool = False,
    bare: bool = False,
) -> Document:
    """`duplex` starts each part on a new sheet of paper, and `bare` leaves the footers out."""
    faces = typefaces_for(game.variant_name or "")
    name = "".join("?" if each in faces.missing else each for each in game.variant_name or "")
    data = {
        "title": _(game.spec.title),
        "variant": name,
        "language": current_language(),
        "fonts": {"body": [BODY, *faces.fallbacks], "heading": [HEADING, BODY, *faces.fallbacks]},
        "page": page,
        "margin": MARGIN,
        "footer": FOOTER,
        "duplex": duplex,
        "bare": bare,
        "booklet": booklet,
        "listings": listings,
        "sheets": [vars(sheet) for sheet in sheets],
        "pictures": pictures.all(),
    }
    warnings = []
    if faces.missing:
        codes = " ".join(f"{each} (U+{ord(each):04X})" for each in faces.missing[:10])
        message = _("No font has these characters of the variant's name, so “?” is printed: {list}")
        warnings.append(message.format(list=codes))
    return Document(data, faces.folders, warnings)
