"""A database stays small."""

import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from pawlour.app.limits import Limits
from pawlour.server.storage.database import Database
from tests.server.running import RunningServer, wait_until
from tests.server.test_backup import check_shows_all, released, rows_of
from tests.server.test_durability import execute

DAY = 24 * 3600


def bytes_in(server):
    [(pages,)], [(free,)] = (execute(server, f"PRAGMA {it}_count") for it in ("page", "freelist"))
    return (pages - free) * execute(server, "PRAGMA page_size")[0][0]


@pytest.mark.parametrize("games", [3, pytest.param(40, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", ["kooky-cats", "catowl", "cats-back-home"])
def test_a_finished_game_with_its_room_takes_15_kb_at_most(server, name, games):
    server.seed(1)
    browser, before = server.browser(), bytes_in(server)
    for _game in range(games):
        browser.open(browser.create(name, seats=[{}, *[{"bot": "medium"}] * 3])).finish()
    print(f"{name}: {(each := (bytes_in(server) - before) / games):,.0f} bytes a game")
    assert each <= 15_000


def test_a_migration_that_is_killed_has_changed_nothing_and_the_next_one_shrinks_the_file(tmp_path):
    old = released(tmp_path / "old.db")
    untouched = rows_of(old)
    dying = """if True:
        import os, sys
        from pawlour.server.storage import database, packing
        calls, pack = iter(range(3)), packing.pack
        packing.pack = lambda parts: pack(parts) if next(calls) < 2 else os.kill(os.getpid(), 9)
        database.Database(sys.argv[1])
    """
    assert subprocess.run([sys.executable, "-c", dying, old]).returncode == -signal.SIGKILL
    assert rows_of(old) == untouched
    check_shows_all(old)

    large = released(tmp_path / "large.db")
    with closing(sqlite3.connect(large)) as database, database:
        for copy in range(20):
            database.execute(
                "INSERT INTO records SELECT ? || id, NULL, header, outcome, finished FROM records "
                "WHERE length(id) = 16 AND outcome NOT NULL",
                [copy],
            )
            database.execute(
                "INSERT INTO steps SELECT records.id, number, command, data "
                "FROM steps JOIN records ON records.id = ? || record",
                [copy],
            )
    before = large.stat().st_size
    Database(str(large)).close()
    assert large.stat().st_size < before / 3


@pytest.mark.parametrize("lobbies", [1200, pytest.param(100_000, marks=pytest.mark.long)])
def test_old_lobbies_make_way_and_all_else_stays(tmp_path, lobbies):
    with RunningServer(tmp_path / "db", limits=Limits(rooms=lobbies)) as server:
        browser = server.browser()
        old, visited, recent = (browser.create(start=False)["id"] for _lobby in range(3))
        under_way, rematch = browser.create(), browser.create(seats=[{}, {}])
        page = browser.open(rematch)
        page.do("end")
        page.do("lobby")
        server.stop()
        execute(server, "UPDATE rooms SET updated = ?", time.time() - 29 * DAY)
        server.start()
        browser.open({"id": visited})
        server.stop()
        execute(server, "UPDATE rooms SET updated = updated - ? WHERE id != ?", 2 * DAY, recent)
        server.start()
        kept = sorted([visited, recent, under_way["id"], rematch["id"]])
        wait_until(lambda: not execute(server, "SELECT 1 FROM rooms WHERE id = ?", old))

        execute(
            server,
            "WITH RECURSIVE copies (n) AS (SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < ?) "
            "INSERT INTO rooms SELECT n, n, n, 1, ?, data, n FROM rooms, copies WHERE id = ?",
            *(lobbies, time.time() - 5 * 365 * DAY, recent),
        )
        new = server.browser().create()["id"]
        assert sorted(id for (id,) in execute(server, "SELECT id FROM rooms") if id != new) == kept
