"""The sheets of an xlsx file, which may be far larger than it looks."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Any

from openpyxl import load_workbook

from pawlour.app.rosters.roster import MAX_BYTES, too_large, too_many, unreadable
from pawlour.app.rosters.sheet import MAX_ROWS, Sheet, rows_of
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _

# A sheet may claim a million rows and thousands of columns. No list begins beyond these.
_LAST_ROW = 2 * MAX_ROWS
_LAST_COLUMN = 256
_MOST_SHEETS = 50

# Its warnings quote cells, and would reach the log.
warnings.filterwarnings("ignore", module="openpyxl")


class _Rationed(io.BytesIO):
    """Many sheets can name the same part, and so have it parsed again and again."""

    left = 4 * MAX_BYTES

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.left -= len(data)
        if self.left < 0:
            raise too_large()
        return data


def sheets_of(data: bytes) -> list[Sheet]:
    """Those that are not hidden."""
    try:
        book = load_workbook(_unpacked(data), read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(shown) > _MOST_SHEETS:
            message = _("A workbook can have up to {most} sheets. Save only the class's own.")
            raise Refusal("bad-file", message.format(most=_MOST_SHEETS))
        sheets = [Sheet(rows_of(_lines(sheet))) for sheet in shown]
    except Refusal:
        raise
    except Exception:  # A damaged file raises nearly anything, and the message may quote it.
        raise unreadable() from None
    if sum(len(sheet.rows) for sheet in sheets) > MAX_ROWS:
        raise too_many()
    return sheets


def _unpacked(data: bytes) -> io.BytesIO:
    """The archive with nothing compressed, so that no part can be larger than it says."""
    plain = _Rationed()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(plain, "w") as copy:
        parts = {part.filename: part for part in packed.infolist()}
        if sum(part.file_size for part in parts.values()) > MAX_BYTES:
            raise too_large()
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise unreadable()
            with packed.open(part) as file:
                content = file.read(part.file_size)
            # Entities can multiply, in UTF-16 too, and no spreadsheet declares any.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise unreadable()
            copy.writestr(name, content)
    return plain


def _lines(sheet: Any) -> Iterator[list[str]]:
    for values in sheet.iter_rows(max_row=_LAST_ROW, max_col=_LAST_COLUMN, values_only=True):
        if values.count(None) == len(values):
            yield []
        else:
            last = max(at for at, value in enumerate(values) if value is not None)
            yield [_text(value) for value in values[: last + 1]]


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return "" if value is None else str(value)
