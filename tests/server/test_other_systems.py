"""Windows and macOS, each as a mock of what its documentation says."""

import asyncio
import errno
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import tomllib
from asyncio.proactor_events import BaseProactorEventLoop
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from wakepy.core.constants import IdentifiedPlatformType

from pawlour.engine.errors import PawlourError
from pawlour.server import awake, invitation, listening, runner
from pawlour.server.config import Config
from tests.server.running import RunningServer, wait_until

ROOT = Path(__file__).parents[2]


def run_on(monkeypatch, module, platform):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


class Proactor:
    """Windows' completion port, whose accepts end in the given connections or errors."""

    def __init__(self, outcomes):
        self.outcomes = outcomes

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        future = self.loop.create_future()
        outcome = self.outcomes.pop(0) if self.outcomes else None
        if isinstance(outcome, OSError):
            future.set_exception(outcome)
        elif outcome:
            future.set_result((outcome, ("127.0.0.1", 1)))
        return future

    def recv(self, *arguments):
        return self.loop.create_future()

    def select(self, timeout):
        return []

    def close(self, *arguments):
        pass

    recv_into, _stop_serving = recv, close


def test_on_windows_a_client_that_drops_while_it_is_accepted_stops_nobody_else(monkeypatch, caplog):
    dropped = OSError(errno.EINVAL, "The specified network name is no longer available")
    dropped.winerror = 64
    with (
        listening.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()) as phone,
    ):
        proactor = Proactor([dropped, ConnectionResetError(), phone])
        monkeypatch.setattr(asyncio, "IocpProactor", lambda: proactor, raising=False)
        monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
        run_on(monkeypatch, runner, "win32")
        served = []

        async def serve():
            loop = asyncio.get_running_loop()
            assert isinstance(loop, BaseProactorEventLoop)

            class Greeter(asyncio.Protocol):
                def connection_made(self, transport):
                    served.append(transport)

            await loop.create_server(Greeter, sock=listener)
            while not served and listener.fileno() != -1:
                await asyncio.sleep(0)
            assert served
            assert phone.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            # asyncio also reports the failed accept, from a task of its own.
            loop.call_exception_handler({"message": "never retrieved", "exception": dropped})
            loop.call_exception_handler({"message": "a real fault", "exception": KeyError()})
            served[0].close()

        alone = SimpleNamespace(state=SimpleNamespace(cluster=None))
        with asyncio.Runner(
            loop_factory=runner.make_server(alone).config.get_loop_factory()
        ) as run:
            run.run(serve())
    assert caplog.messages == ["a real fault"]


def test_without_uvloop_small_answers_are_not_held_back(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    with RunningServer(tmp_path / "db") as server:
        server.browser().http.get("/health")
        [connection] = server._uvicorn.server_state.connections
        assert isinstance(connection.loop, asyncio.SelectorEventLoop)
        accepted = connection.transport.get_extra_info("socket")
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def sockets_of(platform, taken):
    """Only the very same address is refused. On Windows, SO_REUSEADDR overrides even that; on
    macOS, a port that has just been closed is refused without it."""

    class Socket:
        reuses = False

        def __init__(self, *arguments):
            pass

        def setsockopt(self, level, option, value):
            self.reuses |= (level, option) == (socket.SOL_SOCKET, socket.SO_REUSEADDR)

        def bind(self, address):
            if address == (taken, 8000) and not (platform == "win32" and self.reuses):
                raise OSError(errno.EADDRINUSE, "in use")
            if platform == "darwin" and not self.reuses:
                raise OSError(errno.EADDRINUSE, "closing")
            if platform == "win32" and address[1] == 8080:
                raise OSError(errno.EACCES, "in a range that Hyper-V has reserved")

        def __enter__(self):
            return self

        listen = close = __exit__ = __init__

    def create_server(address, **settings):
        made = Socket()
        made.reuses = platform != "win32"
        made.bind(address)
        return made

    return SimpleNamespace(**vars(socket) | {"socket": Socket, "create_server": create_server})


@pytest.mark.parametrize("platform", ["win32", "darwin"])
@pytest.mark.parametrize(
    ("taken", "host"),
    [
        ("127.0.0.1", "0.0.0.0"),
        ("192.168.1.5", "0.0.0.0"),
        ("0.0.0.0", "127.0.0.1"),
        ("0.0.0.0", "localhost"),
        ("::", "::1"),
    ],
)
def test_a_port_is_not_shared_with_a_program_on_an_overlapping_address(
    monkeypatch, platform, taken, host
):
    run_on(monkeypatch, listening, platform)
    monkeypatch.setattr(listening, "socket", sockets_of(platform, taken))
    monkeypatch.setattr(listening, "lan_addresses", lambda: ["192.168.1.5"])
    with pytest.raises(PawlourError, match="Port 8000 is taken"):
        listening.listen(host, 8000)
    assert listening.listen(host, 8001)


def test_a_port_that_windows_has_reserved_gets_a_way_out(monkeypatch):
    run_on(monkeypatch, listening, "win32")
    monkeypatch.setattr(listening, "socket", sockets_of("win32", None))
    with pytest.raises(PawlourError, match=r"keeps port 8080 for itself\. Try --port 0"):
        listening.listen("127.0.0.1", 8080)


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("win32", "Windows Security"), ("darwin", "Network > Firewall"), ("linux", "TCP port 8123")],
)
def test_the_greeting_offers_each_address_and_names_the_firewall(monkeypatch, platform, advice):
    run_on(monkeypatch, invitation, platform)
    found = ["10.0.0.23", "192.168.56.1"]
    monkeypatch.setattr("pawlour.server.addresses.lan_addresses", lambda: found)
    lan = Config("unused", "0.0.0.0", 8123)
    best, _others, other, firewall = invitation.invitation(lan)
    assert best == "Others can join at http://10.0.0.23:8123/join"
    assert other.strip() == "http://192.168.56.1:8123/join"
    assert advice in firewall
    assert invitation.invitation(Config("unused")) == ["To let phones join, start it with --lan."]
    found.clear()
    assert invitation.invitation(lan) == ["No network was found, so only this computer can play."]


def test_a_mac_stays_awake_while_a_game_goes_on_and_no_longer(tmp_path, monkeypatch):
    caffeinate, sign = tmp_path / "caffeinate", tmp_path / "awake"
    caffeinate.write_text(f"#!/bin/sh\ntrap '' TERM\ntouch {sign}\n\"$@\"\nrm {sign}\n")
    caffeinate.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    for module in ("mode", "method"):
        monkeypatch.setattr(f"wakepy.core.{module}.CURRENT_PLATFORM", IdentifiedPlatformType.MACOS)
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now, waits_for=None)

    def sleep(seconds):
        clock.waits_for = clock.now + seconds
        wait_until(lambda: clock.now >= clock.waits_for)

    clock.sleep = sleep
    monkeypatch.setattr(awake, "time", clock)
    with RunningServer(tmp_path / "db", on_play=awake.Wakefulness().stir) as server:
        browser, quiet = server.browser(), awake.QUIET_SECONDS
        page = browser.open(browser.create(seats=[{}, {}], settings={"hands": "open"}))
        wait_until(lambda: sign.exists() and clock.waits_for)
        clock.now = quiet - 1
        page.play_on()
        clock.now = quiet
        wait_until(lambda: clock.waits_for == 2 * quiet - 1)
        assert sign.exists()
        clock.now = 2 * quiet
        wait_until(lambda: not sign.exists())
        page.play_on()
        wait_until(lambda: sign.exists() and clock.waits_for == 3 * quiet)
        clock.now = 3 * quiet
        wait_until(lambda: not sign.exists())


def test_typst_is_installed_everywhere_but_on_windows_on_arm():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [typst] = [each for each in map(Requirement, project["dependencies"]) if each.name == "typst"]
    machines = [("win32", "ARM64"), ("win32", "AMD64"), ("darwin", "arm64"), ("linux", "aarch64")]
    wanted = [
        typst.marker.evaluate({"sys_platform": system, "platform_machine": machine})
        for system, machine in machines
    ]
    assert wanted == [False, True, True, True]


WITHOUT_TYPST = """
import sys
sys.modules["typst"] = None
from pawlour.cli import COMMANDS, build_app
from tests.server.running import RunningServer

build_app(COMMANDS)
with RunningServer(sys.argv[1]) as server:
    browser = server.browser()
    assert browser.open(browser.create(options={"categories": 6})).finish()
    for path in ("/print/catowl", "/print/catowl/box.pdf"):
        page = browser.http.get(path)
        assert page.status_code == 422 and "Windows on ARM" in page.text, page.text
"""


def test_without_typst_games_are_played_and_printing_says_why_not(tmp_path):
    subprocess.run([sys.executable, "-c", WITHOUT_TYPST, tmp_path / "db"], cwd=ROOT, check=True)


AS_ON_WINDOWS = """
import runpy, signal, subprocess, sys
sys.platform, signal.SIGBREAK = "win32", signal.SIGQUIT
runpy.run_path("run")
"""
INSTALLED = """
from sys import executable as PYTHON
ROOT = compile_in_background = None
install = is_installed = bool
"""
SLOW_TO_STOP = """
import signal, sys
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
print("ready", flush=True)
signal.sigwait([signal.SIGINT])
input()
print("saved")
"""


def test_on_windows_the_run_script_lets_the_server_finish_stopping(tmp_path):
    shutil.copy(ROOT / "scripts" / "run", tmp_path)
    (tmp_path / "workspace.py").write_text(INSTALLED)
    (tmp_path / "pawlour.py").write_text(SLOW_TO_STOP)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", AS_ON_WINDOWS]
    with subprocess.Popen(command, cwd=tmp_path, process_group=0, **pipes) as run:
        assert run.stdout.readline() == "ready\n"
        os.killpg(run.pid, signal.SIGINT)  # A console gives Ctrl-C to all of its processes.
        time.sleep(1)  # An interrupted `subprocess.call` kills its child after a quarter of this.
        assert run.communicate("\n", timeout=60)[0] == "saved\n"
    assert run.returncode == 0
