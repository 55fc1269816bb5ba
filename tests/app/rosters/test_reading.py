"""Class lists as schools' systems export them and as teachers type them."""

import random
import re
from datetime import date
from pathlib import Path

import pytest

from pawlour.app.rosters.reading import read
from pawlour.engine.refusal import Refusal
from pawlour.records.names import MAX_NAME_LENGTH, likeness, tidy
from tests.app.rosters.books import SHEET, altered, book
from tests.app.rosters.lists import TODAY, samples

FILES = Path(__file__).with_name("files")
CLASS = [["Surname", "Forename"], ["Birch", "Amelia"], ["Oak", "Zoë"]]


def names(text, **more):
    return read(text.encode(), today=TODAY, **more).names


@pytest.mark.parametrize(
    ("file", "dropped"),
    [
        ("grades-export.csv", {2: "Not a pupil"}),
        ("oneroster-users.csv", {2: "Staff or another adult", 6: "Has left"}),
        ("pasted.txt", {}),
        ("spreadsheet-export.csv", {1: "Not a pupil"}),
    ],
)
def test_one_class_in_four_files(file, dropped):
    roster = read((FILES / file).read_bytes(), file)
    assert roster.names == ["Amelia B", "Amelia C", "Zoë", "Jean-Luc"]
    assert {each.row: each.why for each in roster.dropped} == dropped
    assert roster.question is None
    assert not re.search("birch|cedar|oak|elm|2021|password|robin", roster.model_dump_json(), re.I)


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.title)
def test_a_list(sample):
    for data in (sample.text.encode(), sample.text.replace("\n", "\r\n").encode("utf-16")):
        roster = read(data, today=TODAY)
        assert (roster.names, bool(roster.question)) == (sample.names, sample.is_ambiguous)


def test_a_mangled_list_gives_fit_names_or_a_refusal():
    chance, lists, readable = random.Random(1), samples(), 0
    pieces = [*',;\t\n"().-1:\u0301\u3164', "", "Name", "Surname", "Mr ", "de ", "x" * 40]
    for _ in range(200):
        text = chance.choice(lists).text
        for _ in range(5):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(pieces) + text[at + chance.choice([0, 3]) :]
        try:
            found = names(text)
        except Refusal:
            continue
        readable += 1
        assert all(0 < len(name) <= MAX_NAME_LENGTH and name == tidy(name) for name in found)
        assert len(set(map(likeness, found))) == len(found)
    assert readable > 150


def test_long_names_leave_room_for_what_tells_them_apart():
    given = "Oluwatimilehinoluwaseyifunmi"
    found = names(f"First name,Surname\n{given},Ade\n{given},Bello\n{given},Bello")
    assert found == [f"{given[:22]} A", f"{given[:22]} B", f"{given[:18]} B (2)"]


def test_an_old_macs_accents_are_questioned():
    assert "accents" in read("Nombre\nJosé\nLucía\n".encode("mac_roman")).question


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Birch\nCole\nDunn", "not surnames"),
        ("Birch A\nCole B\nDunn C", "not surnames"),
        ("Name\nBirch A\nCole B\nDunn C", "not surnames"),
        ("Amelia Ben Chloe Dev Ella Finn", "several pupils"),
        ("Noah Pine\nAmelia Birch Ben Cole Chloe Dunn Ella Fox", "several pupils"),
        ("Forename,Surname,Class\nAmelia,Birch,Robins\nChloe,Dunn,Wrens", "more than one class"),
        ("Nombre;Grupo\nLucía;4A\nHugo;4B", "more than one class"),
        ("Amelia, Ben, Mrs Patel, Chloe", "Part of a line"),
    ],
)
def test_a_doubtful_list_is_questioned(text, doubt):
    assert doubt in read(text.encode()).question


def test_a_row_that_gave_a_name_is_not_reported_as_dropped():
    roster = read(b"1,Amelia Birch,4,Dev Shah\n2,Ben Cole,5,Ella Fox\n3,Chloe Dunn,6,Finn Gray")
    assert (roster.names, roster.dropped) == (["Amelia", "Dev", "Ben", "Ella", "Chloe", "Finn"], [])


def test_she_picks_the_column_of_an_ambiguous_list():
    text = "Oak\tTamsin\nElm\tKwame\nBirch\tKwame\nFir\tSaoirse"
    assert read(text.encode()).question
    picked = read(text.encode(), column=1)
    assert (picked.names, picked.question) == (["Tamsin", "Kwame E", "Kwame B", "Saoirse"], None)
    assert [each.chosen for each in picked.columns] == [False, True]


def test_she_can_pick_legal_names_but_nothing_private():
    text = "Surname,Forename,Known as,Password,Address,Mother\nElm,Jonathan,Jon,Fox,The Mill,Sue"
    assert [names(text, column=column) for column in (1, 2)] == [["Jonathan"], ["Jon"]]
    for column in (-1, 0, 3, 4, 5, 6):
        with pytest.raises(Refusal, match="Pick another"):
            names(text, column=column)


def test_a_first_row_of_data_is_never_shown_as_headings():
    roster = read(b"student,Birch,Amelia\nstudent,Pine,Noah")
    assert roster.names == ["Amelia", "Noah"] and "Birch" not in roster.model_dump_json()


def test_one_heading_over_two_columns_gives_no_surnames():
    assert names("Pupils\t\nBirch\tAmelia\nPine\tNoah") == ["Amelia", "Noah"]


def test_a_workbook_is_read_past_its_cover_and_hidden_sheets():
    pupils = [
        [None, "Name", "Leaving date"],
        [],
        [1, "Birch, Amelia", date(2027, 7, 1)],
        [2, "Pine, Noah", date(2026, 12, 1)],
        [3, "Oak, Zoë"],
    ]
    data = book([["Class list"], ["Oakfield"]], [["Name"], ["Ivy"]], pupils, hidden=[1])
    roster = read(data, today=TODAY)
    assert (roster.names, roster.question) == (["Amelia", "Zoë"], None)
    assert [(each.row, each.why) for each in roster.dropped] == [(4, "Has left")]


def test_she_picks_among_sheets_by_their_columns():
    data = book(CLASS, [["Name"], ["Ivy Stone"]])
    roster = read(data)
    assert roster.names == ["Amelia", "Zoë"] and "sheet" in roster.question
    assert [each.heading for each in roster.columns] == ["Sheet 1: Forename", "Sheet 2: Name"]
    picked = read(data, column=roster.columns[1].column)
    assert (picked.names, picked.question) == (["Ivy"], None)


@pytest.mark.parametrize("size", [b"A1:XFD1048576", b"A1:A1"])
def test_a_sheets_claims_about_its_size_are_ignored(size):
    def change(xml):
        last = b'<row r="2000000000"><c r="XFD2000000000"/></row></sheetData>'
        return xml.replace(b"A1:B3", size).replace(b"</sheetData>", last)

    assert read(altered(book(CLASS), SHEET, change)).names == ["Amelia", "Zoë"]


@pytest.mark.parametrize("separator", ["\n", ", "])
def test_500_pupils_are_read_and_no_more(separator):
    assert len(set(names(separator.join(["Ann"] * 500)))) == 500
    for count in (501, 100_000):
        with pytest.raises(Refusal, match="500 pupils"):
            names(separator.join(["Ann"] * count))


def one_part_as_many_sheets():
    data = altered(book(CLASS), SHEET, lambda xml: xml + b" " * 2**20)
    return altered(data, "xl/workbook.xml", lambda x: re.sub(rb"(<sheet .*?/>)", rb"\1" * 40, x))


ENTITY = b'<!DOCTYPE a [<!ENTITY b "Birch">]>'
UNFIT = {
    "too large": (lambda: b"Ann\n" + b" " * 2**21, "2 MB"),
    "large unpacked": (lambda: altered(book(CLASS), SHEET, lambda x: x + b" " * 2**21), "2 MB"),
    "one part as many sheets": (one_part_as_many_sheets, "2 MB"),
    "many sheets": (lambda: book(*[CLASS] * 51), "50 sheets"),
    "entities": (lambda: altered(book(CLASS), SHEET, lambda x: ENTITY + x), "cannot be read"),
    "cut short": (lambda: book(CLASS)[:-99], "cannot be read"),
    "damaged": (lambda: altered(book(CLASS), SHEET, lambda x: x[:-40]), "cannot be read"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1Birch", "old Office file"),
    "pdf": (lambda: b"%PDF-1.4\nBirch", "cannot be read"),
    "web page": (lambda: b"<html><td>Birch</td></html>", "cannot be read"),
    "noise": (lambda: random.Random(1).randbytes(999), "cannot be read"),
    "empty": (lambda: b"", "No pupils"),
    "only surnames": (lambda: b"Surname,DOB\nBirch,1/9/21", "No pupils"),
}


@pytest.mark.parametrize(("make", "reason"), UNFIT.values(), ids=UNFIT)
def test_an_unfit_file_is_refused_without_being_quoted(make, reason):
    with pytest.raises(Refusal, match=reason) as refusal:
        read(make())
    assert "Birch" not in str(refusal.value)
