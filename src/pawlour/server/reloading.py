"""Loads a designer's game again whenever she saves one of its files."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pawlour.app.rooms.directory import Rooms
from pawlour.engine.errors import PawlourError
from pawlour.games.registry import SPECS, register
from pawlour.i18n import _
from pawlour.server.logs import say

_POLL_SECONDS = 0.3


async def follow(file: Path, rooms: Rooms) -> None:
    """While the file has a fault, its last good version is played."""
    from pawlour.kit.spec import spec_in

    watched, loaded = [file], None
    while True:
        stamps = _stamps(watched)
        await asyncio.sleep(_POLL_SECONDS)
        if stamps == loaded or stamps != _stamps(watched):  # An editor may still be writing.
            continue
        try:
            spec = await asyncio.to_thread(spec_in, file)
        except PawlourError as error:
            say(str(error), _("The last version that loaded is still played."))
            # What mends it may be a picture or a spreadsheet that is not there yet.
            watched = [*watched, *({file.parent} - {*watched})]
            loaded = _stamps(watched)
            continue
        if loaded is not None or spec is not SPECS.get(spec.name):
            register(spec)
            await rooms.reload(spec.name)
            say(_("{file} was loaded again.").format(file=file.name))
        watched = spec.files()
        loaded = [stamps[0], *_stamps(watched[1:])]


def _stamps(files: Iterable[Path]) -> list[tuple[int, int] | None]:
    stamps: list[tuple[int, int] | None] = []
    for file in files:
        stamps.append(None)
        with suppress(OSError):
            facts = file.stat()
            stamps[-1] = facts.st_mtime_ns, facts.st_size
    return stamps
