import asyncio

import pytest

from pawlour.app.memory_store import MemoryStore
from pawlour.server.storage.sql_store import SqlStore


class Waited:
    """A store whose methods give their results at once."""

    def __init__(self, store, runner):
        self.store, self.runner = store, runner

    def __getattr__(self, name):
        return lambda *given: self.runner.run(getattr(self.store, name)(*given))


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def store(request, tmp_path):
    if request.param == "postgres":
        own = SqlStore(request.getfixturevalue("postgres").new_database())
    else:
        own = MemoryStore() if request.param == "memory" else SqlStore(str(tmp_path / "db"))
    with asyncio.Runner() as runner:
        yield Waited(own, runner)
    if request.param != "memory":
        own.database.close()
