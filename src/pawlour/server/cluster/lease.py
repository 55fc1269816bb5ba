"""A server's place among the others: an advisory lock, which PostgreSQL ends if it falls silent.

Each lease has a new number, so nothing that was begun under an old one can count under the next.
"""

import asyncio
import secrets
import time
from typing import Any

from psycopg import AsyncConnection

from pawlour.server.storage.postgres import SERVER_LOCKS

SILENCE_SECONDS = 5
BEAT_SECONDS = 0.5

# True if the server of that number has no lease.
IS_GONE = f"pg_try_advisory_xact_lock_shared({SERVER_LOCKS}, {{}})"
_NAME = "pawlour server "
SERVERS = f"""
    SELECT objid::integer FROM pg_locks
    WHERE locktype = 'advisory' AND classid = {SERVER_LOCKS} AND mode = 'ExclusiveLock'
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""
# A frozen server may be in the middle of a transaction, with rows locked.
_END_THE_GONE = f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
    AND {IS_GONE.format(f"substring(application_name FROM '^{_NAME}([0-9]+)$')::integer")}
    AND application_name <> %s
"""


class Lease:
    def __init__(self) -> None:
        self.number = secrets.randbelow(2**31 - 1) + 1
        self.name = f"{_NAME}{self.number}"  # For each of its connections but the lock's.
        self._good_until = 0.0
        self._is_given_up = False

    @property
    def is_good(self) -> bool:
        """By this server's own clock, on which it runs out before it does on PostgreSQL's."""
        return not self._is_given_up and time.monotonic() < self._good_until

    def give_up(self) -> None:
        self._is_given_up = True

    async def take(self, connection: AsyncConnection[Any]) -> None:
        asked_at = time.monotonic()
        await connection.execute(f"SET idle_session_timeout = '{SILENCE_SECONDS}s'")
        await connection.execute(f"SELECT pg_advisory_lock({SERVER_LOCKS}, {self.number})")
        self._good_until = asked_at + SILENCE_SECONDS

    async def renew(self, connection: AsyncConnection[Any]) -> set[int]:
        """Gives the other servers that have a lease."""
        asked_at = time.monotonic()
        await connection.execute(_END_THE_GONE, [self.name])
        rows = await (await connection.execute(SERVERS)).fetchall()
        if self.is_good:
            self._good_until = asked_at + SILENCE_SECONDS
        return {number for (number,) in rows} - {self.number}

    async def until_lost(self) -> None:
        while self.is_good:
            await asyncio.sleep(BEAT_SECONDS / 2)
        raise TimeoutError(f"no answer for {SILENCE_SECONDS} seconds")
