"""A household's players, and their seats at a table."""

import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pawlour.app.household import profiles
from tests.app.household.families import SHORT, add_player, everything, names, practise
from tests.app.practice.learners import PROFILES, Learner
from tests.server.running import RunningServer

FIXTURES = Path(__file__).parents[2] / "fixtures"


def test_two_players_may_share_a_name_and_each_gets_a_cat_of_her_own(server):
    browser = server.browser()
    made = [add_player(browser, "Sam", avatar=0), add_player(browser, "Sam")]
    assert [(each["name"], each["avatar"]) for each in made] == [("Sam", 0), ("Sam", 1)]
    room = browser.create(**SHORT, seats=[{"profile": each["id"]} for each in made])
    seats = browser.open(room).room["seats"]
    assert [(seat["name"], seat["avatar"]) for seat in seats] == [("Sam", 0), ("Sam B", 1)]


def test_a_renamed_player_keeps_her_answers_and_has_her_new_name_in_the_next_game(server):
    learner = Learner(browser := server.browser())
    practise(learner)
    page = browser.open(browser.create(**SHORT, seats=[{"profile": learner.id}]))
    page.finish()
    changed = browser.http.patch(learner.path, json={"name": " Zo ", "avatar": 40}).json()
    assert changed == {"id": learner.id, "name": "Zo", "avatar": 40, "language": None}
    assert [row["name"] for row in learner.rows()] == ["Zo"] * 3
    page.do("rematch")
    assert (page.room["seats"][0]["name"], page.room["seats"][0]["avatar"]) == ("Zo", 40)


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        ({"name": " \u200b "}, "needs a name"),
        ({"name": "x" * 25}, "24 letters"),
        ({"avatar": 48}, "avatar"),
        ({"language": "tlh"}, "en, es"),
        ({"owner": "someone"}, "owner"),
    ],
)
def test_a_bad_player_is_refused_with_its_cause(server, wrong, why):
    browser = server.browser()
    own = add_player(browser)
    made = browser.http.post(PROFILES, json={"name": "Sam", **wrong})
    changed = browser.http.patch(f"{PROFILES}/{own['id']}", json=wrong)
    assert [(each.status_code, why in each.text) for each in (made, changed)] == [(422, True)] * 2
    assert browser.http.get(PROFILES).json() == [own]


def test_players_have_limits(server, monkeypatch):
    monkeypatch.setattr(profiles, "PROFILES_PER_OWNER", 2)
    monkeypatch.setattr(server.services.profiles, "_most", 3)
    one, other = server.browser(), server.browser()
    tried = [
        each.http.post(PROFILES, json={"name": "Sam"}) for each in (one, one, one, other, other)
    ]
    assert [each.status_code for each in tried] == [201, 201, 429, 201, 429]


def test_tapping_her_cat_marks_her_on_this_device_and_speaks_her_language(server):
    browser = server.browser()
    ana = add_player(browser, "Ana", language="es")
    chosen = browser.http.put("/api/player", json={"profile": ana["id"]})
    assert chosen.cookies["pawlour_lang"] == "es"
    assert 'data-name="Ana" aria-pressed="true"' in browser.http.get("/").text
    browser.http.delete(f"{PROFILES}/{ana['id']}")
    assert "Ana" not in browser.http.get("/").text


def test_a_guest_gives_way_to_a_player_whose_cat_she_has_and_nobody_sits_twice(server):
    host, visitor = server.browser(), server.browser()
    zoe = add_player(visitor, avatar=5)
    room = host.create(seats=[{"name": "Dad", "avatar": 5}], start=False)
    own, page = host.open(room), visitor.join(room)
    page.do("sit", profile=zoe["id"])
    assert page.ask("sit", profile=zoe["id"])["code"] == "stale"
    assert [(s["name"], s["avatar"], s["guest"]) for s in page.room["seats"]] == [
        ("Dad", 0, True),
        ("Zoë", 5, False),
    ]
    assert own.ask("edit-seat", seat=1, name="Loser")["code"] == "not-now"
    assert page.room["profiles"] == [zoe["id"]] and zoe["id"] not in "".join(own.texts)


def test_a_player_who_is_deleted_in_a_game_finishes_it_and_leaves_no_result(server):
    learner = Learner(browser := server.browser())
    practise(learner)
    kept = add_player(browser, "Sam")
    page = browser.open(browser.create(**SHORT, seats=[{"profile": learner.id}, {"bot": "easy"}]))
    assert browser.http.delete(learner.path).status_code == 204
    page.finish()
    page.do("rematch")
    assert page.room["profiles"] == [None] and browser.http.get(PROFILES).json() == [kept]
    assert browser.http.get(f"/api/rooms/{learner.room['id']}").status_code == 404
    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("SELECT count(*) FROM results").fetchone() == (0,)


def test_no_answer_is_dropped_however_many_she_gives(server):
    learner = Learner(browser := server.browser())
    practise(learner, 1)
    with closing(sqlite3.connect(server.database)) as database, database:
        columns = "profile, activity, game, at, success, ms, facts"
        for _doubling in range(14):
            database.execute(f"INSERT INTO results ({columns}) SELECT {columns} FROM results")
    practise(learner, 1)
    assert len(learner.rows()) == len(everything(browser)["players"][0]["results"]) == 2**14 + 1


def restored(tmp_path, fixture):
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.executescript((FIXTURES / fixture).read_text(encoding="utf-8"))
    return RunningServer(tmp_path / "db")


@pytest.mark.parametrize("version", [5, 6, 7, 8])
def test_a_database_with_households_opens_whole(tmp_path, version):
    with restored(tmp_path, f"database-{version}.sql") as server:
        family = server.browser(secret="the-secret-of-the-fixture")
        [zoe] = everything(family)["players"]
        assert {result["activity"] for result in zoe["results"]} >= {"practice", "game"}
        assert len(family.http.get("/api/household/devices").json()) == 2
        assert "You have one." in family.http.get("/household").text


def test_the_released_database_opens_with_every_profile_and_answer(tmp_path):
    """The CSV is what that release exported from it."""
    with (FIXTURES / "database-3-practice.csv").open(encoding="utf-8") as file:
        before = [
            row | {"time": row["time"][:19].replace("T", " ")} for row in csv.DictReader(file)
        ]
    with restored(tmp_path, "database-3-practice.sql") as server:
        secrets = "the-secret-of-the-fixture", "the-secret-of-another-family"
        families = [server.browser(secret=secret) for secret in secrets]
        assert [names(each) for each in families] == [["Zoë", "Sam"], ["Ana"]]
        exports = [each.http.get("/api/practice/answers.csv").content for each in families]
        after = [
            row for each in exports for row in csv.DictReader(each.decode("utf-8-sig").splitlines())
        ]
        assert [{key: row[key] for key in before[0]} for row in after] == before
        [room] = families[0].http.get("/api/rooms").json()
        assert families[0].open(room).play_on()
        zoe, _sam = families[0].http.get(PROFILES).json()
        seated = families[0].create(**SHORT, seats=[{"profile": zoe["id"]}])
        assert families[0].open(seated).room["seats"][0]["avatar"] == 3
        assert len(everything(families[0])["players"][0]["results"]) == 5
