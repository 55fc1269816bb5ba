"""The app's `Peers`, on PostgreSQL. `app.peers` says what each of those methods does."""

import asyncio
import logging
import math
import random
import time
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import psycopg
import sqlalchemy as sa

from pawlour.app.peers import Arguments, Result
from pawlour.app.rooms.live_rooms import LiveRooms
from pawlour.app.store import StorageFailure, Unreachable
from pawlour.server.cluster.calls import Calls, NotHere, Offer, PeerGone, Runner, Work
from pawlour.server.cluster.holdings import Holdings
from pawlour.server.cluster.lease import BEAT_SECONDS, SILENCE_SECONDS, Lease
from pawlour.server.cluster.mailbox import Mailbox
from pawlour.server.storage.database import Database
from pawlour.server.storage.location import cause_of
from pawlour.server.storage.postgres import arguments_of

_log = logging.getLogger("pawlour")
# How long work waits for its thing to have a holder.
_PATIENCE_SECONDS, _RETRY_SECONDS = 3.0, 0.05
_RELEASE_EVERY_SECONDS = 10.0
# With no new lease after this long, it is the database that is away, and not this server that was.
_REJOIN_SECONDS = 2.0
_LAST_WORK_SECONDS, _LAST_CALLS_SECONDS = 1.0, 0.3
_IS_AT_WORK = ContextVar("is_at_work", default=False)


class Stay:
    """All that lasts as long as one lease."""

    def __init__(self, database: Database, offers: dict[str, Offer], runner: Runner) -> None:
        self.lease = Lease()
        self.mailbox = Mailbox(self.lease.number)
        self.holdings = Holdings(database, self.lease)
        self.calls = Calls(self.mailbox, offers, runner)


class Cluster:
    _rooms: LiveRooms

    def __init__(self, database: Database) -> None:
        self.stay: Stay | None = None
        # For messages other than calls, and for what must end with a server that sent them.
        self.handlers: dict[str, Callable[..., None]] = {}
        self.on_gone: Callable[[int], None] = lambda server: None
        self.lasting: Work | None = None  # Work that a leaving server does not wait for.
        self._has_joined = asyncio.Event()
        self._database = database
        self._offers: dict[str, Offer] = {}
        self._working = 0
        self._is_finishing = False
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

    def holds(self, thing: str) -> bool:
        return bool(self.stay and self.stay.holdings.holds(thing))

    def offer(self, *works: Work) -> None:
        self._offers |= {work.__qualname__: Offer(work) for work in works}

    async def at(
        self,
        thing: str,
        work: Callable[[*Arguments], Awaitable[Result]],
        *arguments: *Arguments,
        repeatable: bool = False,
    ) -> Result:
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                result: Result = await self._try(thing, work, arguments, repeatable)
                return result
            except NotHere:
                if time.monotonic() > give_up_at:
                    raise Unreachable from None
                await asyncio.sleep(_RETRY_SECONDS)
            except PeerGone:
                if not repeatable:
                    raise
                give_up_at = time.monotonic() + _PATIENCE_SECONDS

    async def everywhere(
        self, work: Callable[[*Arguments], Awaitable[None]], *arguments: *Arguments
    ) -> None:
        if (stay := self.stay) is None:
            raise Unreachable
        for server in await stay.holdings.others():
            with suppress(PeerGone):
                if self.stay is not stay:
                    raise Unreachable
                await stay.calls.call(server, None, work, arguments, False)
        await work(*arguments)

    def fence(self, db: sa.Connection, things: Collection[str]) -> None:
        if (stay := self.stay) is None:
            raise Unreachable
        stay.holdings.fence(db, things)

    async def _try(
        self, name: str, work: Work, arguments: Sequence[Any], repeatable: bool | None = None
    ) -> Any:
        """With no `repeatable`, it is another server's call, which is not passed on."""
        if (stay := self.stay) is None:
            raise NotHere
        if (found := await stay.holdings.find(name)) is None:
            return await work(*arguments)  # It will say that there is no such thing.
        if stay.holdings.holds(found.thing):
            with stay.holdings.using(found.thing), self._at_work(work):
                return await work(*arguments)
        holder = found.holder
        if holder is None and repeatable is not None:  # This one is leaving, and any other will do.
            holder = random.choice(await stay.holdings.others() or [None])
        if repeatable is None or holder is None or self.stay is not stay:
            raise NotHere
        return await stay.calls.call(holder, name, work, arguments, repeatable)

    @contextmanager
    def _at_work(self, work: Work) -> Iterator[None]:
        """A server that is about to leave only finishes what it has begun."""
        if self._is_finishing and not _IS_AT_WORK.get():
            raise NotHere
        before = _IS_AT_WORK.set(True)
        self._working += (is_brief := work != self.lasting)
        try:
            yield
        finally:
            self._working -= is_brief
            _IS_AT_WORK.reset(before)

    async def _run_for_another(
        self, thing: str | None, work: Work, arguments: Sequence[Any]
    ) -> Any:
        return await (work(*arguments) if thing is None else self._try(thing, work, arguments))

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

    async def hand_over(self) -> None:
        """From now on this server only passes work on."""
        self._is_finishing = True
        give_up_at = time.monotonic() + _LAST_WORK_SECONDS
        while self._working and time.monotonic() < give_up_at:
            await asyncio.sleep(0.005)
        if stay := self.stay:
            self._rooms.let_go(say_so=False)
            with suppress(StorageFailure, TimeoutError):  # They go with the lease in any case.
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    await stay.holdings.release_all()
            # Calls that are on their way here are told to try elsewhere.
            await asyncio.sleep(_LAST_CALLS_SECONDS)

    async def _stay(self) -> None:
        stay = Stay(self._database, self._offers, self._run_for_another)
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
