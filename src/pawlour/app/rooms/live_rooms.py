"""The rooms that are in this server's memory, and loading them from the store."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from pawlour.app.host import Host
from pawlour.app.job_queue import JobQueue
from pawlour.app.rooms.collecting import is_open
from pawlour.app.rooms.live_room import LiveRoom
from pawlour.app.store import StoredTable
from pawlour.engine.errors import PawlourError, RulesError
from pawlour.engine.refusal import Refusal, damaged_game, faulty_rules
from pawlour.games import SPECS
from pawlour.games.by_name import need_loaded
from pawlour.i18n import _
from pawlour.records.record import Header
from pawlour.table.room.model import Room
from pawlour.table.table import Table, no_such_room

_log = logging.getLogger("pawlour")
_ADDRESS_SECONDS = 10.0
_DAY = 24 * 3600


class LiveRooms:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.jobs = JobQueue(host.workers("play"))
        self.in_memory: dict[str, LiveRoom] = {}
        self._store = host.store
        self._tasks: set[asyncio.Task[None]] = set()
        self._shared_urls: tuple[float, list[str]] | None = None
        host.peers.offer(self._stop_collecting)

    def live(self, room_id: str) -> LiveRoom:
        """Only at the room's holder. Call its `change` straight away, or it is forgotten."""
        if room_id not in self.in_memory:
            self.in_memory[room_id] = LiveRoom(room_id, self)
        return self.in_memory[room_id]

    def table_in_memory(self, room_id: str) -> Table | None:
        """Only to look at."""
        return self.in_memory[room_id].table if room_id in self.in_memory else None

    def in_use(self) -> set[str]:
        """What this server must go on holding."""
        return {live.table.room.held_as for live in self.in_memory.values() if live.table}

    def let_go(self, *, say_so: bool) -> None:
        """This server holds nothing any more."""
        for live in list(self.in_memory.values()):
            live.let_go(say_so=say_so)

    def join_urls(self, code: str) -> list[str]:
        """The likeliest to work is first."""
        # A laptop may move to another network while the server runs.
        if self._shared_urls is None or time.monotonic() > self._shared_urls[0]:
            self._shared_urls = (time.monotonic() + _ADDRESS_SECONDS, self.host.shared_urls())
        return [f"{url}/join/{code}" for url in self._shared_urls[1]]

    async def load(self, room_id: str) -> tuple[Table, int]:
        """The table as stored, and its revision."""
        if (stored := await self._store.load_table(room_id)) is None:
            raise no_such_room()
        table = await self.host.aside(self._table_from, stored)
        if table.room.collecting and not await is_open(self.host, table.room.collecting.share):
            table.stop_collecting()
        if not table.room.games and stored.row.updated < time.time() - _DAY:
            table.change_room()  # A lobby that is looked at is not idle.
        return table, stored.row.revision

    async def clear_lobbies(self) -> int:
        """Deletes those in which nothing was ever played, and nobody has been for long."""
        before = time.time() - self.host.limits.lobby_days * _DAY
        return await self._store.delete_idle_lobbies(before, self.in_memory)

    async def stop_collecting(self, share_ids: list[str]) -> None:
        """Tells the tables that are in use. Any other finds out when it is loaded."""
        if share_ids:
            await self.host.peers.everywhere(self._stop_collecting, share_ids)

    async def _stop_collecting(self, share_ids: list[str]) -> None:
        for live in list(self.in_memory.values()):
            collecting = live.table and live.table.room.collecting
            if collecting and collecting.share in share_ids:
                with suppress(Refusal):
                    await live.change(Table.stop_collecting)

    async def reload(self, game: str) -> None:
        """A designer has saved her file."""
        for live in list(self.in_memory.values()):
            if live.table and live.table.room.game == game:
                await live.reload()

    def forget(self, live: LiveRoom) -> None:
        if self.in_memory.get(live.id) is live:
            del self.in_memory[live.id]

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.jobs.close()

    def _table_from(self, stored: StoredTable) -> Table:
        try:
            room = Room.model_validate_json(stored.row.data)
            need_loaded(room.game, "damaged")
            table = Table(room, self.host.dealer, self.join_urls(room.code))
            if room.record is not None:
                _resume(table, stored)
        except Refusal:
            raise
        except Exception as error:
            _log.error("A room is damaged: %s", error)
            raise damaged_game() from None
        return table


def _resume(table: Table, stored: StoredTable) -> None:
    header = Header.model_validate_json(stored.header or "")
    try:
        table.resume(header, stored.steps)
    except PawlourError as error:
        if header.game not in SPECS or not SPECS[header.game].is_kit:
            raise ValueError(error) from None
        _log.warning("A game of %s cannot go on: %s", header.game, error)
        raise _cannot_go_on(error) from None


def _cannot_go_on(error: PawlourError) -> Refusal:
    if isinstance(error, RulesError):
        return faulty_rules(error)
    message = _(
        "This game cannot go on, because its file has changed. {cause} Put the file back as it "
        "was, or start a new game."
    )
    return Refusal("damaged", message.format(cause=error))
