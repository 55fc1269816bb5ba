"""Nothing lost, nothing doubled."""

import json
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from pawlour.app.limits import Limits
from pawlour.records.replay import read_record
from pawlour.server.storage import schema, store_writer
from pawlour.server.storage.database import Database
from tests.server.running import RunningServer, wait_until

ONE_SCREEN = {"seats": [{}, {}], "settings": {"hands": "open"}}


def execute(server, statement, *values):
    with closing(sqlite3.connect(server.database)) as database, database:
        return database.execute(statement, values).fetchall()


def start(server, **room):
    server.seed(3)
    browser = server.browser()
    room = browser.create(**(ONE_SCREEN | room))
    return browser, room, browser.open(room)


def test_a_move_is_neither_shown_nor_acknowledged_until_it_is_stored(server, monkeypatch):
    browser, room, page = start(server)
    watcher = browser.open(room, "?screen=tv")
    writing, may_finish, insert = threading.Event(), threading.Event(), store_writer.insert_steps

    def slow_insert(*arguments):
        insert(*arguments)
        writing.set()
        may_finish.wait()

    monkeypatch.setattr(store_writer, "insert_steps", slow_insert)
    decision = page.state["decision"]
    command = page.send("move", **page.next_move())
    try:
        assert writing.wait(60)
        watcher.socket.send('{"type": "ping"}')
        watcher.until(lambda: watcher.received[-1]["type"] == "pong")
        assert watcher.state["decision"] == decision
        with pytest.raises(TimeoutError):
            page.socket.recv(0)
    finally:
        may_finish.set()
    assert page.answer(command)["type"] == "ok"
    watcher.until(lambda: watcher.state["decision"] > decision)


def test_each_commit_is_synced_to_the_disk(server):
    with server.services.host.store.database.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_resent_move_applies_once_across_a_restart(server):
    browser, room, page = start(server)
    move = page.next_move()
    page.do("move", id="once", **move)
    page.do("move", id="once", **move)
    page.play_on()
    decision = page.state["decision"]

    server.restart()
    again = browser.open(room)
    again.do("move", id="once", **move)

    assert again.ask("move", id="twice", **move)["code"] == "stale"
    assert again.state["decision"] == decision == move["decision"] + 2


def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_space(server):
    browser, room, page = start(server)
    pages = {"most": 1}

    @sa.event.listens_for(server.services.host.store.database.engine, "checkout")
    def limit_the_file(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages['most']}")

    while (answer := page.ask("move", **(move := page.next_move())))["type"] == "ok":
        pass
    assert (answer["code"], answer["message"]) == (
        "storage",
        "That could not be saved: the disk is full.",
    )
    page.catch_up()
    assert page.state["decision"] == browser.open(room).state["decision"] == move["decision"]

    pages["most"] = 10**6
    page.do("move", id=answer["id"], **move)
    record = browser.http.get(f"/api/records/{page.finish()['record']}").content
    assert read_record(record).steps[move["decision"]].move == move["move"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET data = substr(data, 1, 99) WHERE number = 1",
        "UPDATE steps SET data = replace(data, 'fat', 'cool') WHERE number = 3",
        "UPDATE steps SET data = replace(data, 'dealt', 'passed') WHERE number = 0",
        "DELETE FROM steps WHERE number = 2",
        "UPDATE records SET header = '{}'",
        "UPDATE rooms SET data = x'00ff'",
    ],
)
def test_a_damaged_game_says_so_and_other_tables_play_on(server, damage):
    browser, room, page = start(server)
    for _move in range(3):
        page.play_on()
    server.stop()
    execute(server, damage)
    server.start()

    assert browser.open(room).closed["code"] == "damaged"
    sound = browser.create(**ONE_SCREEN)
    browser.open(sound).play_on()
    assert browser.http.get("/api/rooms").json()[0]["id"] == sound["id"]
    assert browser.http.delete(f"/api/rooms/{room['id']}").status_code == 204


def test_two_servers_on_one_database_cannot_both_play_a_decision(server):
    browser, room, here = start(server, options={"categories": 6})
    with RunningServer(server.database) as second:
        there = second.browser(secret=browser.secret).open(room)
        for first, other in [(here, there), (there, here)] * 2:
            move = first.next_move()
            first.do("move", **move)
            assert other.ask("move", **move)["code"] == "storage"
            other.catch_up()
            assert other.state["views"] == first.state["views"]
        here.do("lock", locked=True)
        assert there.ask("settings", hints=True)["code"] == "storage"
        there.do("settings", hints=True)
        assert there.room["locked"]
        record = there.finish()["record"]
    assert read_record(browser.http.get(f"/api/records/{record}").content)


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(tmp_path):
    with RunningServer(tmp_path / "db", limits=Limits(idle_seconds=0)) as server:
        browser, room, page = start(server)
        page.play_on()
        page.socket.close()
        browser.open({"id": "nothing"})
        wait_until(lambda: not server.services.rooms.in_memory)
        assert browser.open(room).state["views"] == page.state["views"]


def test_an_abandoned_game_leaves_no_steps_behind(server):
    browser, room, page = start(server)
    page.play_on()
    page.do("end")
    page.do("rematch")
    assert execute(server, "SELECT count(*) FROM steps") == [(1,)]
    assert execute(server, "SELECT count(*) FROM packed_steps") == [(0,)]
    browser.http.delete(f"/api/rooms/{room['id']}")
    assert execute(server, "SELECT count(*) FROM steps") == [(0,)]


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_the_migrations_make_exactly_the_schema(request, tmp_path, kind):
    is_file = kind == "sqlite"
    database = Database(
        str(tmp_path / "db") if is_file else request.getfixturevalue(kind).new_database()
    )
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    database.close()


def test_a_host_who_gave_way_before_the_upgrade_can_only_leave(tmp_path):
    dump = Path(__file__).parents[1] / "fixtures" / "database-1.sql"
    with closing(sqlite3.connect(tmp_path / "db")) as database, database:
        database.executescript(dump.read_text(encoding="utf-8"))
        room_id, data = database.execute("SELECT id, data FROM rooms").fetchone()
        room = json.loads(data)
        room["devices"].append(room["devices"][0] | {"browser": "b" * 32})
        room["host"] = room["seats"][0]["device"] = 1
        database.execute("UPDATE rooms SET data = ?", [json.dumps(room).encode()])
    with RunningServer(tmp_path / "db") as server:
        server.browser(secret="the-secret-of-the-fixture").http.delete(f"/api/rooms/{room_id}")
        assert execute(server, "SELECT id, owner FROM rooms") == [(room_id, "b" * 32)]


def test_a_game_saved_in_the_first_version_of_the_database_plays_on(tmp_path):
    dump = Path(__file__).parents[1] / "fixtures" / "database-1.sql"
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    with RunningServer(tmp_path / "db") as server:
        browser = server.browser(secret="the-secret-of-the-fixture")
        page = browser.open(*browser.http.get("/api/rooms").json())
        assert (page.room["seats"][0]["name"], page.state["decision"]) == ("Zoë", 3)
        page.finish()
