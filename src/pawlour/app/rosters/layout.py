"""Where a sheet's names are: by its headings, or else by what its columns look like."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from pawlour.app.rosters import cells, not_pupils
from pawlour.app.rosters.common_names import is_given, lean
from pawlour.app.rosters.headings import NAMES, WHOLE_NAMES, Holds, holds, known_headings
from pawlour.app.rosters.people import parts
from pawlour.app.rosters.sheet import Row, Sheet
from pawlour.app.rosters.words import fold
from pawlour.i18n import N_

_TWO_COLUMNS = N_("More than one column could hold the pupils' first names. Is this the right one?")
_NO_HEADINGS = N_(
    "No heading says which column holds first names and which surnames. Is this the right one?"
)
_SIDE_BY_SIDE = N_("Names seem to be side by side, so all were read. Or is only one column pupils?")

_SAMPLED_ROWS = 40
_SAMPLED_COLUMNS = 60
# By how much one column must look more like given names than the next, from -1 to 1.
_CLEAR_LEAD = 0.3

Fields = dict[Holds, int]


@dataclass(frozen=True)
class Layout:
    # One for each pupil in a row.
    blocks: list[Fields] = field(default_factory=list)
    headings: Row | None = None
    choices: list[int] = field(default_factory=list)
    question: str | None = None
    is_guessed: bool = False
    is_picked: bool = False

    @property
    def chosen(self) -> set[int]:
        return {block[each] for block in self.blocks for each in read_from(block)}


def layout_of(sheet: Sheet, picked: int | None = None) -> Layout:
    headings = _heading_row(sheet.rows[:_SAMPLED_ROWS])
    rows = [row for row in sheet.rows if not headings or row.number > headings.number]
    rows = rows[:_SAMPLED_ROWS]
    meanings = [holds(cell) for cell in headings.cells] if headings else []
    if headings and _spans_columns(headings, meanings, rows):
        meanings = [None if meaning in WHOLE_NAMES else meaning for meaning in meanings]
    if headings and any(meaning in NAMES for meaning in meanings):
        layout = by_headings(headings, rows)
    else:
        layout = replace(_by_looks(rows, meanings, sheet.is_typed), is_guessed=True)
    layout = replace(layout, headings=headings)
    if picked is None:
        return layout
    return replace(_with_picked(layout, picked, rows), is_picked=True)


def by_headings(headings: Row, rows: Sequence[Row]) -> Layout:
    meanings = [holds(cell) for cell in headings.cells]
    named = [at for at, meaning in enumerate(meanings) if meaning in NAMES]
    used = [at for at in named if any(cells.read(row[at]).name for row in rows)] or named
    fields = _fields(
        [None if at in named and at not in used else m for at, m in enumerate(meanings)]
    )
    choices = sorted({*used, *_name_columns(rows, meanings)})
    main = read_from(fields)[0]
    rivals = [at for at in used if meanings[at] is main]
    titles = {fold(headings[at]) for at in rivals}
    are_alike = len(titles) == 1 or titles in ({"boys", "girls"}, {"ninos", "ninas"})
    if len(rivals) > 1 and are_alike and main in WHOLE_NAMES and Holds.SURNAME not in fields:
        return Layout([{main: at} for at in rivals], headings, choices, _SIDE_BY_SIDE)
    return Layout([fields], headings, choices, _TWO_COLUMNS if len(rivals) > 1 else None)


def read_from(fields: Fields) -> list[Holds]:
    """The column that names come from, and that of preferred names."""
    order = (Holds.NAME, *NAMES) if Holds.SURNAME in fields and Holds.GIVEN not in fields else NAMES
    found = [each for each in order if each in fields]
    return found[:1] + [each for each in found[1:] if each is Holds.PREFERRED]


def _spans_columns(headings: Row, meanings: Sequence[Holds | None], rows: Sequence[Row]) -> bool:
    """Whether one "Name" stands over both surnames and first names."""
    named = [at for at, meaning in enumerate(meanings) if meaning in (*NAMES, Holds.SURNAME)]
    if len(named) != 1 or meanings[at := named[0]] not in (Holds.NAME, Holds.WHOLE):
        return False
    columns = _name_columns(rows, [])
    is_beside = at + 1 in columns or (len(headings.filled) == 1 and set(columns) - {at})
    return bool(is_beside and not headings[at + 1] and not _are_whole(columns.get(at, [""])))


def _fields(meanings: Sequence[Holds | None]) -> Fields:
    return {meaning: at for at, meaning in reversed(list(enumerate(meanings))) if meaning}


def _heading_row(rows: Sequence[Row]) -> Row | None:
    best, most, pupils = None, 0, 0
    for at, row in enumerate(rows):
        count = known_headings(row.cells)
        # "Student" may be a role in every row, and "Pupils: 28" is no heading.
        own = [
            cell
            for column, cell in enumerate(row.cells[:_SAMPLED_COLUMNS])
            if holds(cell) in (*NAMES, Holds.SURNAME)
            and not (cell.endswith(":") and row[column + 1] and not holds(row[column + 1]))
            and not any(other[column] == cell and other.cells != row.cells for other in rows[at:])
        ]
        is_pupil = any(is_given(cells.read(cell).name) for cell in row.filled[:5])
        is_label = count == 1 and len(row.filled) == 2 and row.filled[1].isdigit()
        if count > most and (own or count > 1) and not is_label and not (is_pupil and count < 3):
            best, most = row, count
        pupils += is_pupil and not any(map(not_pupils.by_role, row.filled[:2]))
        if pupils > (0 if best else 1):
            break
    return best


def _name_columns(rows: Sequence[Row], meanings: Sequence[Holds | None]) -> dict[int, list[str]]:
    """Those with no known heading that mostly hold names, and hardly the same one."""
    width = max((len(row.cells) for row in rows), default=0)
    found = {}
    for at in range(min(width, _SAMPLED_COLUMNS)):
        if at < len(meanings) and meanings[at]:
            continue
        filled = [row[at] for row in rows if row[at]]
        read = [cells.read(cell).name for cell in filled]
        names = [name for name in read if len(name) > 1 or name > "\u2e80"]
        names = [name for name in names if not not_pupils.by_name(name)]
        is_varied = 2 * len(set(map(fold, names))) > len(names) or any(map(is_given, names))
        if names and (width == 1 or (is_varied and 2 * len(names) >= len(filled))):
            found[at] = names
    return found


def _by_looks(rows: Sequence[Row], meanings: Sequence[Holds | None], is_typed: bool) -> Layout:
    if 2 * len(wide := [row for row in rows if len(row.filled) > 1]) > len(rows):
        rows = wide  # The others are titles, or typed in another way.
    columns, known = _name_columns(rows, meanings), _fields(meanings)
    choices = list(columns)
    if not columns:
        return Layout()
    fullest = max(map(len, columns.values()))
    full = [at for at, names in columns.items() if 2 * len(names) >= fullest]
    if Holds.SURNAME in known or len(full) == 1:
        best = max(full, key=lambda at: _givenness(columns[at]))
        question = _TWO_COLUMNS if len(full) > 1 else None
        return Layout([known | {Holds.NAME: best}], None, choices, question)
    if not known and _are_side_by_side(rows, [columns[at] for at in full], is_typed):
        every = range(max(len(row.cells) for row in rows))
        question = _SIDE_BY_SIDE if fullest > 1 or len(full) == 2 else None
        return Layout([{Holds.WHOLE: at} for at in every], None, choices, question)
    if _are_whole(columns[full[0]]):
        return Layout([known | {Holds.WHOLE: full[0]}], None, choices, _TWO_COLUMNS)
    # People type "Birch, Amelia", and with nothing to go by, most files are the other way round.
    usual = full[1] if is_typed else full[0]
    scores = {at: _givenness(columns[at]) + _CLEAR_LEAD * is_typed * (at == usual) for at in full}
    best, second, *_ = sorted(full, key=lambda at: -scores[at])
    surname = min((at for at in full if at != best), key=lambda at: (scores[at] >= 0.2, at))
    fields = known | {Holds.GIVEN_AND_MIDDLE: best, Holds.SURNAME: surname}
    if surname + 1 in full and surname + 1 != best and scores[surname + 1] < 0:
        fields[Holds.SECOND_SURNAME] = surname + 1
    is_clear = scores[best] - scores[second] >= _CLEAR_LEAD
    return Layout([fields], None, choices, None if is_clear else _NO_HEADINGS)


def _givenness(names: Sequence[str]) -> float:
    """Surnames are often in capitals."""
    return fmean(lean(name) - 0.5 * name.isupper() for name in names)


def _are_whole(names: Sequence[str]) -> bool:
    def is_whole(name: str) -> bool:
        words = parts(name)
        return "," in name or (len(words) > 1 and is_given(words[0]) and not is_given(words[-1]))

    return fmean(map(is_whole, names)) >= 0.5


def _are_side_by_side(rows: Sequence[Row], columns: list[list[str]], is_typed: bool) -> bool:
    if max(map(len, columns)) == 1:  # One line.
        return len(columns) > 2 or all(is_given(names[0]) or "," in names[0] for names in columns)
    families = [
        [fold(cell).split()[-1] for cell in row.filled if " " in fold(cell)] for row in rows
    ]
    if 2 * sum(len(set(surnames)) < len(surnames) for surnames in families) >= len(rows):
        return False  # Pupils beside their parents.
    shares = [fmean(map(is_given, names)) for names in columns]
    is_prose = is_typed and len(columns) > 3 and fmean(shares) > 0.3
    return is_prose or (min(shares) >= 0.5 and len({_are_whole(names) for names in columns}) == 1)


def _with_picked(layout: Layout, picked: int, rows: Sequence[Row]) -> Layout:
    fields = dict(layout.blocks[0]) if len(layout.blocks) == 1 else {}
    was = {at: meaning for meaning, at in fields.items()}
    meaning = was.get(picked) or (holds(layout.headings[picked]) if layout.headings else None)
    if meaning is Holds.PREFERRED:  # Its gaps are still filled from the first names.
        return replace(layout, blocks=[fields | {meaning: picked}], question=None)
    if meaning is Holds.SURNAME and Holds.GIVEN_AND_MIDDLE in fields:  # The guess was backwards.
        fields[Holds.SURNAME] = fields[Holds.GIVEN_AND_MIDDLE]
    fields = {each: at for each, at in fields.items() if each not in NAMES and at != picked}
    if meaning not in NAMES or meaning is None:
        names = [name for row in rows if (name := cells.read(row[picked]).name)]
        meaning = Holds.WHOLE if names and _are_whole(names) else Holds.NAME
    return replace(layout, blocks=[fields | {meaning: picked}], question=None)
