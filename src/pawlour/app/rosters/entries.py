"""A sheet's pupils, and why each other row is left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from pawlour.app.rosters import cells, not_pupils, people
from pawlour.app.rosters.common_names import GIVEN, is_given
from pawlour.app.rosters.headings import NAMES, WHOLE_NAMES, Holds, holds
from pawlour.app.rosters.layout import Fields, Layout, by_headings, read_from
from pawlour.app.rosters.leaving import have_left
from pawlour.app.rosters.people import Pupil
from pawlour.app.rosters.roster import MAX_PUPILS, too_many
from pawlour.app.rosters.sheet import MAX_ROWS, Row, Sheet
from pawlour.app.rosters.words import fold
from pawlour.i18n import N_

_WHICH_ORDER = N_("It is not clear whether surnames come first or last. Check the names.")
_WHICH_MONTH = N_(
    "A leaving date could be day first or month first, so that pupil was kept. Check the names."
)
_GARBLED = N_("Some accents look wrong. Check the names, or save the file as CSV UTF-8 or xlsx.")
_UNCOMMON = N_("No heading says that these are first names. Check that they are not surnames.")
_RUN_TOGETHER = N_(
    "A line seems to hold several pupils. Put commas between them, or one on each line."
)
_SEVERAL_CLASSES = N_(
    "This list seems to hold more than one class, and all were read. Check the names."
)
_PART_OF_A_ROW = N_(
    "Part of a line was left out, as it did not seem to be a pupil. Check the names."
)
# More than one child is likely to have.
_MANY_GIVEN_NAMES = 4
_SCHOOL_YEAR = re.compile(r"(?<![\d/-])(20\d\d(\s?[-/–]\s?(20)?\d\d)?|\d\d[-/–]\d\d)(?![\d/-])")
_NUMBERED = re.compile(r"\d|[-*•]")
_NO = ("false", "no", "n", "0", "falso", "inactive")
# PowerSchool's, where 0 is active.
_GONE_CODES = re.compile(r"[1-4](\.0)?")


@dataclass
class Found:
    pupils: list[Pupil] = field(default_factory=list)
    dropped: list[tuple[int, str]] = field(default_factory=list)
    question: str | None = None


@dataclass
class _Entry:
    row: Row
    fields: Fields
    cell: cells.Cell
    is_whole: bool  # Its cell may hold a surname too.
    why: str | None = None

    def __getitem__(self, meaning: Holds) -> str:
        return self.row[self.fields.get(meaning)]

    def name(self, meaning: Holds) -> str:
        return cells.read(self[meaning]).name


def pupils_of(sheet: Sheet, layout: Layout, today: date) -> Found:
    entries: list[_Entry] = []
    for entry in _entries(sheet, layout):
        entries.append(entry)
        if len(entries) > MAX_ROWS:
            raise too_many()
    found = Found(question=_GARBLED if sheet.is_garbled else layout.question)
    _mark_by_words(entries, has_headings=not layout.is_guessed)
    staying = [entry for entry in entries if not entry.why]
    for entry, left in zip(
        staying, have_left([e[Holds.LEFT] for e in staying], today), strict=True
    ):
        entry.why = not_pupils.LEFT if left else None
        found.question = found.question or (_WHICH_MONTH if left is None else None)
    _mark_repeats(entries)
    staying = [entry for entry in entries if not entry.why]
    used = {entry.row.number for entry in staying}
    unused = (entry for entry in entries if entry.row.number not in used)
    found.dropped = list(dict.fromkeys((e.row.number, e.why) for e in unused if e.why))
    if any(e.why and e.cell.name and e.row.number in used for e in entries):
        found.question = found.question or _PART_OF_A_ROW
    if len(staying) > MAX_PUPILS:
        raise too_many()

    names = [not_pupils.untitled(entry.cell.name) for entry in staying if entry.is_whole]
    forward, backward = people.order_votes(names)
    if any(Holds.SURNAME_FIRST in block for block in layout.blocks):
        backward += 2
    elif (
        backward and max(forward, backward) < 3 * min(forward, backward) + (backward > forward) * 2
    ):
        found.question = found.question or _WHICH_ORDER
    is_bare = 2 * sum(" " in name for name in names) <= len(names)
    found.pupils = [_pupil(entry, backward > forward, is_bare) for entry in staying]
    found.question = found.question or _doubt(staying, found.pupils, layout)
    return found


def _doubt(staying: list[_Entry], pupils: list[Pupil], layout: Layout) -> str | None:
    wholes = [entry.cell.name.split() for entry in staying if entry.is_whole]
    if any(sum(map(is_given, words)) >= _MANY_GIVEN_NAMES for words in wholes):
        return _RUN_TOGETHER
    if len({fold(entry[Holds.CLASS]) for entry in staying} - {""}) > 1:
        return _SEVERAL_CLASSES
    unknown = [e for e, pupil in zip(staying, pupils, strict=True) if not is_given(pupil.given)]
    if any(not entry.fields for entry in unknown):  # It is not laid out as the other rows are.
        return _WHICH_ORDER
    are_all_unknown = len(unknown) == len(staying) > 2
    if are_all_unknown and not layout.is_picked and not any(_is_marked(e, layout) for e in staying):
        return _UNCOMMON
    return None


def _is_marked(entry: _Entry, layout: Layout) -> bool:
    """Whether a comma or the columns show which is its first name."""
    has_surname = Holds.SURNAME in entry.fields and not layout.is_guessed
    return has_surname or "," in entry.cell.name or read_from(entry.fields)[0] not in WHOLE_NAMES


def _entries(sheet: Sheet, layout: Layout) -> Iterator[_Entry]:
    headings, blocks = layout.headings, layout.blocks
    start = headings.number if headings else 0
    for row in sheet.rows:
        is_heading = row.number > start and _is_heading(row, blocks[0])
        if row.number < start or is_heading:
            why = not_pupils.HEADINGS if is_heading else not_pupils.NO_PUPIL
            yield _Entry(row, {}, cells.Cell(), False, why)
            if is_heading and headings and len(row.filled) > 1 and row.cells != headings.cells:
                blocks = by_headings(row, []).blocks  # Another class, laid out in its own way.
        elif row.number > start:
            for fields in blocks:
                if len(blocks) == 1:
                    alone = _alone(row, fields, sheet) if layout.is_guessed else None
                    yield alone or _entry(_rejoined(row, fields, sheet, headings), fields)
                    continue
                [(meaning, at)] = fields.items()
                text = (
                    re.sub(r"^[^:\d]*:|^(and|y|&) ", "", row[at]) if sheet.has_commas else row[at]
                )
                last_two = re.split(" (?:and|y|e|&) ", text) if at + 1 == len(row.cells) else [text]
                for name in filter(None, last_two):
                    yield _entry(Row(row.number, [name]), {meaning: 0})


def _is_heading(row: Row, fields: Fields) -> bool:
    if not holds(row[fields[read_from(fields)[0]]]):
        return False
    meanings = [holds(cell) for cell in row.filled]
    return 2 * meanings.count(None) < len(meanings) and any(each in NAMES for each in meanings)


def _rejoined(row: Row, fields: Fields, sheet: Sheet, headings: Row | None) -> Row:
    """With "Birch, Amelia" in one cell, where nobody put it in quotes."""
    main = read_from(fields)[0]
    at, width = fields[main], len(headings.cells) if headings else 1
    is_cut = sheet.has_commas and len(row.cells) > width and Holds.SURNAME not in fields
    if not (is_cut and main in WHOLE_NAMES and (after := cells.read(row[at + 1]).name)):
        return row
    before = cells.read(row[at]).name
    is_remark = not is_given(after) and (not headings or is_given(before))
    if is_remark or (" " in before and is_given(before)):
        return row
    return Row(row.number, [*row.cells[:at], f"{row[at]}, {row[at + 1]}", *row.cells[at + 2 :]])


def _alone(row: Row, fields: Fields, sheet: Sheet) -> _Entry | None:
    """A whole name, such as "Noah Pine" among lines like "Birch, Amelia"."""
    if Holds.SURNAME not in fields or len(row.filled) > 1:
        return None
    cell = cells.read(row.filled[0])
    lacks_comma = sheet.has_commas and len(row.cells) == 1 and fields[Holds.SURNAME] == 0
    may_be_title = row is sheet.rows[0] and " " not in cell.name
    is_person = is_given(cell.name) or not_pupils.untitled(cell.name) != cell.name or cell.notes
    return _Entry(row, {}, cell, True) if is_person or (lacks_comma and not may_be_title) else None


def _entry(row: Row, fields: Fields) -> _Entry:
    main = read_from(fields)[0]
    cell = cells.read(row[fields[main]])
    if not cell.name and Holds.PREFERRED in fields:
        cell = cells.read(row[fields[Holds.PREFERRED]])
    has_surname = bool(row[fields.get(Holds.SURNAME)])
    is_whole = main in (Holds.WHOLE, Holds.SURNAME_FIRST) or "," in cell.name or not has_surname
    return _Entry(row, fields, cell, is_whole)


def _mark_by_words(entries: list[_Entry], has_headings: bool) -> None:
    titled = sum(not_pupils.untitled(e.cell.name) != e.cell.name for e in entries)
    most_have_titles = 2 * titled > len(entries)
    section, previous = None, None
    for entry in entries:
        row = entry.row
        opens = not_pupils.section(row.filled[0]) if len(row.filled) == 1 else None
        entry.why = entry.why or _why(entry, has_headings, most_have_titles)
        is_after_gap = previous is not None and row.number > previous.number + 1
        if opens:
            section, previous, entry.why = opens, None, not_pupils.NO_PUPIL
            continue
        if is_after_gap or entry.why in (not_pupils.NO_PUPIL, not_pupils.HEADINGS):
            section = None
        entry.why, previous = entry.why or section, row
    if not has_headings and _begins_with_title(entries):
        entries[0].why = not_pupils.NO_PUPIL


def _why(entry: _Entry, has_headings: bool, most_have_titles: bool) -> str | None:
    name, surname = entry.cell.name, cells.read(entry[Holds.SURNAME])
    notes = [*entry.cell.notes, *surname.notes]
    if not has_headings:
        notes += [cell for cell in entry.row.filled[:20] if cell != entry[Holds.SURNAME]]
    reasons = [
        not_pupils.by_role(entry[Holds.ROLE]),
        not_pupils.by_title(name, most_have_titles),
        not_pupils.by_title(surname.name, most_have_titles),
        not_pupils.STAFF if fold(name) in ("mr", "mrs", "ms", "miss", "sra", "sr") else None,
        not_pupils.by_status(entry[Holds.STATUS]),
        not_pupils.LEFT if _GONE_CODES.fullmatch(entry[Holds.STATUS_CODE]) else None,
        not_pupils.LEFT if fold(entry[Holds.IS_HERE]) in _NO else None,
        not_pupils.by_note(entry[Holds.NOTES]),
        *map(not_pupils.by_note, notes),
    ]
    if not name and surname.name and not not_pupils.by_name(surname.name):
        reasons.append(not_pupils.NO_NAME)
    if surname.name and not is_given(name) and (not has_headings or " " in surname.name):
        reasons.append(not_pupils.by_name(f"{surname.name} {name}"))
    if entry.is_whole or fold(name) not in GIVEN:
        reasons.append(not_pupils.by_name(name))
    if entry.cell.notes and entry.cell.notes[-1].startswith(":") and not is_given(name):
        reasons.append(not_pupils.NO_PUPIL if " " not in name else None)  # "Topic: Shapes"
    return next(filter(None, reasons), None)


def _begins_with_title(entries: list[_Entry]) -> bool:
    """Such as "Sunflowers", above the list's only gap or its numbering, or with the year."""
    if len(entries) < 3 or entries[0].why or is_given(name := entries[0].cell.name):
        return False
    top, *rest = (" ".join(entry.row.filled) for entry in entries if not entry.why)
    has_year = _SCHOOL_YEAR.search(top) and not any(map(_SCHOOL_YEAR.search, rest))
    is_unnumbered = not _NUMBERED.match(top) and len(rest) > 1 and all(map(_NUMBERED.match, rest))
    if has_year or is_unnumbered or len(entries) < 4:
        return bool(has_year or is_unnumbered)
    first, second, *_, last = (entry.row.number for entry in entries)
    is_apart = second > first + 1 and last - second == len(entries) - 2
    is_unlike = all((" " in name) != (" " in entry.cell.name) for entry in entries[1:])
    return entries[0].is_whole and is_apart + is_unlike + name.lower().endswith("s") > 1


def _mark_repeats(entries: list[_Entry]) -> None:
    """Only an id shows that two rows with one name are one child."""
    seen = set()
    for entry in entries:
        if entry[Holds.ID] and not entry.why:
            key = entry[Holds.ID], entry.cell.name
            entry.why = not_pupils.REPEATED if key in seen else None
            seen.add(key)


def _pupil(entry: _Entry, surname_first: bool, is_bare: bool) -> Pupil:
    name = not_pupils.untitled(entry.cell.name)
    first = entry.name(Holds.PREFERRED_SURNAME) or entry.name(Holds.SURNAME)
    surname = f"{first} {entry.name(Holds.SECOND_SURNAME)}".strip()
    is_given_column = Holds.GIVEN in entry.fields and "," not in name
    if entry.is_whole and not (is_given_column and is_bare):
        pupil = people.from_whole(name, surname_first, is_bare)
    else:
        name = _less_surname(name, surname)
        is_long = Holds.GIVEN_AND_MIDDLE in entry.fields
        pupil = Pupil(people.without_middle(name) if is_long else name)
    wholes = (entry.name(meaning) for meaning in WHOLE_NAMES)
    surname = surname or pupil.surname or people.without(next(filter(None, wholes), ""), name)
    preferred = _less_surname(entry.name(Holds.PREFERRED), surname) or entry.cell.nickname
    if fold(preferred) == fold(surname) or len(preferred.split()) > 3:
        preferred = ""
    given = people.without_initials(pupil.given) if surname else pupil.given
    return replace(
        pupil,
        given=people.recased(given),
        surname=people.recased(surname),
        preferred=people.recased(preferred),
    )


def _less_surname(name: str, surname: str) -> str:
    """Some systems repeat the surname in the column of first or preferred names."""
    words, own = name.replace(",", " ").split(), set(fold(surname).split())
    kept = [
        word for word in words if not set(fold(word).split()) <= own - {"de", "del", "la", "los"}
    ]
    return " ".join(kept) or name
