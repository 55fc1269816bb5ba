"""Sets a checkout up: its own Python environment, and the programs that the checks need.

It uses only the standard library, since it runs before anything is installed.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Pawlour needs Python 3.11 or newer. This is Python {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")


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


def _fingerprint() -> str:
    """Changes when a dependency or a compiled module does, or a compiler arrives."""
    compiled = [
        path
        for path in sorted((ROOT / "src").rglob("*.py"))
        if path.read_bytes().startswith(b"# Compiled by mypyc.")
    ]
    files = [ROOT / "pyproject.toml", ROOT / "setup.py", *compiled]
    facts = [(str(path), path.stat().st_mtime_ns) for path in files]
    return hashlib.sha256(repr((facts, lacks("cc", "cl"))).encode()).hexdigest()


def install(*, for_checks: bool = False, recompile: bool = False) -> None:
    """Install Pawlour into `.venv`, unless that is up to date."""
    stamp = VENV / ("pawlour-checks.stamp" if for_checks else "pawlour.stamp")
    if not recompile and PYTHON.exists() and stamp.exists() and stamp.read_text() == _fingerprint():
        return
    say("Setting Pawlour up. This happens once, and takes a minute or two:")
    say("it downloads some libraries, and compiles the rules so that bots think fast.")
    wanted = ["-e", "."]
    if for_checks:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
        extras = ",".join(project["project"]["optional-dependencies"])
        wanted = ["-e", f".[{extras}]", *project["dependency-groups"]["test"]]
    quiet = ["--quiet", "--no-compile", "--disable-pip-version-check"]
    must(*_pip(), "install", *quiet, *wanted, doing="install its libraries")
    for done in {stamp, VENV / "pawlour.stamp"}:
        done.write_text(_fingerprint())


def prepare_checks() -> None:
    """Install all that the checks need, and put it on PATH."""
    import sysconfig

    headers = Path(sysconfig.get_paths()["include"], "Python.h")
    no_compiler = {"build-essential": lacks("cc"), "python3-dev": not headers.exists()}
    install_system_packages(
        {
            **no_compiler,
            "chromium": lacks("chromium", "chromium-browser", "google-chrome"),
            "nodejs": lacks("node"),
            "npm": lacks("npm"),
        }
    )
    install(for_checks=True, recompile=any(no_compiler.values()))
    if not _works("npm", "--prefix", ROOT, "ls"):
        must("npm", "install", "--no-audit", "--no-fund", doing="install the browser code's checks")
    tools = [BIN, ROOT / "node_modules" / ".bin"]
    os.environ["PATH"] = os.pathsep.join([*map(str, tools), os.environ["PATH"]])


def run_all(commands: list[str]) -> None:
    """Run each command even if one fails, and exit with a list of those that did."""
    failed = []
    for command in commands:
        say(f"\n$ {command}")
        if subprocess.run(command, shell=True, cwd=ROOT).returncode:
            failed.append(command)
    if failed:
        sys.exit("\nFailed:\n  " + "\n  ".join(failed))
