"""`pawlour backup` and `pawlour restore`, from and to both kinds of database."""

import gzip
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from pawlour.records.replay import read_record
from pawlour.server.storage import migrating
from pawlour.server.storage.database import Database, engine_for
from pawlour.server.storage.location import Location
from tests.app.classes.school import School
from tests.server.load import GAMES, Player, playing
from tests.server.running import RunningServer, wait_until

FIXTURES = Path(__file__).parents[1] / "fixtures"
SECRET = "the-secret-of-the-fixture"


def released(path):
    with closing(sqlite3.connect(path)) as database:
        dump = gzip.decompress((FIXTURES / "database-3-games.sql.gz").read_bytes())
        database.executescript(dump.decode())
    return path


def rows_of(path):
    with closing(sqlite3.connect(path)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: sorted(map(repr, database.execute(f"SELECT * FROM {name}"))) for (name,) in tables
        }


def as_much_as(before, now):
    """`now` without the keys that have been added since."""
    if isinstance(before, dict):
        return {key: as_much_as(before[key], now[key]) for key in before}
    if isinstance(before, list):
        return [as_much_as(*both) for both in zip(before, now, strict=True)]
    return now


def check_shows_all(database):
    """The JSON is what the release answered from that database."""
    before = json.loads(gzip.decompress((FIXTURES / "database-3-games.json.gz").read_bytes()))
    with RunningServer(database) as server:
        browser = server.browser(secret=SECRET)
        for path, shown in before["pages"].items():
            assert as_much_as(shown, browser.http.get(path).json()) == shown, path
        answers = browser.http.get("/api/practice/answers.csv").text.splitlines()[1:]
        assert len(answers) == before["answers"] > 0
        game = before["under_way"]
        state = browser.open({"id": game["room"]}).state
        assert state["decision"] == game["decision"]
        assert as_much_as(game["views"], state["views"]) == game["views"]


def succeeds(command, line):
    status, output, errors = command(line)
    assert (status, errors) == (0, "")
    return output


def test_the_released_database_goes_to_postgres_and_back_and_shows_all(command, postgres, tmp_path):
    old, url = released(tmp_path / "old.db"), postgres.new_database(bare=True)
    untouched = rows_of(old)
    said = succeeds(command, "backup first --database old.db")
    assert said == "first is saved and checked. Players: 1. Rooms: 5. Finished games: 4.\n"
    assert rows_of(old) == untouched
    assert (tmp_path / "first").stat().st_mode & 0o077 == 0
    succeeds(command, f"restore first --database {url}")
    succeeds(command, f"backup second --database {url}")
    succeeds(command, "restore second --database new.db")
    Database(str(old)).close()
    assert rows_of(tmp_path / "new.db") == rows_of(old)
    for database in (url, tmp_path / "new.db"):
        check_shows_all(database)

    with RunningServer(url) as server:
        browser = server.browser(secret=SECRET)
        practice, *_rest = browser.http.get("/api/rooms").json()
        page = browser.open(practice)
        assert all(page.play_on() for _card in range(3))
        room = browser.create()
        assert browser.http.get("/api/rooms").json()[0]["id"] == room["id"]


@pytest.mark.parametrize(
    "version", [1, 8, *(pytest.param(n, marks=pytest.mark.long) for n in (2, 7))]
)
def test_a_database_file_of_any_version_is_restored_row_for_row(
    command, postgres, tmp_path, version
):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((FIXTURES / f"database-{version}.sql").read_text("utf-8"))
    url = postgres.new_database()
    succeeds(command, f"restore old.db --database {url}")
    succeeds(command, f"backup file --database {url}")
    succeeds(command, "restore file --database new.db")
    Database(str(tmp_path / "old.db")).close()
    assert rows_of(tmp_path / "new.db") == rows_of(tmp_path / "old.db")


def test_a_released_database_in_postgres_is_backed_up_as_it_is_and_migrated(
    command, postgres, tmp_path
):
    url = postgres.new_database(bare=True)
    old, new = (engine_for(Location.read(str(it))) for it in (released(tmp_path / "old.db"), url))
    migrating.migrate(new, "3")
    (tables := sa.MetaData()).reflect(old)
    with old.connect() as source, new.begin() as target:
        for table in tables.sorted_tables:
            rows = [dict(row) for row in source.execute(table.select()).mappings()]
            if table.name != "alembic_version":
                target.execute(table.insert(), rows)
    old.dispose()
    new.dispose()
    succeeds(command, f"backup file --database {url}")
    assert postgres.execute("SELECT * FROM alembic_version", url=url) == [("3",)]
    succeeds(command, "restore file --database new.db")
    for database in (url, tmp_path / "new.db"):
        check_shows_all(database)


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_one_made_while_games_go_on_has_each_game_whole(command, request, tmp_path, kind):
    database = "live.db" if kind == "sqlite" else request.getfixturevalue(kind).new_database()
    with RunningServer(database) as server:
        school, players = School(server), [Player(server, *game) for game in GAMES]
        with playing(players, expects_outage=False) as acknowledged:
            wait_until(lambda: all(player.games for player in players) and acknowledged())
            succeeds(command, f"backup file --database {database}")
    succeeds(command, "restore file --database new.db")
    with RunningServer(tmp_path / "new.db") as server:
        assert server.browser(secret=school.teacher.secret).http.get(school.path).is_success
        for player in players:
            browser = server.browser(secret=player.browser.secret)
            rooms = browser.http.get("/api/rooms").json()
            for room in rooms:
                browser.open(room).finish()
            records = browser.http.get("/api/records").json()
            assert len(records) == len(rooms) > 0
            for record in records:
                assert read_record(browser.http.get(f"/api/records/{record['id']}").content)


def test_what_cannot_be_done_is_said_and_nothing_is_changed(command, postgres, tmp_path):
    old = released(tmp_path / "old.db")
    succeeds(command, "backup good --database old.db")
    succeeds(command, "backup good --database old.db")
    data = (tmp_path / "good").read_bytes()
    middle = len(data) // 2
    (tmp_path / "cut").write_bytes(data[:middle])
    (tmp_path / "flipped").write_bytes(data[:middle] + b"\0\0\0\0" + data[middle + 4 :])
    (tmp_path / "notes.txt").write_text("Not a backup.")
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("pawlour.db", "Not a database.")
    with closing(sqlite3.connect(released(tmp_path / "newer.db"))) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    url = postgres.new_database()
    succeeds(command, f"restore good --database {url}")
    succeeds(command, "restore good --database full.db")
    untouched = rows_of(old), rows_of(tmp_path / "full.db")

    for line, cause in {
        "backup file": "There is no Pawlour database at",
        f"backup file --database {postgres.new_database(bare=True)}": "no Pawlour database",
        "backup file --database notes.txt": "not a database",
        "backup old.db --database old.db": "is there already, and is not a backup",
        "backup nowhere/file --database old.db": "its folder does not exist",
        "restore missing --database new.db": "missing cannot be read: No such file",
        "restore . --database new.db": "cannot be read",
        "restore newer.db --database new.db": "made by a newer version",
        "restore good --database full.db": "is not empty",
        f"restore good --database {url}": "is not empty",
        **{
            f"restore {name} --database new.db": f"{name} is damaged, or is not Pawlour's"
            for name in ("cut", "flipped", "notes.txt", "other.zip")
        },
    }.items():
        status, _output, errors = command(line)
        assert (line, status, cause in errors) == (line, 2, True), errors
        assert ".." not in errors, "one message is wrapped in another"
    assert (rows_of(old), rows_of(tmp_path / "full.db")) == untouched
    assert not [*tmp_path.glob("new.db"), *tmp_path.glob("file"), *tmp_path.glob(".pawlour-*")]
