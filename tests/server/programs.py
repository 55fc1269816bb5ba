"""A real PostgreSQL and a real nginx, on loopback."""

import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from pawlour.server.storage.database import Database
from tests.server.running import wait_until

PASSWORD = "whiskers-9-lives"
HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
_KEPT = 4  # Each database takes 8 MB, so only the latest are kept.
# PostgreSQL refuses to run as root.
_AS_POSTGRES = {"user": "postgres"} if os.geteuid() == 0 else {}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _program(name):
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return shutil.which(name) or installed[-1]


class Postgres:
    """Without `syncs` it outlasts a kill, but would not a power cut."""

    def __init__(self, *, syncs=False, parent=None):
        self.folder = Path(tempfile.mkdtemp(prefix="pawlour-postgres-", dir=parent))
        self.port = free_port()
        self._syncs, self._numbers, self._has_template = syncs, count(), False

    def __enter__(self):
        (self.folder / "password").write_text(PASSWORD)
        if _AS_POSTGRES:
            shutil.chown(self.folder, **_AS_POSTGRES)
        flags = ["--no-sync", "--auth=password", "--pwfile=password", "--username=pawlour"]
        initdb = [_program("initdb"), *flags, "--encoding=UTF8", "--locale=C", "data"]
        subprocess.run(initdb, cwd=self.folder, check=True, capture_output=True, **_AS_POSTGRES)
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://pawlour:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def execute(self, statement, *values, url=None):
        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, *, bare=False):
        """Gives its URL. Unless it is bare, it has today's schema."""
        if not bare and not self._has_template:
            self.execute("CREATE DATABASE migrated")
            Database(self.url("migrated")).close()
            self._has_template = True
        name = f"test{(number := next(self._numbers))}"
        if number >= _KEPT:
            self.execute(f"DROP DATABASE IF EXISTS test{number - _KEPT} WITH (FORCE)")
        self.execute(f"CREATE DATABASE {name}" + ("" if bare else " TEMPLATE migrated"))
        return self.url(name)

    def start(self):
        settings = {"listen_addresses": "127.0.0.1", "port": self.port, "fsync": self._syncs}
        flags = [f"--{name}={value}" for name, value in settings.items()]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [_program("postgres"), "-D", "data", "--unix_socket_directories=", *flags],
                cwd=self.folder,
                stderr=log,
                **_AS_POSTGRES,
            )
        wait_until(self._answers)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()[-2000:]
        with suppress(psycopg.OperationalError):
            return self.execute("SELECT 1")
        return False

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def kill(self):
        if self.process.poll() is None:
            processes = self.signal_all(signal.SIGKILL)
            self.process.wait()
            wait_until(lambda: all(map(_has_ended, processes)))

    def processes(self):
        first = psutil.Process(self.process.pid)
        return [first, *first.children()]

    def signal_all(self, number):
        self.process.send_signal(signal.SIGSTOP)  # So that it starts no more meanwhile.
        processes = self.processes()
        for process in reversed(processes):
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)
        return processes


def _has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


class Nginx:
    """With the hosting page's configuration. Only its addresses and certificate are changed."""

    def __init__(self, ports, certificate=None):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="pawlour-nginx-"))
        self.folder.chmod(0o755)
        text = re.search(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.DOTALL)[1]
        for machine, port in zip((11, 12, 13), ports, strict=True):
            text = text.replace(f"10.0.0.{machine}:8000", f"127.0.0.1:{port}")
        assert "10.0.0." not in text
        text = text.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        if certificate:
            text = re.sub(r"/etc/ssl/\S+pem", str(certificate), text)
        else:
            text = re.sub(r" ssl(?=;)|ssl_.*", "", text)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        whole = f"daemon off; pid pid; events {{}} http {{ access_log off; {temporary}\n{text} }}"
        (self.folder / "nginx.conf").write_text(whole)

    def __enter__(self):
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        self.process = subprocess.Popen(
            [program, "-p", self.folder, "-c", "nginx.conf", "-e", "log"]
        )
        wait_until(self._listens)
        return self

    def _listens(self):
        assert self.process.poll() is None, "nginx refused its configuration"
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        shutil.rmtree(self.folder)
