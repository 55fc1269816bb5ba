"""From a file to short names. Nothing else of a pupil leaves here, in a result or a refusal."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate

from pawlour.app.rosters.entries import Found, pupils_of
from pawlour.app.rosters.files import sheets_of
from pawlour.app.rosters.layout import Layout, layout_of
from pawlour.app.rosters.matching import match_up
from pawlour.app.rosters.people import Pupil
from pawlour.app.rosters.roster import Column, Dropped, MatchedRoster, Roster
from pawlour.app.rosters.short_names import short_names
from pawlour.engine.refusal import Refusal
from pawlour.i18n import N_, _
from pawlour.records.names import tidy

_WHICH_SHEET = N_("More than one sheet has names, and only one was read. Is it the right one?")
_LONGEST_HEADING = 40


def read(
    data: bytes, filename: str = "", column: int | None = None, today: date | None = None
) -> Roster:
    """Raises a `Refusal` if it is too large, is no list, or names nobody."""
    return _read(data, filename, column, today)[0]


def match(
    known: Sequence[str],
    data: bytes,
    filename: str = "",
    column: int | None = None,
    today: date | None = None,
) -> MatchedRoster:
    """As `read`, for a class whose pupils have these short names."""
    roster, pupils = _read(data, filename, column, today)
    matches, unsure = match_up(known, pupils, roster.names)
    return MatchedRoster(**dict(roster), known=matches, unsure=unsure)


def _read(
    data: bytes, filename: str, column: int | None, today: date | None
) -> tuple[Roster, list[Pupil]]:
    sheets, today = sheets_of(data, filename), today or date.today()
    layouts = [layout_of(sheet) for sheet in sheets]
    starts = [0, *accumulate(sheet.width for sheet in sheets)]
    choices = {starts[n] + at: (n, at) for n, each in enumerate(layouts) for at in each.choices}
    usable = [n for n, layout in enumerate(layouts) if layout.blocks]
    if column is not None:
        if column not in choices:
            raise Refusal("bad-file", _("That column does not hold first names. Pick another."))
        number, at = choices[column]
        layouts[number], usable = layout_of(sheets[number], at), [number]
    # A cover sheet has words too, but no headings.
    usable.sort(key=lambda n: layouts[n].headings is None)
    readings = ((n, pupils_of(sheets[n], layouts[n], today)) for n in usable)
    number, found = next(((n, each) for n, each in readings if each.pupils), (0, Found()))
    if not found.pupils:
        raise Refusal(
            "bad-file",
            _("No pupils' first names were found. Put one pupil on each line, and try again."),
        )
    rivals = [n for n in usable if n != number and (layouts[n].headings or len(sheets[n].rows) > 3)]
    question = _WHICH_SHEET if rivals else found.question
    roster = Roster(
        names=short_names(found.pupils),
        dropped=[Dropped(row=row, why=_(why)) for row, why in found.dropped],
        question=_(question) if question else None,
        columns=[
            Column(
                column=each,
                heading=_heading(layouts[n], at, n if len(sheets) > 1 else None),
                chosen=n == number and at in layouts[n].chosen,
            )
            for each, (n, at) in choices.items()
        ],
    )
    return roster, found.pupils


def _heading(layout: Layout, at: int, sheet: int | None) -> str:
    """Sheets go by number, since one may be named after a child."""
    own = tidy(layout.headings[at])[:_LONGEST_HEADING] if layout.headings else ""
    heading = own or _("Column {number}").format(number=at + 1)
    if sheet is None:
        return heading
    return _("Sheet {number}: {heading}").format(number=sheet + 1, heading=heading)
