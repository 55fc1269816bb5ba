"""Next term's list, against a class that has only short names."""

import pytest

from pawlour.app.rosters.reading import match
from tests.app.rosters.lists import TODAY, samples


@pytest.mark.parametrize(
    ("known", "lines", "expected"),
    [
        ("Noah, Zoe, Ivy", "Zoë Oak; Kit Elm; Noah Pine", "1 - 0"),
        ("Amelia B, Amelia C", "Amelia Cedar; Noah Pine", "1 -"),
        ("Amelia B, Amelia C", "Amelia Dunn; Amelia Birch", "- 0"),
        ("Amelia Bi, Amelia Ba", "Amelia Baker; Amelia Cedar", "1 -"),
        ("Amelia", "Amelia Cedar; Amelia Birch", "0? -?"),
        ("Amelia B, Amelia C", "Amelia Birch; Amelia Baker; Amelia Cedar", "0? -? 1"),
        ("Amelia, Amelia B", "Amelia Birch; Amelia Cedar", "1 0"),
        ("Amelia B, Amelia C", "Amelia; Noah", "0? -"),
        ("Sam, Sam (2)", "Sam Reed; Sam Reed", "0? 1?"),
        ("Lucía G L, Lucía G R", "Lucía García Ruiz; Hugo Paz", "1 -"),
        ("Cillian O'B, Cillian O'C", "Cillian O'Connor", "1"),
        ("Jonathan", "Jonathan (Jonny) Elm", "0"),
        ("María", "María José Paz Gil", "0?"),
        ("María José, María", "María Paz Gil; María José Rey Sol", "1 0"),
        ("Ann", "Anna Birch", "-"),
    ],
)
def test_who_is_who(known, lines, expected):
    roster = match(known.split(", "), lines.replace("; ", "\n").encode())
    found = zip(roster.known, roster.unsure, strict=True)
    assert (
        " ".join(f"{'-' if at is None else at}{'?' * unsure}" for at, unsure in found) == expected
    )


def test_the_same_list_again_changes_nobody():
    for sample in samples():
        roster = match(sample.names[::-1], sample.text.encode(), today=TODAY)
        assert roster.known == list(range(len(sample.names)))[::-1], sample.title
