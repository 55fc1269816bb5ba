"""Stores what tables do, many at a time: one sync of the disk serves all that were waiting."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import orjson
import sqlalchemy as sa

from pawlour.app.store import Conflict, Unreachable
from pawlour.server.storage import schema
from pawlour.server.storage.database import Database
from pawlour.server.storage.households import append_results, may_play_as, owner_of, owners_of
from pawlour.server.storage.saved_games import forget_unread, insert_steps, pack_record, share
from pawlour.server.storage.shares import collect, pack_collected
from pawlour.table.writes import Writes

# Building a statement costs more than running it.
_INSERT_ROOM = schema.rooms.insert()
_UPDATE_ROOM = schema.rooms.update().where(
    schema.rooms.c.id == sa.bindparam("room"), schema.rooms.c.revision == sa.bindparam("known")
)
_INSERT_RECORD = schema.records.insert()
_UPDATE_RECORD = schema.records.update().where(schema.records.c.id == sa.bindparam("record"))
_SHELVE = schema.shelves.insert()
# Raises unless this server holds all these things, and keeps them its own until the commit.
Fence = Callable[[sa.Connection, Collection[str]], None]


@dataclass(slots=True)
class _Entry:
    writes: Writes
    revision: int
    stored: asyncio.Future[None]


class StoreWriter:
    def __init__(self, database: Database) -> None:
        self.fence: Fence | None = None
        self._database = database
        self._waiting: list[_Entry] = []
        self._writer: asyncio.Task[None] | None = None

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def store(self, writes: Writes, revision: int) -> asyncio.Future[None]:
        """`revision` is the room's as last stored, or 0 for a new one."""
        entry = _Entry(writes, revision, asyncio.get_running_loop().create_future())
        self._waiting.append(entry)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        return entry.stored

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)
        self._writer = None

    async def _write(self, batch: Sequence[_Entry]) -> None:
        failure = None
        try:
            # A long transaction can lose every race with other servers. Its parts would not.
            await self._database.write(partial(_apply, batch, self.fence), insist=len(batch) == 1)
        except Exception as error:
            failure = error
        if failure and len(batch) > 1 and not isinstance(failure, Unreachable):
            # One table's trouble must not undo the others' moves.
            for entry in batch:
                await self._write([entry])
            return
        for entry in batch:
            if entry.stored.cancelled():
                continue
            if failure:
                entry.stored.set_exception(failure)
            else:
                entry.stored.set_result(None)


def _apply(batch: Sequence[_Entry], fence: Fence | None, connection: sa.Connection) -> None:
    if fence:  # Nobody else can know of a new room.
        fence(connection, {entry.writes.room.held_as for entry in batch if entry.revision})
    for entry in batch:
        if entry.writes.room_changed:
            _store_room(connection, entry.writes, entry.revision)
        for browser, profile, result in entry.writes.results:
            if may_play_as(connection, browser, profile):
                append_results(connection, profile, [replace(result, at=time.time())])
        collect(connection, entry.writes.collected)
    rows = [(entry.writes.room.record, *step) for entry in batch for step in entry.writes.steps]
    insert_steps(connection, rows)
    for writes in (entry.writes for entry in batch if entry.writes.room_changed):
        if writes.room.record and writes.room.status in ("over", "ended"):
            pack_record(connection, writes.room.record)
            for game in {each.game for each in writes.collected}:
                pack_collected(connection, game)


def _store_room(connection: sa.Connection, writes: Writes, revision: int) -> None:
    room, now = writes.room, time.time()
    row = {"revision": revision + 1, "updated": now, "data": room.model_dump_json().encode()}
    row["owner"] = room.class_id or owner_of(connection, room.devices[room.host].browser)
    if revision == 0:
        connection.execute(_INSERT_ROOM, row | {"id": room.id, "code": room.code})
    elif not connection.execute(_UPDATE_ROOM, row | {"room": room.id, "known": revision}).rowcount:
        raise Conflict
    if writes.members_changed:
        connection.execute(schema.members.delete().where(schema.members.c.room == room.id))
        members = [{"browser": browser, "room": room.id} for browser in room.browsers()]
        connection.execute(schema.members.insert(), members)
    for giver, heir in writes.heirs:
        share(connection, room.finished, owner_of(connection, giver), owner_of(connection, heir))
    if writes.replaced:
        connection.execute(_UPDATE_RECORD, {"record": writes.replaced, "room": None})
        forget_unread(connection, writes.replaced)
    if writes.header is None:
        return
    header = writes.header.model_dump_json().encode()
    if writes.steps[0].number == 0:
        record = {"id": room.record, "room": room.id, "header": header}
        connection.execute(_INSERT_RECORD, record)
    if writes.outcome is not None:
        finished = {"header": header, "outcome": orjson.dumps(writes.outcome), "finished": now}
        connection.execute(_UPDATE_RECORD, finished | {"record": room.record})
        owners = owners_of(connection, room.browsers())
        readers = [{"owner": each, "record": room.record, "uploaded": False} for each in owners]
        connection.execute(_SHELVE, readers)
