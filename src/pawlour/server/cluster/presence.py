"""Keeps a server among the others: it takes a lease, renews it, and takes another if it ends."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

import psycopg
import sqlalchemy as sa

from pawlour.app.rooms.live_rooms import LiveRooms
from pawlour.app.store import StorageFailure, Unreachable
from pawlour.server.cluster.calls import Calls, Offer, Runner
from pawlour.server.cluster.holdings import Holdings
from pawlour.server.cluster.lease import BEAT_SECONDS, SILENCE_SECONDS, Lease
from pawlour.server.cluster.mailbox import Mailbox
from pawlour.server.storage.database import Database
from pawlour.server.storage.location import cause_of
from pawlour.server.storage.postgres import arguments_of

_log = logging.getLogger("pawlour")
_RELEASE_EVERY_SECONDS = 10.0
# With no new lease after this long, it is the database that is away, and not this server that was.
_REJOIN_SECONDS = 2.0


class Stay:
    """All that lasts as long as one lease."""

    def __init__(self, database: Database, offers: dict[str, Offer], runner: Runner) -> None:
        self.lease = Lease()
        self.mailbox = Mailbox(self.lease.number)
        self.holdings = Holdings(database, self.lease)
        self.calls = Calls(self.mailbox, offers, runner)


class Presence:
    _rooms: LiveRooms

    def __init__(self, database: Database, new_stay: Callable[[], Stay]) -> None:
        self.stay: Stay | None = None
        # For messages other than calls, and for what must end with a server that sent them.
        self.handlers: dict[str, Callable[..., None]] = {}
        self.on_gone: Callable[[int], None] = lambda server: None
        self._database = database
        self._new_stay = new_stay
        self._has_joined = asyncio.Event()
        self._left_at = math.inf
        database.need_reach = self._need_reach
        sa.event.listen(database.engine, "do_connect", self._name_connection)

    @property
    def is_ready(self) -> bool:
        return bool(self.stay and self.stay.lease.is_good)

    @property
    def mailbox(self) -> Mailbox:
        if self.stay is None:
            raise Unreachable
        return self.stay.mailbox

    @property
    def waiting(self) -> int:
        return self.stay.mailbox.waiting if self.stay else 0

    async def join(self, rooms: LiveRooms) -> None:
        """Until the rooms are closed. With each lease that ends, all that was held is let go."""
        self._rooms = rooms
        rooms.spawn(self._keep_in())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._has_joined.wait(), SILENCE_SECONDS)

    async def _keep_in(self) -> None:
        last_trouble = None
        while True:
            try:
                await self._stay()
            except (psycopg.Error, OSError) as error:
                self._database.on_failure()
                if self._has_joined.is_set() or cause_of(error) != last_trouble:
                    _log.error("The database is out of reach: %s", last_trouble := cause_of(error))
            except Exception:
                _log.exception("The link to the other servers failed")
            self._has_joined.clear()
            await asyncio.sleep(BEAT_SECONDS / 2)

    async def _stay(self) -> None:
        stay = self._new_stay()
        stay.mailbox.handlers |= self.handlers
        async with AsyncExitStack() as opened:
            given: dict[str, Any] = arguments_of(self._database.engine) | {"autocommit": True}
            listening, sending, locking = [
                await opened.enter_async_context(await psycopg.AsyncConnection.connect(**given))
                for _each in range(3)
            ]
            await stay.mailbox.listen(listening)  # Before anyone can know of this server.
            await stay.lease.take(locking)
            for connection in (listening, sending):
                await connection.execute(
                    f"SET application_name = '{stay.lease.name}'; SET idle_session_timeout = 0"
                )
            self.stay = stay
            self._database.engine.dispose()  # Its connections are broken, or have an old name.
            self._has_joined.set()
            duties = [
                asyncio.create_task(duty)
                for duty in (
                    stay.mailbox.keep_reading(listening),
                    stay.mailbox.keep_sending(sending),
                    stay.lease.until_lost(),
                    self._keep_renewing(stay, locking),
                    self._keep_releasing(stay),
                )
            ]
            try:
                await next(asyncio.as_completed(duties))
            finally:
                self._end(stay)
                for duty in duties:
                    duty.cancel()
                await asyncio.gather(*duties, return_exceptions=True)

    def _end(self, stay: Stay) -> None:
        self._left_at, self.stay = time.monotonic(), None
        stay.lease.give_up()
        self._rooms.let_go(say_so=True)
        for server in stay.calls.called | stay.mailbox.senders:
            self._forget(stay, server)

    async def _keep_renewing(self, stay: Stay, locking: psycopg.AsyncConnection[Any]) -> None:
        while True:
            # One that is heard of after this may be newer than the list.
            known = stay.calls.called | stay.mailbox.senders
            for server in known - await stay.lease.renew(locking):
                self._forget(stay, server)
            await asyncio.sleep(BEAT_SECONDS)

    def _forget(self, stay: Stay, server: int) -> None:
        stay.calls.forget(server)
        stay.mailbox.forget(server)
        self.on_gone(server)

    async def _keep_releasing(self, stay: Stay) -> None:
        seconds = self._rooms.host.limits.idle_seconds
        while True:
            await asyncio.sleep(min(_RELEASE_EVERY_SECONDS, seconds + BEAT_SECONDS))
            with suppress(StorageFailure):
                await stay.holdings.release_idle(self._rooms.in_use(), seconds)

    def _need_reach(self) -> None:
        if self.stay is None and time.monotonic() > self._left_at + _REJOIN_SECONDS:
            raise Unreachable

    def _name_connection(self, *given: Any) -> None:
        """By its name, the others can end a connection of a server whose lease has ended."""
        if stay := self.stay:
            given[-1]["application_name"] = stay.lease.name
