"""`pawlour serve` as its user meets it."""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from pawlour.engine.errors import PawlourError
from pawlour.server.storage.database import Database

SERVE = [sys.executable, "-m", "pawlour", "--no-browser"]
CLIENT = Path(__file__).parents[2] / "examples" / "client.py"


def complaint(*flags):
    done = subprocess.run([*SERVE, *flags], capture_output=True, text=True, timeout=120)
    assert done.returncode != 0
    [line] = [line for line in done.stderr.splitlines() if line]
    return line


def test_it_starts_with_nothing_set_up_plays_the_example_client_and_stops_on_ctrl_c(tmp_path):
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "no_proxy": "*"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*SERVE, "--port", "0"], env=os.environ | home, **pipes) as server:
        try:
            url, _, token = server.stdout.readline().split()[-1].partition("/?operator=")
            assert url.startswith("http://127.0.0.1:")
            assert len(token) >= 22
            played = subprocess.check_output([sys.executable, CLIENT, url], env=os.environ | home)
            assert b"Scores:" in played
            server.send_signal(signal.SIGINT)
            server.wait(60)
            output, errors = server.stdout.read(), server.stderr.read()
        finally:
            server.kill()
    assert (server.returncode, errors) == (0, "")
    assert "--lan" in output
    assert list(tmp_path.rglob("pawlour.db"))


def test_a_taken_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint("--port", str(port), "--database", str(tmp_path / "db"))
    assert f"Port {port} is taken" in line


def test_a_data_folder_that_cannot_be_written_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    place = tmp_path / "file" / "folder" / "db"
    assert f"{place} cannot be used" in complaint("--port", "0", "--database", str(place))


def test_a_database_that_cannot_be_used_is_named_and_left_untouched(tmp_path):
    notes, newer = tmp_path / "notes.txt", tmp_path / "newer.db"
    notes.write_text("Not a database at all. " * 99)
    Database(f"sqlite:///{newer}").close()
    with closing(sqlite3.connect(newer)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    for place, cause in [
        (notes, "not a database"),
        (newer, "newer version"),
        (tmp_path, "unable to open"),
        ("sqlite://", "need a file"),
        ("nonsense://", "cannot be used"),
    ]:
        with pytest.raises(PawlourError, match=cause):
            Database(str(place))
    assert notes.read_text() == "Not a database at all. " * 99
