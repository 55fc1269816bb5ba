import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from pawlour.table.play import referee
from tests.app.practice.learners import PROFILES, Learner
from tests.games.catowl.staging import SIX_GAMES
from tests.server.running import RunningServer


@pytest.fixture
def learner(server):
    server.seed(1)
    return Learner(server.browser())


def stored_facts(server):
    with closing(sqlite3.connect(server.database)) as database:
        return [json.loads(facts) for (facts,) in database.execute("SELECT facts FROM results")]


def sizes(learner):
    return [len(row["card"].split()) for row in learner.rows()]


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
def test_each_card_of_each_game_is_stored_with_its_question_and_time(learner, mode, variant):
    learner.start(mode, variant=variant)
    first = learner.answer(lambda *asked: True, ms=2500)
    asked, rows = [first, *learner.finish()], learner.rows()
    assert [(row["attribute"], row["number"]) for row in rows] == [
        (attribute or "", str(number or "")) for attribute, number in asked
    ]
    assert [(row["right"], row["seconds"]) for row in rows] == [("0", "2.5")] + [("1", "1.5")] * 9
    assert {(row["name"], row["mode"], row["variant"]) for row in rows} == {
        ("Zoë", mode, str(variant))
    }
    assert ",".join(rows[0]) == (
        "name,time,mode,variant,card,roll,number,attribute,move,right_move,right,seconds"
    )


def test_her_level_lasts_through_a_rematch_a_restart_and_a_new_room_in_that_game_alone(
    server, learner
):
    learner.start("remember")
    learner.finish()
    learner.page.do("rematch")
    learner.page.until(lambda: learner.page.state and learner.page.state["moves"])
    server.restart()
    learner.sit()
    learner.answer()
    learner.start("remember")
    learner.answer()
    learner.start("remember", variant=2)
    learner.answer()
    first, *_, after_restart, in_new_room, in_other_game = sizes(learner)
    assert max(first, in_other_game) <= 3
    assert min(after_restart, in_new_room) >= 6
    rounds = [facts["round"] for facts in stored_facts(server)]
    assert sorted(map(rounds.count, set(rounds))) == [1, 1, 1, 10]

    stranger = Learner(server.browser())
    stranger.start("remember")
    stranger.answer()
    assert sizes(stranger)[0] <= 3


def test_a_round_of_misses_ends_after_ten_easy_cards_and_still_earns_a_sticker(learner):
    def earned():
        ending = learner.page.state["ending"]["earned"]
        return [ending[name] for name in ("stickers", "new_stickers", "medals", "new_medals")]

    learner.start(variant=2)
    assert len(learner.finish(lambda *asked: True)) == 10
    assert max(sizes(learner)) <= 3
    assert earned() == [1, 1, 0, 0]
    assert "“Count! Which ones?”, Zoë is just starting" in learner.progress()
    learner.start(variant=2)
    learner.finish()
    assert earned() == [2, 1, 1, 1]
    prizes = learner.browser.http.get(f"{learner.path}/prizes").json()
    assert [(own["stickers"], own["medals"]) for own in prizes.values()][:2] == [(0, 0), (2, 1)]


def test_a_move_that_is_refused_is_no_answer(learner):
    learner.start()
    move = learner.page.next_move() | {"move": "say owl"}
    assert learner.page.ask("move", **move)["code"] == "illegal-move"
    assert len(learner.finish()) == len(learner.rows()) == 10


def test_a_resent_answer_is_stored_once(learner):
    learner.start()
    move = learner.page.next_move()
    for _ in range(2):
        learner.page.do("move", id="same", **move)
    assert [row["seconds"] for row in learner.rows()] == [""]


def test_an_empty_chair_counts_as_one_miss(learner, monkeypatch):
    monkeypatch.setattr(referee.Referee, "due", lambda self: 0.0)  # Each race's time is up.
    learner.start("snatch")
    learner.page.until(lambda: (learner.page.state or {}).get("kind") == "over")
    assert [(row["move"], row["right"]) for row in learner.rows()] == [("pass", "0")]


@pytest.mark.parametrize("mode", ["count", "snatch"])
@pytest.mark.parametrize("break_", ["pause", "sheet", "reload", "restart"])
def test_an_answer_that_she_thought_about_before_a_break_has_no_time(server, learner, mode, break_):
    learner.start(mode)
    learner.answer(ms=2000)
    learner.page.until(lambda: learner.page.state and learner.page.state["moves"])
    for on in (True, False):
        if break_ == "pause":
            learner.page.do("pause", paused=on)
        elif break_ == "sheet":
            learner.page.do("away", away=on)
    if break_ == "restart":
        server.restart()
    if break_ in ("reload", "restart"):
        learner.sit()
    learner.answer(ms=800)
    learner.answer(ms=3000)
    assert [row["seconds"] for row in learner.rows()] == ["2.0", "", "3.0"]


def test_a_race_that_she_cannot_see_counts_no_miss(learner, monkeypatch):
    learner.start("snatch")
    learner.page.until(lambda: learner.page.state and learner.page.state["moves"])
    learner.page.do("away", away=True)
    monkeypatch.setattr(referee.Referee, "due", lambda self: 0.0)
    learner.page.catch_up()
    learner.page.catch_up()
    assert (learner.page.state, learner.rows()) == (None, [])


def test_the_home_page_opens_no_childs_practice(learner):
    learner.start()
    assert learner.room["id"] not in learner.browser.http.get("/").text


def test_the_export_has_times_in_the_form_that_spreadsheets_read(learner):
    learner.start()
    learner.answer()
    written = datetime.strptime(learner.rows()[0]["time"], "%Y-%m-%d %H:%M:%S")
    assert abs(datetime.now(UTC) - written.replace(tzinfo=UTC)) < timedelta(minutes=5)


def test_another_browser_cannot_see_use_join_or_delete_a_profile(server, learner):
    learner.start()
    learner.answer()
    other = server.browser().http
    assert other.get(PROFILES).json() == []
    assert "Zoë" not in other.get("/practice").text + other.get("/api/practice/answers.csv").text
    refused = [
        other.get(f"/practice/{learner.id}"),
        other.get(f"{learner.path}/answers.csv"),
        other.get(f"{learner.path}/prizes"),
        other.post(f"{learner.path}/rooms", json={}),
        other.delete(learner.path),
        other.post("/api/join", json={"code": learner.room["code"]}),
    ]
    assert [response.status_code for response in refused] == [404, 404, 404, 404, 404, 403]
    assert len(learner.rows()) == 1


def test_nobody_else_can_play_her_seat(learner):
    learner.start()
    for command, fields in [("stand-in", {"seat": 0}), ("lock", {"locked": False})]:
        assert learner.page.ask(command, **fields)["code"] == "not-now"


def test_deleting_the_room_keeps_the_answers(learner):
    learner.start()
    learner.answer()
    learner.browser.http.delete(f"/api/rooms/{learner.room['id']}")
    learner.start()
    assert len(learner.rows()) == 1


def test_bad_practice_is_refused_and_the_last_room_stays(learner):
    learner.start()
    refused = learner.browser.http.post(f"{learner.path}/rooms", json={"study_seconds": 1})
    assert "2 to 60" in refused.json()["message"]
    assert learner.answer()


def test_names_stay_text_in_the_export_and_the_pages(server):
    browser = server.browser()
    names = ["=1+1", "+A1", "-2", "@SUM(A1)", "007", "True", '<b>a";=b</b>', 'Zoë, "Z";=1']
    for name in names:
        learner = Learner(browser, name)
        learner.start()
        learner.answer()
        assert learner.rows()[0]["name"] == (name if name.startswith("Zoë") else f"'{name}")
        assert "<b>" not in learner.progress() + browser.http.get("/practice").text
    everyone = browser.http.get("/api/practice/answers.csv").content
    assert everyone.startswith(b'\xef\xbb\xbf"name"')
    assert everyone.count(b"\r\n") == 1 + len(names)


def test_practice_saved_in_the_second_version_of_the_database_goes_on(tmp_path):
    dump = Path(__file__).parents[2] / "fixtures/database-2.sql"
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    with RunningServer(tmp_path / "db") as server:
        browser = server.browser(secret="the-secret-of-the-fixture")
        browser.open(*browser.http.get("/api/rooms").json()).play_on()
        assert browser.http.get("/api/practice/answers.csv").text.count("Zoë") == 3
