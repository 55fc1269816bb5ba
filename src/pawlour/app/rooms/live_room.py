"""Runs one table: a queue for its changes, its storing, its timer and its slow bots."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from pawlour.app.host import Host
from pawlour.app.job_queue import JobQueue
from pawlour.app.rooms.collecting import can_collect
from pawlour.app.rooms.slow_bot import Outcome, SlowBot
from pawlour.app.store import Conflict, StorageFailure, Unreachable
from pawlour.engine.errors import RulesError
from pawlour.engine.refusal import Refusal, damaged_game, faulty_rules
from pawlour.i18n import N_, _, speaking
from pawlour.table.play.flow import Thought
from pawlour.table.protocol.screen import Screen
from pawlour.table.screens import publisher
from pawlour.table.table import Table
from pawlour.table.writes import Writes

Result = TypeVar("Result")

_log = logging.getLogger("pawlour")
# After a failure, the table's own moves wait this long before they are tried again.
_REST_SECONDS = 3.0
_FAULT = N_("Something went wrong at this table. It is back at its last saved move.")


class Keeper(Protocol):
    """What a live room needs of the directory around it."""

    host: Host
    jobs: JobQueue

    async def load(self, room_id: str) -> tuple[Table, int]: ...
    def forget(self, live: "LiveRoom") -> None: ...
    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...


class LiveRoom:
    def __init__(self, room_id: str, keeper: Keeper, new_table: Table | None = None) -> None:
        self.id = room_id
        self.table = new_table
        self._keeper = keeper
        self._revision = 0
        self._lock = asyncio.Lock()
        self._queued = 0
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due: float | None = None
        self._rest_until = 0.0
        self._is_let_go = False
        self._bot = SlowBot(room_id, keeper.jobs, keeper.host.own_bots, self._thought_done)

    @property
    def is_busy(self) -> bool:
        return self._queued > 0

    def change(self, action: Callable[[Table], Result]) -> Awaitable[Result]:
        """Waits its turn, applies `action`, stores the outcome, and only then tells the screens.

        `action` may raise a `Refusal` if it has changed nothing.
        """
        return self._in_turn(self._change(action))

    async def _in_turn(self, work: Coroutine[Any, Any, Result]) -> Result:
        self._queued += 1
        try:
            async with self._lock:
                return await work
        finally:
            work.close()  # It has not started if the server stopped while it waited.
            self._queued -= 1
            self.schedule()

    async def _change(self, action: Callable[[Table], Result]) -> Result:
        if self.table is None:
            self.table = await self._load()
        table = self.table
        try:
            self._need_held(table)
            result = action(table)
            if writes := table.take_writes():
                if writes.collected:
                    await self._keep_within_limits(table, writes)
                await self._keeper.host.store.save_table(writes, self._revision)
                self._revision += writes.room_changed
                self._need_held(table)
                self._keeper.host.on_play()
            self._publish(table)
            return result
        except Unreachable:
            # No command is answered: pages send them again, and the stored ones are then known.
            self.let_go(say_so=True)
            raise
        except StorageFailure as error:
            failure = error
        except Refusal:
            raise
        except RulesError as error:
            _log.error("%s", error)
            raise self._stop(table, error) from None
        except Exception:
            _log.exception("A table failed")
            failure = StorageFailure(_FAULT)
        await self._recover(table, failure)
        raise StorageFailure(failure.msgid)

    async def _load(self) -> Table:
        table, self._revision = await self._keeper.load(self.id)
        self._need_held(table)
        return table

    def _need_held(self, table: Table) -> None:
        if self._is_let_go or not self._keeper.host.peers.holds(table.room.held_as):
            raise Unreachable

    def let_go(self, *, say_so: bool) -> None:
        """For good, and even in the middle of a change. Its pages connect again."""
        screens = list(self.table.screens) if self.table else []
        self.table, self._is_let_go = None, True
        self._bot.follow(None)
        self._keeper.forget(self)
        for screen in screens:
            send_away(screen, say_so=say_so)

    async def _keep_within_limits(self, table: Table, writes: Writes) -> None:
        """A shared link that is full or closed takes no new game."""
        begun = next((entry for entry in writes.collected if entry.begins), None)
        if begun and not await can_collect(self._keeper.host, begun.share):
            table.room.collecting, writes.collected = None, ()

    def _publish(self, table: Table) -> None:
        screens = list(table.screens)
        now = time.monotonic()
        table.publish(table.advance(now), now)
        for screen in screens:
            screen.flush()
            if screen.closed:
                table.disconnect(screen)
        self._bot.follow(table.flow)

    async def _recover(self, failed: Table, failure: StorageFailure) -> None:
        """Goes back to what is stored. Nobody has been shown anything beyond it."""
        if not isinstance(failure, Conflict):
            self._rest_until = time.monotonic() + _REST_SECONDS
        failed.abandon(failure.msgid)
        await self._replace(failed)

    def _stop(self, table: Table, error: RulesError) -> Refusal:
        """The table is at its last saved move when it is next opened."""
        self.table = None
        self._bot.follow(None)
        for screen in table.screens:
            with speaking(screen.language):
                publisher.close(screen, faulty_rules(error))
            screen.flush()
        return faulty_rules(error)

    async def reload(self) -> None:
        """Goes on from what is stored, under the rules as they are now."""

        async def reload() -> None:
            if self.table:
                await self._replace(self.table)

        await self._in_turn(reload())

    async def _replace(self, old: Table) -> None:
        self.table = None
        self._bot.follow(None)
        screens = list(old.screens)
        try:
            table = await self._load()
            table.take_over(old)
            self._publish(table)
            self.table = table
        except StorageFailure:
            for screen in screens:
                screen.closed = True  # With no reason given, so that it tries again.
        except RulesError as error:
            _log.error("%s", error)
            self._stop(old, error)
        except Exception as error:
            for screen in screens:
                with speaking(screen.language):
                    publisher.close(screen, error if isinstance(error, Refusal) else damaged_game())
        for screen in screens:
            screen.flush()

    async def close(self, delete: Callable[[], Awaitable[None]], msgid: str) -> None:
        """Deletes the room, which need not be readable, and tells its screens."""

        async def close() -> None:
            await delete()
            for screen in self.table.screens if self.table else ():
                with speaking(screen.language):
                    publisher.close(screen, Refusal("not-found", _(msgid)))
                screen.flush()
            self.table = None
            self._bot.follow(None)

        await self._in_turn(close())

    def schedule(self) -> None:
        """Sets the timer for the table's next deed or, with no screens, for leaving memory."""
        if self._queued:
            return
        table, now = self.table, time.monotonic()
        if table is None:
            due = None
            self._keeper.forget(self)
        elif not table.screens:
            due = now + self._keeper.host.limits.idle_seconds
        elif (due := table.due()) is not None:
            due = max(due, self._rest_until)
        if due == self._timer_due:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_due = None, due
        if due is not None:
            # The loop's timers count whole milliseconds, and may round down.
            delay = due - now + 0.001 if due > now else 0
            self._timer = asyncio.get_running_loop().call_later(delay, self._wake)

    def _wake(self) -> None:
        self._timer = self._timer_due = None
        if self._queued or self.table is None:
            return
        if self.table.screens:
            self._keeper.spawn(self._tick())
        else:
            self.table = None
            self._keeper.forget(self)

    async def _tick(self) -> None:
        # Taps that arrived before this moment are ahead in the queue, so it may count as now.
        now = time.monotonic()
        await self._quietly(lambda table: table.tick(now))

    def _thought_done(self, thought: Thought, outcome: Outcome) -> None:
        def tell(table: Table) -> None:
            if isinstance(outcome, RulesError):
                raise outcome
            if outcome:
                table.thought_done(thought, outcome, time.monotonic())
            elif thought.own_bot:
                table.dismiss(thought.own_bot)

        self._keeper.spawn(self._quietly(tell))

    async def _quietly(self, action: Callable[[Table], None]) -> None:
        """For the table's own deeds: its screens have been told of any failure."""
        if self.table is not None:
            with suppress(Refusal):
                await self.change(action)


def send_away(screen: Screen, *, say_so: bool) -> None:
    """With no `closed` message, so that its page tries again."""
    if say_so:
        with speaking(screen.language):
            publisher.refuse_at_once(screen, None, Unreachable())
    screen.closed = True
    screen.flush()
