"""Three servers on one PostgreSQL, behind nginx."""

from contextlib import ExitStack, contextmanager

import pytest

from tests.server.programs import Nginx, Postgres
from tests.server.running import RunningServer, ServerProcess, StackedDealer, _Server

ALONE_AND_THREE = ["alone", pytest.param("three", marks=pytest.mark.long)]


class _Behind(_Server):
    def start(self):
        with ExitStack() as started:
            for server in self.servers:
                started.enter_context(server)
            self.port = started.enter_context(Nginx([each.port for each in self.servers])).port
            self._started = started.pop_all()

    def stop(self):
        self._started.close()


class Several(_Behind):
    """Each is in a thread, and they share a dealer. It can stand in for a `RunningServer`."""

    operator_url = RunningServer.operator_url
    seed, stage = RunningServer.seed, RunningServer.stage

    def __init__(self, database, **settings):
        super().__init__(database)
        self.dealer = StackedDealer()
        self.servers = [RunningServer(database, dealer=self.dealer, **settings) for _ in range(3)]
        self.settings = self.servers[0].settings

    @property
    def services(self):
        """Those of the server that has the most tables."""
        return max((each.services for each in self.servers), key=lambda it: len(it.rooms.in_memory))

    def restart(self):
        for server in self.servers:
            server.restart()


class SeveralProcesses(_Behind):
    def __init__(self, database):
        super().__init__(database)
        self.servers = [ServerProcess(database) for _ in range(3)]


@contextmanager
def serving(kind, folder):
    """For a fixture that outlasts a test."""
    if kind == "alone":
        with RunningServer(folder / "db") as server:
            yield server
    else:
        with Postgres() as postgres, Several(postgres.new_database(bare=True)) as several:
            yield several
