"""The app's `Peers`, on PostgreSQL. `app.peers` says what each of those methods does."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import sqlalchemy as sa

from pawlour.app.peers import Arguments, Result
from pawlour.app.store import StorageFailure, Unreachable
from pawlour.server.cluster.calls import NotHere, Offer, PeerGone, Work
from pawlour.server.cluster.presence import Presence, Stay
from pawlour.server.storage.database import Database

# How long work waits for its thing to have a holder.
_PATIENCE_SECONDS, _RETRY_SECONDS = 3.0, 0.05
_LAST_WORK_SECONDS, _LAST_CALLS_SECONDS = 1.0, 0.3
_IS_AT_WORK = ContextVar("is_at_work", default=False)


class Cluster(Presence):
    def __init__(self, database: Database) -> None:
        self._offers: dict[str, Offer] = {}
        super().__init__(database, lambda: Stay(database, self._offers, self._run_for_another))
        self.lasting: Work | None = None  # Work that a leaving server does not wait for.
        self._working = 0
        self._is_finishing = False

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
