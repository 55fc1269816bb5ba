"""What comes of reading a class list, and its limits."""

from pydantic import BaseModel

from pawlour.engine.refusal import Refusal
from pawlour.i18n import _

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_PUPILS = 500


class Dropped(BaseModel):
    row: int  # From 1, as a spreadsheet counts.
    why: str


class Column(BaseModel):
    column: int  # From 0, and on through a workbook's sheets.
    heading: str
    chosen: bool


class Roster(BaseModel):
    names: list[str]
    dropped: list[Dropped]
    question: str | None  # Why `names` is only a guess.
    columns: list[Column]  # Those that may hold names.


class MatchedRoster(Roster):
    """Each of its own lists runs beside `names`."""

    known: list[int | None]  # Which of the known pupils it is, or None for a newcomer.
    unsure: list[bool]


def too_large() -> Refusal:
    message = _("A class list can be up to {most} MB, packed or unpacked. Save only the names.")
    return Refusal("bad-file", message.format(most=MAX_MEGABYTES))


def too_many() -> Refusal:
    message = _("A class list can have up to {most} pupils. Open one class at a time.")
    return Refusal("bad-file", message.format(most=MAX_PUPILS))


def unreadable() -> Refusal:
    return Refusal(
        "bad-file",
        _("This file cannot be read as a class list. Save it as CSV or xlsx, or paste the names."),
    )
