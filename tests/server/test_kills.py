"""Kills, freezes and restarts under load lose no acknowledged move and damage no game."""

import signal
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from tests.server.load import GAMES, Player, playing
from tests.server.programs import Postgres
from tests.server.running import ServerProcess, wait_until
from tests.server.several import SeveralProcesses


@pytest.mark.parametrize("kills", [3, pytest.param(50, marks=pytest.mark.long)])
def test_a_killed_server_has_lost_nothing_and_doubled_nothing(tmp_path, kills):
    chance = Random(1)
    with ServerProcess(tmp_path / "db") as server:
        players = [Player(server, *game) for game in GAMES * 3]
        with playing(players) as acknowledged:
            for _kill in range(kills):
                goal = sum(acknowledged()) + chance.randrange(40, 160)
                wait_until(lambda goal=goal: sum(acknowledged()) >= goal)
                server.restart()
    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def kill_server(server, _postgres, _seconds):
    server.restart()


def restart_server(server, _postgres, _seconds):
    server.process.terminate()
    assert server.process.wait(60) == 0
    server.restart()


def freeze_server(server, _postgres, seconds):
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(seconds)
    server.process.send_signal(signal.SIGCONT)


def kill_database(_server, postgres, _seconds):
    postgres.kill()
    postgres.start()


def restart_database(_server, postgres, _seconds):
    postgres.stop()
    postgres.start()


def freeze_database(_server, postgres, seconds):
    postgres.signal_all(signal.SIGSTOP)
    time.sleep(seconds)
    postgres.signal_all(signal.SIGCONT)


OUTAGES = [kill_server, restart_server, freeze_server, kill_database, restart_database]
OUTAGES += [freeze_database]


@pytest.mark.parametrize("outages", [6, pytest.param(200, marks=pytest.mark.long)])
def test_three_servers_and_their_database_lose_nothing_and_double_nothing(outages):
    """A lease lasts 5 s, so some freezes end one and some do not."""
    chance = Random(1)
    with Postgres() as postgres, SeveralProcesses(postgres.new_database(bare=True)) as several:
        players = [Player(several, *game, patience=2, thinking=0.02) for game in GAMES * 3]
        with playing(players) as acknowledged:
            for number in range(outages):
                goal = sum(acknowledged()) + chance.randrange(20, 80)
                wait_until(lambda goal=goal: sum(acknowledged()) >= goal)
                outage = OUTAGES[number % len(OUTAGES)]
                outage(chance.choice(several.servers), postgres, chance.uniform(0, 8))
        assert all(server.process.poll() is None for server in several.servers)
