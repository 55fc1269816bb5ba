"""A finished game that is damaged in the database is refused, and never passed off as whole."""

import sqlite3
from contextlib import closing

import pytest

from pawlour.app import saved_games
from pawlour.server.storage.packing import pack_steps, unpack_steps
from pawlour.table.play.recorded_game import StoredStep
from tests.server.running import RunningServer

DAMAGES = [
    "UPDATE steps SET data = substr(data, 1, 99) WHERE number = 1",
    "UPDATE steps SET data = x'' WHERE number = 1",
    "UPDATE steps SET data = CAST('{}' AS BLOB) WHERE number = 1",
    "UPDATE steps SET data = CAST(replace(data, 'fat', 'cool') AS BLOB) WHERE number = 1",
    "UPDATE steps SET data = CAST(replace(data, 'dealt', 'passed') AS BLOB) WHERE number = 0",
    "DELETE FROM steps WHERE number = 0",
    "DELETE FROM steps WHERE number = 2",
    "DELETE FROM steps WHERE number > 5",
    "DELETE FROM steps",
    "UPDATE packed_steps SET data = substr(data, 1, 999)",
    "UPDATE packed_steps SET data = 'text'",
    "DELETE FROM packed_steps",
    "UPDATE records SET header = substr(header, 1, 40)",
]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("damage") / "db") as server:
        server.seed(4)
        browser = server.browser()
        record = browser.open(browser.create(options={"categories": 6})).finish()["record"]
        yield server.database, browser.http, f"/api/records/{record}"


@pytest.fixture
def damage(played):
    with (
        closing(sqlite3.connect(played[0], isolation_level=None)) as database,
        closing(sqlite3.connect(":memory:")) as whole,
    ):
        database.backup(whole)

        def do(statement):
            """One on `steps` is done within the pack, as if before they were packed."""
            record, packed = database.execute("SELECT record, data FROM packed_steps").fetchone()
            rows = [(record, *step) for step in unpack_steps(packed)]
            database.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", rows)
            database.execute(statement)
            left = database.execute("SELECT number, command, data FROM steps ORDER BY number")
            if " steps" in statement:
                repacked = pack_steps([StoredStep(*row) for row in left])
                database.execute("UPDATE packed_steps SET length = :length, data = :data", repacked)
            database.execute("DELETE FROM steps")

        yield do
        whole.backup(database)


@pytest.mark.parametrize("statement", DAMAGES)
def test_it_is_neither_downloaded_replayed_nor_reviewed(played, damage, statement):
    _database, http, path = played
    assert http.get(path).json()["steps"]
    damage(statement)
    for use in ("", "/replay", "/review"):
        response = http.get(path + use)
        assert (use, response.status_code, response.json().get("code")) == (use, 500, "damaged")


def test_a_long_one_is_checked_as_well_in_a_worker(played, damage, monkeypatch):
    _database, http, path = played
    whole = http.get(path).content
    monkeypatch.setattr(saved_games, "_LONG_BYTES", 0)
    assert http.get(path).content == whole
    damage(DAMAGES[0])
    assert http.get(path).json()["code"] == "damaged"
