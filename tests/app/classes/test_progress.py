"""A teacher's grid, pages and spreadsheets, on a real server."""

import csv
import io
import re
from random import Random

import pytest

from benchmarks.practice_children import CHILDREN
from pawlour.engine.parts.practice import Answer
from pawlour.games.catowl.practice.ladders import LADDERS
from pawlour.games.catowl.practice.teaching import TEACHING
from tests.app.classes.known_pupils import START, Pupil, findings, practise, store_answers
from tests.app.classes.school import School

NAMES = ["=1+1", "<i>Ann</i>", "Zoë"]
FORMULA, ANN, ZOE = NAMES
WEAK = practise(Pupil(CHILDREN["counts to 10"], "number-4"), ["count-1"], 200, Random(0))


@pytest.fixture
def school(server):
    made = School(server, NAMES)
    made.ids = {name: pupil["id"] for name, pupil in made.pupils.items()}
    store_answers(server, made.ids[ZOE], WEAK)
    return made


def page(school, path):
    got = school.teacher.http.get(f"/teach/{school.id}/{path}")
    assert got.status_code == 200, got.text
    assert ANN not in got.text
    return got.text


def sheet(school, name):
    got = school.teacher.http.get(f"{school.path}/{name}.csv").content
    assert got.count("\ufeff".encode()) == 1
    return list(csv.DictReader(io.StringIO(got.decode("utf-8-sig"))))


def move(school, giver, round_id, heir):
    path = f"{school.path}/pupils/{giver}/rounds/{round_id}/move"
    return school.teacher.http.post(path, json={"to": heir}).status_code


def test_the_grid_opens_down_to_single_cards(school):
    grid = school.teacher.http.get(f"{school.path}/grid").json()
    assert findings(grid) == {(ZOE, "number-4")}
    assert "Work on counting out 4 with Zoë." in page(school, "progress")
    hers, fours = f"progress/{school.ids[ZOE]}", [a for a in WEAK if a.facts["number"] == 4]
    skill = page(school, f"{hers}?skill=number-4")
    assert f"Lately, {sum(a.is_right for a in fours)} right of {len(fours)} cards." in skill
    said = [answer.facts["move"].split()[1] for answer in fours[::-1][:12]]
    assert re.findall(r"Answered: (\d)", skill) == said

    listed = [re.findall(r'data-round="(.*?)"', page(school, f"{hers}?page={n}")) for n in (1, 2)]
    assert listed[0] + listed[1] == [answer.facts["round"] for answer in WEAK[::-10]]
    drawn = re.findall(r"catowl/(\w+-\w+-\w+)\.svg", page(school, f"{hers}/rounds/{listed[0][0]}"))
    assert drawn == [animal for answer in WEAK[-10:] for animal in answer.facts["card"].split()]
    for path, status in (("?skill=x", 404), ("?page=0", 422), ("/rounds/x", 404)):
        assert school.teacher.http.get(f"/teach/{school.id}/{hers}{path}").status_code == status


def test_a_moved_round_counts_for_its_new_pupil_and_never_leaves_the_class(school, server):
    round_id, zoe, ann = WEAK[-1].facts["round"], school.ids[ZOE], school.ids[ANN]
    outsider = School(server).pupils["Zoë"]["id"]
    assert [move(school, zoe, round_id, heir) for heir in (zoe, outsider)] == [422, 404]
    assert [move(school, zoe, round_id, ann) for _twice in range(2)] == [204, 404]
    names = [row["name"] for row in sheet(school, "answers")]
    assert (names.count(f"'{ANN}"), names.count(ZOE)) == (10, 190)
    assert sheet(school, "grid")[0]["count-1 state"] == "few"


def test_moving_a_round_ends_what_both_are_playing_and_nobody_elses(school):
    rooms = {}
    for name, tablet in zip(NAMES, school.tablets(3), strict=True):
        pupil = school.sign_in(tablet, name)
        made = tablet.http.post(f"/api/class/practice?pupil={pupil['id']}", json={})
        rooms[name] = tablet.open(made.json())
    assert move(school, school.ids[ZOE], "no-such-round", school.ids[FORMULA]) == 404
    assert move(school, school.ids[ZOE], WEAK[0].facts["round"], school.ids[ANN]) == 204
    for name in (ZOE, ANN):
        rooms[name].until(lambda name=name: rooms[name].closed)
    rooms[FORMULA].do("pause", paused=True)


def test_only_her_teacher_moves_a_round(school, server):
    path = f"{school.path}/pupils/{school.ids[ZOE]}/rounds/{WEAK[0].facts['round']}/move"
    for outsider in (School(server).teacher, school.at_home(ZOE), *school.tablets(1)):
        assert outsider.http.post(path, json={"to": school.ids[ANN]}).status_code == 404
    assert {row["name"] for row in sheet(school, "answers")} == {ZOE}


def test_spreadsheets_keep_names_as_text_and_answers_keep_those_who_left(school):
    rows = sheet(school, "grid")
    assert [row["name"] for row in rows] == [f"'{ANN}", f"'{FORMULA}", ZOE]
    assert (rows[2]["number-4 state"], rows[0]["count-1 level"]) == ("help", "")
    school.teacher.http.put(f"{school.path}/pupils", json={"pupils": []})
    assert sheet(school, "grid") == []
    assert [row["card"] for row in sheet(school, "answers")] == [a.facts["card"] for a in WEAK]
    assert "too few answers" in page(school, "progress")
    assert "Needs help" in page(school, f"progress/{school.ids[ZOE]}")


def test_a_parents_page_tells_of_one_child(school):
    report = page(school, f"reports?pupil={school.ids[ZOE]}")
    assert "A little help with counting out 4." in report
    assert "ask for exactly 4" in report
    assert "Ann" not in report and FORMULA not in report
    assert page(school, "reports").count("<article") == 3


def test_each_worksheet_is_at_her_level_and_its_answers_are_those_of_its_cards(school):
    def cards(html):
        parts = html.split('<svg class="drawn"')[1:]
        animals = [re.findall(r"catowl/(\w+-\w+-\w+)\.svg", part) for part in parts]
        return list(zip(animals, re.findall(r"catowl/die-(\w+)", html), strict=True))

    sheets, key = page(school, "worksheets").split('class="paper key"')
    assert cards(sheets) == cards(key)
    counted = [str(sum(look in one for one in card)) for card, look in cards(sheets)]
    assert re.findall(r"<strong>(\d)</strong>", key) == counted
    assert len(counted) == 18
    assert {len(card) for card, _look in cards(sheets)[:12]} == {2, 3}
    assert min(len(card) for card, _look in cards(sheets)[12:]) >= 4
    hers = f"worksheets?pupil={school.ids[ZOE]}"
    assert cards(page(school, hers))[:6] == cards(sheets)[12:]
    assert cards(page(school, f"{hers}&sheet=2"))[:6] != cards(sheets)[12:]


@pytest.mark.parametrize("ladder", LADDERS, ids=lambda ladder: ladder.name)
def test_on_paper_each_step_of_each_game_has_one_right_choice(ladder):
    for step in range(len(ladder.kinds)):
        asked = TEACHING.exercise(ladder.name, step, Random(step))
        looks = [look for piece in asked.pieces for look in re.split("[/-]", piece.picture)[1:]]
        die, *choices = (sign.picture.split("-")[1] for sign in (asked.asks, *asked.choices))
        fits = [die == str(looks.count(one)) or one == str(looks.count(die)) for one in choices]
        assert fits == [choice == asked.right for choice in asked.choices]
        assert sum(fits) == 1


def test_answers_that_make_no_sense_break_no_page(school, server):
    odd = [[], {}, None, "x", 3.5]
    facts = ("card", "roll", "number", "attribute", "move", "right_move", "kind")
    way = {"mode": "count", "variant": 1, "round": "odd"}
    answers = [
        Answer(False, WEAK[0].facts | way | {fact: value}, None, START + 10 * n + m)
        for n, fact in enumerate(facts)
        for m, value in enumerate(odd)
    ]
    store_answers(server, school.ids[ANN], [*answers, Answer(True, {}, None, START + 99)])
    hers = f"progress/{school.ids[ANN]}"
    for path in ("progress", f"{hers}?skill=coat", f"{hers}/rounds/odd", "reports", "worksheets"):
        page(school, path)
    assert len(sheet(school, "answers")) == len(WEAK) + len(answers) + 1
