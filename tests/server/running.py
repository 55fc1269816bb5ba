"""Real servers on loopback: one in a thread, whose deals a test can choose; one in a process."""

import asyncio
import re
import subprocess
import sys
import threading
import time
from random import Random
from types import SimpleNamespace

import uvicorn.server

from pawlour.server import runner
from pawlour.server.asgi import create_app
from pawlour.server.config import Config
from pawlour.server.listening import listen
from pawlour.table.dealer import Dealer
from tests.server.clients import Browser

PATIENCE = 60

# uvicorn polls for its end ten times a second, and again for its sockets' ends. Hundreds of tests
# stop a server, so in this process it polls faster.
uvicorn.server.asyncio = SimpleNamespace(
    **vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 10)}
)


def wait_until(condition):
    give_up_at = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up_at, "the condition never came true"
        time.sleep(0.01)
    return result


class StackedDealer(Dealer):
    def __init__(self, seed=None):
        super().__init__()
        self.staged = []
        self.seed(seed)

    def seed(self, seed):
        self.next_seed = seed
        self.chance = Random(seed)

    def deal(self, game):
        seed = self.next_seed
        if seed is not None:
            self.next_seed += 1
        if self.staged:
            return game.from_position(self.staged.pop(0), seed=seed or 0)
        return game.new(seed=seed)


class _Server:
    port = 0

    def __init__(self, database):
        self.database = database
        self._browsers = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        for browser in self._browsers:
            browser.close()
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def restart(self):
        self.stop()
        self.start()

    def browser(self, **settings):
        """A client with a secret of its own."""
        self._browsers.append(Browser(self.url, **settings))
        return self._browsers[-1]


class RunningServer(_Server):
    """Keyword arguments go to `Config`. It keeps its port, database and dealer over a restart."""

    def __init__(self, database, **settings):
        super().__init__(database)
        self.dealer = StackedDealer()
        self.settings = {"operator_token": "test-operator-token", "dealer": self.dealer, **settings}
        self._thread = None
        self.starts = 0
        self.servers = [self]  # As `Several` has them.

    @property
    def operator_url(self):
        return f"{self.url}/?operator={self.settings['operator_token']}"

    def is_as_new(self):
        return self.starts == 1 and self._thread and not self.services.playtests._latest

    def seed(self, seed):
        """The next game is `game.new(seed)`, later ones count up, and bots repeat themselves."""
        self.dealer.seed(seed)

    def stage(self, position):
        """The next game starts here. Make its room with the position's options and seats."""
        self.dealer.staged.append(position)

    def start(self):
        self.starts += 1
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.app = create_app(Config(str(self.database), port=self.port, **self.settings))
        self.services = self.app.state.app
        self._uvicorn = runner.make_server(self.app)
        self._thread = threading.Thread(target=self._uvicorn.run, args=[[listener]], daemon=True)
        self._thread.start()
        wait_until(lambda: self._uvicorn.started)

    def stop(self):
        if self._thread:
            self._uvicorn.should_exit = True
            self._thread.join(PATIENCE)
            assert not self._thread.is_alive()
            self._thread = None


class ServerProcess(_Server):
    """`pawlour serve` itself. Stopping it is `kill -9`."""

    def __init__(self, database, module="pawlour", flags=()):
        super().__init__(database)
        self.module, self.flags = module, flags

    def start(self):
        """It has greeted, and its port takes connections."""
        flags = ["--no-browser", "--port", str(self.port), "--database", str(self.database)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", self.module, *flags, *self.flags],
            stdout=subprocess.PIPE,
            text=True,
        )
        self.greeting = self.process.stdout.readline()
        assert self.greeting, "it did not start"
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.greeting)[1])

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
