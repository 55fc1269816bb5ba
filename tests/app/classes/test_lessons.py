"""A lesson, over HTTP and sockets."""

import json
import time

import pytest

from pawlour.app.classes import lesson_view
from pawlour.app.classes.lesson_plans import grouped
from pawlour.table.room import presence
from tests.app.classes import stored
from tests.app.classes.school import NAMES, School
from tests.app.classes.simulated import SimulatedClass, facts_of
from tests.server.running import wait_until

pytestmark = pytest.mark.across_servers


class Lesson(School):
    def start(self, activity, **plan):
        return self.tell("PUT", activity=activity, **plan)

    def tell(self, method, path="", **body):
        return self.teacher.http.request(method, f"{self.path}/lesson{path}", json=body)

    def live(self):
        return self.teacher.http.get(f"{self.path}/lesson").json()

    def statuses(self):
        return {pupil["name"]: pupil["status"] for pupil in self.live()["pupils"]}

    def ask(self, tablet, name, path, method="POST", **body):
        address = f"/api/class/{path}?pupil={self.pupils[name]['id']}"
        return tablet.http.request(method, address, json=body)

    def practise(self, tablet, name, pace="instant"):
        self.sign_in(tablet, name)
        assert tablet.http.get("/class/play").status_code == 200
        return tablet.open(self.ask(tablet, name, "practice", settings={"pace": pace}).json())

    def sit(self, tablet, name, *mates):
        self.sign_in(tablet, name)
        for each in (name, *mates):
            pupil = self.pupils[each]
            seated = self.ask(
                tablet, name, "table/seats", pupil=pupil["id"], password=pupil["password"]
            )
            assert seated.status_code == 200, seated.text
        return seated.json()

    def begin(self, tablet, name):
        url = self.ask(tablet, name, "table/game").json()["url"]
        return tablet.open({"id": url.rpartition("/")[2]})


@pytest.fixture
def lesson(server):
    return Lesson(server)


def answer(page, *, right=True):
    page.until(lambda: page.state and page.state["moves"])
    good = facts_of(page.state["view"])["right_move"]
    move = next(each for each in page.state["moves"]["0"] if (each == good) == right)
    return page.do("move", seat=0, decision=page.state["decision"], move=move, reaction_ms=900)


def news(tablet, pupil=None, doing="playing"):
    body = {"pupil": pupil and pupil["id"], "doing": doing}
    return tablet.http.post("/api/class/news", json=body).json()


def people(page):
    page.catch_up()
    return {seat["name"] for seat in page.room["seats"] if not (seat["bot"] or seat["stand_in"])}


def test_a_pause_stops_the_classroom_through_a_restart_but_not_a_home(lesson, server):
    (tablet, other), home = lesson.tablets(2), lesson.at_home("Zoë")
    lesson.start("practice")
    page, at_home = lesson.practise(tablet, "Jean-Luc"), lesson.practise(home, "Zoë")
    answer(page)
    page.until(lambda: page.state and page.state["moves"])
    move = page.next_move()

    lesson.tell("PATCH", paused=True)
    answer(at_home)
    assert not news(home, lesson.pupils["Zoë"])["paused"]
    server.restart()

    page = tablet.open(page.room)
    assert news(tablet)["paused"]
    assert page.ask("move", **move)["code"] == "not-now"
    assert page.ask("pause", paused=False)["code"] == "not-now"
    lesson.sign_in(other, "Amelia B")
    assert lesson.ask(other, "Amelia B", "practice").json()["code"] == "not-now"

    lesson.tell("PATCH", paused=False)
    answer(page)
    answer(page)
    kept = stored.results(server, lesson.pupils["Jean-Luc"])
    assert [each["ms"] for each in kept] == [900, None, 900]


def test_a_race_is_neither_timed_nor_missed_through_a_pause(lesson, server):
    (tablet,) = lesson.tablets(1)
    lesson.start("practice", way="snatch-1")
    page = lesson.practise(tablet, "Zoë")
    page.until(lambda: page.state and "clock" in page.state)

    lesson.tell("PATCH", paused=True)

    assert server.services.rooms.table_in_memory(page.room["id"]).due() is None
    lesson.tell("PATCH", paused=False)
    page.catch_up()
    page.until(lambda: page.state and page.state["moves"])
    page.do("move", **page.next_move(), reaction_ms=5)
    assert [each["ms"] for each in stored.results(server, lesson.pupils["Zoë"])] == [None]


def test_an_old_page_cannot_answer_for_the_next_child(lesson, server):
    (tablet,) = lesson.tablets(1)
    lesson.start("practice")
    page = lesson.practise(tablet, "Zoë")
    zoe, next_child = lesson.pupils["Zoë"], lesson.sign_in(tablet, "Jean-Luc")

    page.until(lambda: page.closed)
    assert tablet.open(page.room).closed
    assert not news(tablet, zoe)["signed_in"]
    assert lesson.ask(tablet, "Zoë", "practice").json()["code"] == "stale"
    assert lesson.ask(tablet, "Zoë", "prizes", "GET").json()["code"] == "stale"

    lesson.start("puzzles")
    puzzle = tablet.http.get("/class/play").headers["location"].replace("/", "/api/", 1)
    moves = []
    while (hint := tablet.http.post(f"{puzzle}/hint", json={"moves": moves})).is_success:
        moves.append(hint.json()["move"])

    def solve(query):
        return tablet.http.post(f"{puzzle}/moves{query}", json={"moves": moves}).json()

    assert solve(f"?pupil={zoe['id']}")["code"] == solve("?pupil=")["code"] == "stale"
    lesson.tell("PATCH", paused=True)
    assert solve(f"?pupil={next_child['id']}")["code"] == "not-now"
    assert stored.results(server, next_child, "puzzle") == []
    lesson.tell("PATCH", paused=False)
    assert solve(f"?pupil={next_child['id']}")["solved"]
    assert len(stored.results(server, next_child, "puzzle")) == 1


def test_the_live_view_tells_playing_from_idle_stuck_and_unseen(lesson, monkeypatch):
    first, second = lesson.tablets(2)
    lesson.start("practice")
    lesson.practise(first, "Amelia B")
    page, zoe = lesson.practise(first, "Zoë"), lesson.pupils["Zoë"]
    lesson.practise(second, "Jean-Luc")
    news(first, zoe)
    news(second, lesson.pupils["Jean-Luc"], "idle")
    assert list(lesson.statuses().values()) == ["waiting", "unseen", "idle", "playing"]

    for right, status in (
        (False, "playing"),
        (False, "playing"),
        (False, "stuck"),
        (True, "playing"),
    ):
        answer(page, right=right)
        news(first, zoe)
        assert lesson.statuses()["Zoë"] == status

    monkeypatch.setattr(lesson_view, "SILENT_SECONDS", 0.0)
    assert lesson.statuses()["Zoë"] == "idle"


def test_a_group_plays_at_one_tablet_without_its_absent_and_leaves_no_record(lesson, server):
    (tablet,) = lesson.tablets(1)
    lesson.teacher.http.patch(lesson.path, json={"picture_passwords": True})
    lesson.start("tables")
    lesson.sit(tablet, "Zoë", "Jean-Luc", "Amelia B")
    absent = lesson.pupils["Amelia C"]
    assert lesson.ask(tablet, "Zoë", "table/seats", pupil=absent["id"]).status_code == 403
    lesson.ask(tablet, "Zoë", f"table/seats/{lesson.pupils['Amelia B']['id']}", "DELETE")

    page = lesson.begin(tablet, "Zoë")

    assert people(page) == {"Zoë", "Jean-Luc"}
    assert page.room["settings"]["fair"]
    assert page.ask("add-seat", bot="easy")["type"] == "error"
    assert tablet.http.get("/api/rooms").json() == []
    key = tablet.http.get(f"/api/rooms/{page.room['id']}/key").json()["key"]
    for code in (page.room["code"], key):
        assert server.browser().http.post("/api/join", json={"code": code}).status_code == 404
    page.do("settings", pace="instant")
    page.until(lambda: page.state and page.state["moves"])
    while "ending" not in (page.state or {}):
        page.until(lambda: page.state and (page.state["moves"] or "ending" in page.state))
        if page.state["moves"]:
            right = facts_of(page.state["view"])["right_move"]
            page.do("move", **page.next_move() | {"move": right})
    assert page.state["ending"]["record"] is None
    played = [name for name, it in lesson.pupils.items() if stored.results(server, it, "game")]
    assert played == ["Jean-Luc", "Zoë"]

    lesson.tell("DELETE")
    page.until(lambda: page.closed)
    assert stored.query(server, "select id from records union select id from rooms") == []


@pytest.mark.long
def test_latecomers_get_in_and_a_table_outlasts_its_host(lesson):
    first, second, third = lesson.tablets(3)
    lesson.start("tables")
    lesson.sit(first, "Zoë")
    page = lesson.begin(first, "Zoë")
    assert [bool(seat["bot"]) for seat in page.room["seats"]] == [False, True]

    assert lesson.sit(second, "Jean-Luc")["url"].endswith(page.room["id"])
    assert people(page) == {"Zoë", "Jean-Luc"}
    other = second.open(page.room)

    first.http.delete("/api/class/pupil")
    page.until(lambda: page.closed)
    assert people(other) == {"Jean-Luc"}
    assert other.room["you"]["host"]

    # It is too late to deal again, so she starts a table with whoever else is free.
    mates = lesson.sit(third, "Amelia B")["mates"]
    assert [mate["name"] for mate in mates] == ["Amelia B", "Amelia C", "Zoë"]
    lesson.sit(first, "Zoë")
    assert people(other) == {"Zoë", "Jean-Luc"}


def test_a_bot_stands_in_for_a_tablet_that_has_gone(lesson, monkeypatch):
    monkeypatch.setattr(presence, "ABSENCE_SECONDS", 0.05)
    first, second = lesson.tablets(2)
    lesson.start("tables", game="kooky-cats")
    lesson.sit(first, "Zoë")
    lesson.sit(second, "Jean-Luc")
    page = lesson.begin(first, "Zoë")

    wait_until(lambda: people(page) == {"Zoë"})

    second.open(page.room)
    assert people(page) == {"Zoë", "Jean-Luc"}


def test_a_deleted_pupil_is_named_nowhere_though_her_seat_outlasted_her_tablet(lesson, server):
    first, second = lesson.tablets(2)
    gone = lesson.pupils["Jean-Luc"]["id"]
    lesson.start("tables", game="cats-back-home", grouping="hand", groups=[[gone]])
    lesson.sit(first, "Jean-Luc")
    lesson.sit(second, "Zoë")
    page = lesson.begin(second, "Zoë")
    first.http.delete("/api/class/pupil")
    assert stored.everything(server).count("Jean-Luc") > 1

    lesson.teacher.http.delete(f"{lesson.path}/pupils/{gone}")

    page.until(lambda: page.closed)
    assert "Jean-Luc" not in stored.everything(server)
    assert gone not in stored.everything(server)


@pytest.mark.long
def test_groups_follow_levels_from_practice(server):
    lesson = Lesson(server, [f"Pupil {number}" for number in range(6)])
    strong = {"Pupil 0", "Pupil 2", "Pupil 5"}
    SimulatedClass(lesson, 3, lambda name, _facts: name in strong).practise(1)
    ids = {lesson.pupils[name]["id"] for name in strong}

    def strong_in_each(grouping):
        lesson.start("tables", grouping=grouping)
        return sorted(len(ids.intersection(group)) for group in lesson.live()["plan"]["groups"])

    assert strong_in_each("level") == [0, 3]
    assert strong_in_each("mixed") == [1, 2]


@pytest.mark.parametrize("mixed", [False, True])
def test_groups_hold_everyone_once_and_are_even(mixed):
    for count in range(1, 49):
        groups = grouped(range(count), 4, mixed=mixed)
        sizes = list(map(len, groups))
        assert sorted(pupil for group in groups for pupil in group) == list(range(count))
        assert max(sizes) <= min(4, min(sizes) + 1)


def test_a_plan_that_cannot_be_played_is_refused_and_changes_nothing(lesson):
    zoe = lesson.pupils["Zoë"]["id"]
    for activity, plan in (
        ("practice", {"game": "kooky-cats"}),
        ("practice", {"way": "juggle"}),
        ("puzzles", {"game": "chess"}),
        ("tables", {"grouping": "hand", "groups": [[zoe], [zoe]]}),
        ("tables", {"grouping": "hand", "groups": [["stranger"]]}),
    ):
        assert 400 <= lesson.start(activity, **plan).status_code < 500
    assert lesson.live()["plan"] is None


def test_the_big_card_holds_play_and_keeps_its_answer_until_it_is_revealed(lesson, server):
    first, second, *_in_the_cupboard = lesson.tablets(4)
    lesson.start("practice", way="snatch-1")
    page = lesson.practise(first, "Zoë")
    lesson.tell("POST", "/card")
    page.until(lambda: page.room["paused"])
    card = news(first)["card"]
    assert card == news(second)["card"] and card["right_move"] is card["facts"] is None

    def give(tablet, move):
        return tablet.http.post("/api/class/answers", json={"card": card["id"], "move": move})

    for move in ("say 1", "say 2", "say 3"):  # Two children to a tablet.
        give(first, move)
    give(second, "say 3")
    assert not give(second, "say 9").is_success
    assert lesson.live()["card"]["answers"] == {"say 2": 1, "say 3": 2}
    assert news(second)["card"]["answers"] == {"say 3": 1}

    lesson.tell("PATCH", "/card", card=card["id"])
    assert news(first)["card"]["right_move"] == facts_of(card["view"])["right_move"]
    assert not give(second, "say 1").is_success
    lesson.tell("POST", "/card", harder=1)
    assert lesson.live()["card"]["level"] > card["level"]
    assert not give(second, "say 1").is_success
    screen = lesson.teacher.http.get(f"/teach/{lesson.id}/big-card").text
    assert not any(name in screen for name in NAMES)

    lesson.tell("DELETE", "/card")
    page.until(lambda: not page.room["paused"])
    assert stored.results(server, lesson.pupils["Zoë"]) == []


def test_a_lesson_left_running_is_over_next_day(lesson, server):
    (tablet,) = lesson.tablets(1)
    lesson.start("practice")
    page = lesson.practise(tablet, "Zoë")
    lesson.tell("PATCH", paused=True)
    ((data,),) = stored.query(server, "select data from classes")
    classroom = json.loads(data)
    classroom["lesson"]["touched"] = time.time() - 15 * 3600
    stored.query(server, "update classes set data = ?", json.dumps(classroom).encode())

    told = news(tablet)

    assert (told["activity"], told["paused"]) == (None, False)
    page.until(lambda: page.closed)


def test_home_is_the_class_on_a_shared_tablet_and_the_familys_on_a_cards_device(lesson):
    (tablet,), home, zoe = lesson.tablets(1), lesson.at_home("Zoë"), lesson.pupils["Zoë"]
    lesson.start("tables")
    assert tablet.http.get("/").headers["location"] == "/class"
    assert tablet.http.get("/class/play").headers["location"] == "/class"
    assert 'data-key="puzzles"' in home.http.get("/class/play").text
    page = lesson.practise(home, "Zoë")
    lesson.tell("DELETE")
    answer(page)

    family = home.http.get("/")

    assert family.status_code == 200
    assert "Zoë" not in family.text
    assert not news(home, zoe)["signed_in"]
