"""Which server holds what. A row of `holders` counts for as long as its server's lease."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

from pawlour.app.peers import SERVICES
from pawlour.app.store import Unreachable
from pawlour.server.cluster.lease import IS_GONE, SERVERS, Lease
from pawlour.server.storage.columns import Text
from pawlour.server.storage.database import Database
from pawlour.server.storage.schema import holders

_FIND = sa.text(f"""
    WITH known (thing) AS (
        SELECT coalesce(classes.id, rooms.id) FROM rooms
        LEFT JOIN classes ON classes.id = rooms.owner WHERE rooms.id = :id
        UNION ALL SELECT id FROM classes WHERE id = :id
        UNION ALL SELECT id FROM records WHERE id = :id
        UNION ALL SELECT :id WHERE :is_service
        LIMIT 1
    )
    SELECT thing, CASE WHEN NOT {IS_GONE.format("server")} THEN server END
    FROM known LEFT JOIN holders USING (thing)
""").bindparams(sa.bindparam("id", type_=Text()))
_CLAIM = sa.text(f"""
    INSERT INTO holders (thing, server) VALUES (:thing, :own) ON CONFLICT (thing) DO UPDATE
    SET server = CASE WHEN {IS_GONE.format("holders.server")} THEN :own ELSE holders.server END
    RETURNING server
""")
# A claim waits for this lock, so a new holder loads all that the old one has stored.
_FENCE = sa.text("SELECT thing FROM holders WHERE thing = ANY(:things) AND server = :own FOR SHARE")
_RELEASE = sa.text("DELETE FROM holders WHERE thing = ANY(:things) AND server = :own")
_GONE = sa.text(
    f"SELECT server FROM (SELECT DISTINCT server FROM holders OFFSET 0) AS servers "
    f"WHERE {IS_GONE.format('server')}"
)


class Found(NamedTuple):
    thing: str  # For a room of a class, the class.
    holder: int | None


class Holdings:
    def __init__(self, database: Database, lease: Lease) -> None:
        self.is_leaving = False
        self._database = database
        self._lease = lease
        self._own = lease.number
        self._used_at: dict[str, float] = {}  # Of all that this server holds.
        self._users: Counter[str] = Counter()
        self._releasing = asyncio.Lock()
        self._releases = 0

    def holds(self, thing: str) -> bool:
        return thing in self._used_at and self._lease.is_good

    async def find(self, name: str) -> Found | None:
        """Takes it if nobody holds it, unless this server is leaving. None if it does not exist."""
        while not self.holds(name):
            async with self._releasing:
                releases = self._releases
            found = await self._look_up(name)
            if found is None or found.holder != self._own:
                return found
            if self.is_leaving or not self._lease.is_good:
                return Found(found.thing, None)
            if releases == self._releases:  # Or its row may have gone since it was read.
                self._used_at[found.thing] = time.monotonic()
                return found
        return Found(name, self._own)

    async def _look_up(self, name: str) -> Found | None:
        asked = {"id": name, "is_service": name in SERVICES}
        row = await self._database.read(lambda db: db.execute(_FIND, asked).first())
        if row is None:
            return None
        thing, holder = row
        if holder is None and not self.is_leaving:
            claim = {"thing": thing, "own": self._own}
            holder = await self._database.write(lambda db: db.scalar(_CLAIM, claim))
        return Found(thing, holder)

    async def others(self) -> list[int]:
        """The other servers that have a lease just now."""
        servers = await self._database.read(lambda db: db.scalars(sa.text(SERVERS)).all())
        return [server for server in servers if server != self._own]

    @contextmanager
    def using(self, thing: str) -> Iterator[None]:
        self._users[thing] += 1
        try:
            yield
        finally:
            self._users[thing] -= 1
            if not self._users[thing]:
                del self._users[thing]
            if thing in self._used_at:
                self._used_at[thing] = time.monotonic()

    def fence(self, db: sa.Connection, things: Collection[str]) -> None:
        if things:
            own = db.execute(_FENCE, {"things": list(things), "own": self._own}).all()
            if len(own) < len(things):
                if not self.is_leaving:
                    self._lease.give_up()
                raise Unreachable

    async def release_idle(self, in_use: Collection[str], seconds: float) -> None:
        """So that they go to whichever server is next asked, which may be a new one."""
        busy, before = {*in_use, *self._users, *SERVICES}, time.monotonic() - seconds
        idle = [it for it, at in self._used_at.items() if at <= before and it not in busy]
        if idle:
            await self._release(idle)
        if gone := await self._database.read(lambda db: db.scalars(_GONE).all()):
            clear = holders.delete().where(holders.c.server.in_(gone))
            await self._database.write(lambda db: db.execute(clear).rowcount)

    async def release_all(self) -> None:
        self.is_leaving = True
        self._used_at.clear()
        own = holders.delete().where(holders.c.server == self._own)
        await self._database.write(lambda db: db.execute(own).rowcount)

    async def _release(self, things: list[str]) -> None:
        self._releases += 1
        for thing in things:
            del self._used_at[thing]
        async with self._releasing:
            given = {"things": things, "own": self._own}
            await self._database.write(lambda db: db.execute(_RELEASE, given).rowcount)
