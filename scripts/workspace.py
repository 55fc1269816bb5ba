"""Sets a checkout up: its own Python environment, and the programs that the checks need.

It uses only the standard library, since it runs before anything is installed.
"""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from subprocess import DEVNULL
from typing import Literal

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Pawlour needs Python 3.11 or newer. This is Python {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
_HEADERS = Path(sysconfig.get_paths()["include"], "Python.h")

# How much is installed. Each level includes those before it.
Level = Literal["interpreted", "compiled", "checks"]
_LEVELS: list[Level] = ["interpreted", "compiled", "checks"]


def say(message: str) -> None:
    print(message, flush=True)


def must(*command: str | Path, doing: str, env: Mapping[str, str] | None = None) -> None:
    if subprocess.run(command, cwd=ROOT, env={**os.environ, **(env or {})}).returncode:
        sys.exit(f"Pawlour could not {doing}. The lines above say why.")


def install_system_packages(needed: Mapping[str, bool]) -> None:
    """Install the Debian packages that are marked True."""
    missing = [package for package, is_missing in needed.items() if is_missing]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Please install these (by their Debian names), then try again: {missing}")
    say(f"Installing from Debian: {', '.join(missing)}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid():
        apt.insert(0, "sudo")
    must(*apt, "update", doing="read Debian's list of packages")
    must(*apt, "install", "-y", *missing, doing=f"install {', '.join(missing)}")


def lacks(*programs: str) -> bool:
    return not any(shutil.which(program) for program in programs)


def _works(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def _pip() -> list[str | Path]:
    """Make the environment if need be, and return the command that installs into it."""
    own_pip: list[str | Path] = [PYTHON, "-m", "pip"]
    if _works(*own_pip, "--version"):
        return own_pip
    if not _works(sys.executable, "-m", "ensurepip", "--version"):
        # Debian ships this part of Python apart.
        install_system_packages({"python3-venv": True})
    must(sys.executable, "-m", "venv", "--clear", VENV, doing=f"make an environment in {VENV}")
    return own_pip


def _fingerprint(level: Level) -> str:
    """Changes when a dependency or a compiled module does, or a compiler arrives."""
    files = [ROOT / "pyproject.toml", ROOT / "setup.py"]
    if level != "interpreted":
        sources = sorted((ROOT / "src").rglob("*.py"))
        files += [path for path in sources if path.read_bytes().startswith(b"# Compiled by mypyc.")]
    facts = [(str(path), path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(repr((facts, lacks("cc", "cl"), _HEADERS.exists())).encode()).hexdigest()


def is_installed(level: Level) -> bool:
    stamp = VENV / f"pawlour-{level}.stamp"
    return PYTHON.exists() and stamp.exists() and stamp.read_text() == _fingerprint(level)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    # SQLite's lock works on every system, and ends with its process.
    (ROOT / "build").mkdir(exist_ok=True)
    with closing(sqlite3.connect(ROOT / "build" / "install.lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def _installing(level: Level) -> Iterator[list[str | Path]]:
    """Gives pip's command, and notes what is installed if the block ends well."""
    reached = {each: _fingerprint(each) for each in _LEVELS[: _LEVELS.index(level) + 1]}
    yield [*_pip(), "install", "--quiet", "--no-compile", "--disable-pip-version-check"]
    for each, fingerprint in reached.items():
        (VENV / f"pawlour-{each}.stamp").write_text(fingerprint)


def _build_settings(level: Level) -> dict[str, str]:
    return {"PAWLOUR_INTERPRETED": str(int(level == "interpreted")), "PAWLOUR_QUIET_BUILD": "1"}


def _announce(level: Level) -> None:
    if level == "interpreted":
        say("Setting Pawlour up: downloading its libraries. This happens once.")
    else:
        say("Setting Pawlour up: downloading its libraries and compiling its rules.")
        say("This happens once, and takes a minute or two.")


def install(level: Literal["interpreted", "compiled"]) -> None:
    """Install Pawlour into `.venv`, unless that is up to date."""
    if is_installed(level):
        return
    _announce(level)
    with _one_at_a_time():
        if not is_installed(level):
            with _installing(level) as pip:
                must(*pip, "-e", ".", doing="install its libraries", env=_build_settings(level))


@contextmanager
def _compiling_for_checks() -> Iterator[None]:
    """Install every library. The rules, which take one core for minutes, compile in the block."""
    if is_installed("checks"):
        yield
        return
    _announce("checks")
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    libraries = [
        *settings["project"]["dependencies"],
        *chain(*settings["project"]["optional-dependencies"].values()),
        *settings["dependency-groups"]["test"],
    ]
    with _one_at_a_time(), _installing("checks") as pip, ThreadPoolExecutor() as aside:
        alone = [*pip, "--no-deps", "-e", "."]
        build = aside.submit(must, *alone, doing="install itself", env=_build_settings("checks"))
        must(*pip, *libraries, doing="install its libraries")
        yield
        build.result()


def compile_in_background() -> None:
    say("The rules are compiling in the background. Bots will think faster from the next start.")
    # Ctrl-C ends it along with Pawlour, and then the next start tries again.
    subprocess.Popen([sys.executable, __file__], stdout=DEVNULL, stderr=DEVNULL, stdin=DEVNULL)


@contextmanager
def preparing_checks() -> Iterator[None]:
    """Install all that the checks need, and put it on PATH. Pawlour is ready after the block."""
    install_system_packages(
        {
            "build-essential": lacks("cc"),
            "python3-dev": not _HEADERS.exists(),
            "chromium": lacks("chromium", "chromium-browser", "google-chrome"),
            "nodejs": lacks("node"),
            "npm": lacks("npm"),
            "postgresql": lacks("initdb")
            and not any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
            "openssl": lacks("openssl"),
            "nginx-light": lacks("nginx", "/usr/sbin/nginx"),
            # The layout tests measure text, in the font that the pages choose on Linux.
            "fonts-urw-base35": not lacks("dpkg") and not _works("dpkg", "-L", "fonts-urw-base35"),
        }
    )
    with _compiling_for_checks():
        if not _works("npm", "--prefix", ROOT, "ls"):
            npm = ["npm", "install", "--no-audit", "--no-fund"]
            must(*npm, doing="install the browser code's checks")
        # Containers often set this, and each Python that a test starts would compile every library.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        tools = [BIN, ROOT / "node_modules" / ".bin"]
        os.environ["PATH"] = os.pathsep.join([*map(str, tools), os.environ["PATH"]])
        yield


def run_each(commands: list[str]) -> list[str]:
    """Run each command even if one fails, and return those that did."""
    failed = []
    for command in commands:
        say(f"\n$ {command}")
        if subprocess.run(command, shell=True, cwd=ROOT).returncode:
            failed.append(command)
    return failed


def finish(failed: list[str]) -> None:
    if failed:
        sys.exit("\nFailed:\n  " + "\n  ".join(failed))


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    install("compiled")
