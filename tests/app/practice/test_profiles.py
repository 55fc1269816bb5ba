import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from pawlour.app.household import profiles
from pawlour.table.play import referee
from tests.app.practice.learners import PROFILES, Learner
from tests.games.catowl.staging import SIX_GAMES
from tests.server.running import RunningServer


@pytest.fixture
def learner(server):
    server.seed(1)
    return Learner(server.browser())


def misses_owls(attribute, number):
    return attribute == "owl"


def everything_stored(server):
    with closing(sqlite3.connect(server.database)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: database.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}


@pytest.mark.parametrize(("mode", "variant"), SIX_GAMES)
def test_each_card_of_each_game_is_stored_with_its_question_and_time(learner, mode, variant):
    learner.start(mode, variant=variant)
    first = learner.answer(lambda *asked: True, ms=2500)
    asked, rows = [first, *learner.finish()], learner.rows()
    assert [(row["attribute"], row["number"]) for row in rows] == [
        (attribute or "", str(number or "")) for attribute, number in asked
    ]
    assert [(row["right"], row["seconds"]) for row in rows] == [("0", "2.5")] + [("1", "1.5")] * 10
    assert {(row["name"], row["mode"], row["variant"]) for row in rows} == {
        ("Zoë", mode, str(variant))
    }
    assert rows[-1]["card"] == rows[0]["card"]  # The missed one came round again.


def test_what_she_misses_comes_up_more_in_a_rematch_a_new_room_and_after_a_restart(server, learner):
    def share_of_owls():
        asked = [learner.answer(misses_owls) for _ in range(10)]
        learner.page.do("end")
        return sum(attribute == "owl" for attribute, _ in asked)

    learner.start()
    learner.finish(misses_owls)
    owls = []
    for _ in range(2):
        learner.page.do("rematch")
        owls.append(share_of_owls())
        learner.start()
        server.restart()
        learner.sit()
        owls.append(share_of_owls())
    assert min(owls) >= 3
    assert sum(owls) >= 18  # Fair dice would give 7.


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
        other.post(f"{learner.path}/rooms", json={}),
        other.delete(learner.path),
        other.post("/api/join", json={"code": learner.room["code"]}),
    ]
    assert [response.status_code for response in refused] == [404, 404, 404, 404, 403]
    assert len(learner.rows()) == 1


def test_nobody_else_can_play_her_seat(learner):
    learner.start()
    for command, fields in [("stand-in", {"seat": 0}), ("lock", {"locked": False})]:
        assert learner.page.ask(command, **fields)["code"] == "not-now"


def test_deleting_a_profile_leaves_nothing_of_it_and_spares_the_others(server, learner):
    sibling = Learner(learner.browser, "Sam")
    sibling.start()
    sibling.answer()
    before = everything_stored(server)
    learner.start()
    learner.finish()
    learner.start("remember")
    learner.answer()
    assert learner.browser.http.delete(learner.path).status_code == 204
    learner.page.until(lambda: learner.page.closed)
    before["profiles"] = [row for row in before["profiles"] if learner.id not in row]
    assert everything_stored(server) == before


def test_deleting_the_room_keeps_the_answers(learner):
    learner.start()
    learner.answer()
    learner.browser.http.delete(f"/api/rooms/{learner.room['id']}")
    learner.start()
    assert len(learner.rows()) == 1


@pytest.mark.parametrize(
    ("profile", "why"),
    [
        ({"name": "  "}, "needs a name"),
        ({"name": "\u200b\u3164"}, "needs a name"),
        ({"name": "Z\u200doë"}, "already a profile called"),
        ({"name": " ZOË "}, "already a profile called"),
        ({"name": "x" * 25}, "24 letters"),
        ({"name": "Sam", "avatar": 12}, "avatar"),
    ],
)
def test_a_bad_profile_is_refused_with_its_cause(learner, profile, why):
    refused = learner.browser.http.post(PROFILES, json=profile)
    assert (refused.status_code, why in refused.json()["message"]) == (422, True)


def test_bad_practice_is_refused_and_the_last_room_stays(learner):
    learner.start()
    refused = learner.browser.http.post(f"{learner.path}/rooms", json={"study_seconds": 1})
    assert "2 to 60" in refused.json()["message"]
    assert learner.answer()


def test_profiles_and_answers_have_limits(server, learner, monkeypatch):
    monkeypatch.setattr(profiles, "PROFILES_PER_OWNER", 1)
    monkeypatch.setattr(profiles, "ANSWERS_KEPT", 4)
    assert learner.browser.http.post(PROFILES, json={"name": "Sam"}).status_code == 429
    learner.start()
    asked = learner.finish()
    learner.start()
    assert [row["attribute"] for row in learner.rows()] == [each[0] for each in asked[-4:]]
    assert len(everything_stored(server)["practice_answers"]) == 4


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
