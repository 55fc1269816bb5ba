import gc
import os
import shlex
import shutil
import signal
import sys

import pytest

from pawlour.games import SPECS

# The commands that tests run speak English, whatever this machine speaks.
os.environ["LANGUAGE"] = "en"


def pytest_collection_finish():
    """Thousands of tests and their libraries last to the end, so no sweep need look at them."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def spare_servers():
    spare = []
    yield spare
    for running in spare:
        running.__exit__()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is far quicker than running every migration again."""
    from pawlour.server.storage.database import Database

    path = tmp_path_factory.mktemp("empty") / "pawlour.db"
    Database(str(path)).close()
    return path


@pytest.fixture(scope="session")
def postgres():
    from tests.server.programs import Postgres

    with Postgres() as running:
        yield running


def pytest_generate_tests(metafunc):
    if (
        metafunc.definition.get_closest_marker("across_servers")
        and "server" in metafunc.fixturenames
    ):
        from tests.server.several import ALONE_AND_THREE

        metafunc.parametrize("server", ALONE_AND_THREE, indirect=True)


@pytest.fixture
def server(request, tmp_path, spare_servers, empty_database):
    """A real server on loopback: see `RunningServer`.

    Browser tests see only what their own cookies hold, so they pass one server on. Those that
    patch or restart it, and all other tests, have their own.
    """
    from tests.server.running import RunningServer
    from tests.server.several import Several

    if getattr(request, "param", "alone") == "three":
        with Several(request.getfixturevalue("postgres").new_database()) as several:
            yield several
        return
    shares = (
        request.node.get_closest_marker("browser") and "monkeypatch" not in request.fixturenames
    )
    if shares and spare_servers:
        running = spare_servers.pop()
    else:
        database = shutil.copyfile(empty_database, tmp_path / "pawlour.db")
        running = RunningServer(database).__enter__()
    yield running
    if shares and running.is_as_new():
        running.seed(None)
        running.dealer.staged.clear()
        spare_servers.append(running)
    else:
        running.__exit__()


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty home folder, and gives its status, output and errors."""
    from pawlour import cli

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def run(line):
        monkeypatch.setattr(sys, "argv", ["pawlour", *shlex.split(line)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_reaches_commands():
    """A background job ignores Ctrl-C, and so would each command that a test starts."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    from tests.web.harness import launch_chromium

    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_tab(chromium, server):
    """Opens a `Tab` on the server. A console error in any of them fails the test."""
    from tests.web.harness import PHONE, Tab

    tabs = []

    def open_tab(size=PHONE, *, url=None, **settings):
        tabs.append(Tab(chromium, url or server.url, size, **settings))
        return tabs[-1]

    yield open_tab
    assert [error for tab in tabs for error in tab.close()] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture(autouse=True)
def _no_game_outlives_its_test():
    """Loading a designer's file adds her game to the registry, and so to the home page."""
    before = {name: value.copy() for name, value in vars(SPECS).items() if isinstance(value, dict)}
    yield
    if SPECS.added != before["added"]:
        vars(SPECS).update(before)
