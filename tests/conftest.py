import pytest


@pytest.fixture
def server(tmp_path):
    """A real server on loopback, with a database of its own: see `RunningServer`."""
    from tests.server.running import RunningServer

    with RunningServer(tmp_path / "pawlour.db") as running:
        yield running
