"""A user's own bot, named as `module:Class`. It runs apart, where it can harm and see nothing."""

import atexit
import json
import os
import pickle
import re
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pawlour.engine.errors import BadOptions, BotError, quoted
from pawlour.engine.game import Game
from pawlour.engine.state import Observation

_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[3:]; "
    "from pawlour.bots.bot_process import serve; serve(*sys.argv[1:3])"
)
_NAME = re.compile(r"(?!__main__:)[^\W\d][\w.]{0,99}:[^\W\d][\w.]{0,99}")


class Question(NamedTuple):
    """With no method, it only asks whether the bot loads, and has a reaction time."""

    method: str = ""
    # A table and a seat. Each has an object of its own, which learns no other's secrets.
    player: tuple[str, int] = ("", 0)
    seed: int = 0
    observation: Observation | None = None


def is_own(name: object) -> bool:
    """With a dot for the colon it is meant as one too, so that its refusal can say so."""
    return isinstance(name, str) and bool(re.search(r":|\w\.\w", name))


class OwnBot:
    """Its module is looked for in `folder` first. Making one loads no code: `check` does."""

    def __init__(self, name: str, folder: str | None = None) -> None:
        self.name = name.strip()
        if not _NAME.fullmatch(self.name) or re.search(r"\.py:", self.name):
            wanted = "Name your own bot as module:Class, such as mine:First for First in mine.py"
            raise BadOptions(f"{wanted}, not as {quoted(name)}.", "bots")
        self.folder = folder or str(Path.cwd())

    def check(self) -> None:
        """Loads it afresh, since its file may have changed."""
        self._process.stop()
        self._process.ask(Question())

    def races(self) -> bool:
        return bool(self._process.ask(Question()))

    def ask(self, method: str, observation: Observation, seed: int, table: str = "") -> Any:
        player = table, observation.viewer
        return self._process.ask(Question(method, player, seed, observation))

    def stop(self) -> None:
        self._process.stop()

    @property
    def _process(self) -> "_Process":
        return _process_for(self.name, self.folder, os.getpid())


class _Process:
    """It starts with the first question, and again after it has ended."""

    def __init__(self, name: str, folder: str) -> None:
        self._name, self._folder = name, folder
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    def ask(self, question: Question) -> Any:
        with self._lock:
            child = self._child = self._child or self._start()
            try:
                answer = _exchange(child, question)
            except BaseException:  # After Ctrl-C too, or its answer would meet the next question.
                self.stop()
                raise
            if "ended" in answer:
                self.stop()
        if "value" in answer:
            return answer["value"]
        seen = question.observation
        what = f", in seat {seen.seat}," if seen else " cannot be loaded: it"
        how = answer.get("ended") or answer["error"]
        raise BotError(f"{self._name}{what} {how}", self._name)

    def _start(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, self._name, self._folder, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self._folder if Path(self._folder).is_dir() else None,
            start_new_session=True,  # Ctrl-C is for us. It ends when its questions do.
        )

    def stop(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()


@cache
def _process_for(name: str, folder: str, owner: int) -> _Process:
    """A forked worker must not share its parent's."""
    process = _Process(name, folder)
    atexit.register(process.stop)
    return process


class _Pickler(pickle.Pickler):
    """A game goes as bytes, by which the bot's process knows one that it has already made."""

    def persistent_id(self, value: object) -> bytes | None:
        return _pickled(value) if isinstance(value, Game) else None


_pickled = lru_cache(maxsize=64)(pickle.dumps)


def _exchange(child: subprocess.Popen[bytes], question: Question) -> dict[str, Any]:
    assert child.stdin and child.stdout
    with suppress(OSError):  # It has ended, and has said why.
        _Pickler(child.stdin).dump(question)
        child.stdin.flush()
    line = child.stdout.readline()
    if line.startswith(b"{"):
        answer: dict[str, Any] = json.loads(line)
        return answer
    last_words = (line + child.stdout.read()).decode(errors="replace")
    return {"ended": _why_it_ended(last_words, child.wait(), bool(question.method))}


def _why_it_ended(last_words: str, status: int, was_moving: bool) -> str:
    """From what `faulthandler` wrote: a heading, then each thread's stack, the main one last."""
    frames = re.findall(r'File "(.*)", line (\d+)', last_words.rpartition("hread 0x")[2])
    hers = [frame for frame in frames if not frame[0].startswith((sys.prefix, sys.base_prefix))]
    place = ", at {}, line {}".format(*(hers or frames)[0]) if frames else ""
    if limit := re.match(r"Timeout \((\d+):(\d+):([\d.]+)", last_words):
        seconds = int(limit[1]) * 3600 + int(limit[2]) * 60 + float(limit[3])
        more = " To give it longer, set seconds_a_move in its class." * was_moving
        return f"gave no answer in {seconds:g} s{place}.{more}"
    return f"ended its process with status {status}{place}."
