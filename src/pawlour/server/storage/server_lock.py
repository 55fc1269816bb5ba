"""One server for one SQLite file. Two would not pass each other's moves on."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from pawlour.engine.errors import PawlourError
from pawlour.i18n import _
from pawlour.server.storage.location import Location

# Windows may take a moment to release the locks of a process that has ended.
_PATIENCE_SECONDS = 1.0


@contextmanager
def sole_use(location: str) -> Iterator[Callable[[str], None]]:
    """Raises a `PawlourError` that says where the server is which has the file already.

    It gives a function with which to leave this server's own address for the next.
    """
    place = Location.read(location)
    if (file := place.file) is None:
        yield lambda address: None
        return
    note = Path(f"{file}-address")

    def leave_address(address: str) -> None:
        with suppress(OSError):  # A full disk must not keep the server from saying so to players.
            note.write_text(address, encoding="utf-8")

    with ExitStack() as held:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            # SQLite's own lock works on every system, and ends with its process however that ends.
            lock = sqlite3.connect(f"{file}-lock", timeout=_PATIENCE_SECONDS)
            held.enter_context(closing(lock))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise PawlourError(_in_use(note)) from None
            raise place.unusable(error) from None
        leave_address("")  # A server that was killed has left its own.
        yield leave_address


def _in_use(note: Path) -> str:
    with suppress(OSError, ValueError):
        if address := note.read_text(encoding="utf-8"):
            message = _(
                "Pawlour is running already, at {address} with the same saved games. "
                "Play there, or stop that one first."
            )
            return message.format(address=address)
    return _("Another Pawlour is just starting with the same saved games. Use that one.")
