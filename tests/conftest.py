import os

import pytest

# The commands that tests run speak English, whatever this machine speaks.
os.environ["LANGUAGE"] = "en"


@pytest.fixture
def server(tmp_path):
    """A real server on loopback, with a database of its own: see `RunningServer`."""
    from tests.server.running import RunningServer

    with RunningServer(tmp_path / "pawlour.db") as running:
        yield running
