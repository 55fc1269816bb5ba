"""Running `pawlour` as a script does, through pipes, and as a person does, in a terminal."""

import os
import pty
import re
import select
import subprocess
import sys
import termios
import time

COMMAND = [sys.executable, "-m", "pawlour"]
ENVIRONMENT = os.environ | {"TERM": "xterm", "COLUMNS": "100", "PYTHONUTF8": "1"}
PATIENCE_SECONDS = 60
ALWAYS_THE_FIRST = "1\n" * 5000


def run(*arguments, typed="", **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT | environment,
        timeout=PATIENCE_SECONDS,
    )


class Terminal:
    """Keeps what a terminal would show: its main screen, or the private one over it."""

    def __init__(self, *arguments):
        self._ours, self._theirs = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self._theirs)
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)], env=ENVIRONMENT, **streams
        )
        self._written = b""
        self._matched = 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    @property
    def screen(self):
        text = self._written.decode(errors="replace")
        text = re.sub(r"\x1b\[\?1049h.*?\x1b\[\?1049l", "", text, flags=re.DOTALL)
        return _without_styles(text.rpartition("\x1b[?1049h")[2])

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self._theirs)[3] & termios.ECHO)

    def type(self, keys):
        os.write(self._ours, keys.encode())

    def expect(self, pattern):
        """Waits for this to be written, after whatever was last expected."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            text = _without_styles(self._written.decode(errors="replace"))
            if found := re.compile(pattern).search(text, self._matched):
                self._matched = found.end()
                return found
            ready = select.select([self._ours], [], [], max(0, deadline - time.monotonic()))[0]
            assert ready, f"{pattern!r} never came after:\n{text[-2000:]}"
            self._written += os.read(self._ours, 65536)

    def status(self):
        return self.process.wait(PATIENCE_SECONDS)


def _without_styles(text):
    return re.sub(r"\x1b\[[?\d;]*[a-zA-Z]|\r", "", text)
