"""One screen's stay at a table, whatever carries its messages."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pawlour.app.rates import Bucket
from pawlour.app.rooms.directory import Rooms
from pawlour.app.rooms.known_players import chosen_at, household_of, look_up, names_at
from pawlour.coach.hints import advise
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.records.blanking import blanked
from pawlour.table import members
from pawlour.table.protocol import commands
from pawlour.table.protocol.screen import Screen
from pawlour.table.room.players import NOBODY_KNOWN, Known, profiles_in
from pawlour.table.screens import publisher
from pawlour.table.table import Table

_log = logging.getLogger("pawlour")
# The commands for which a table needs to know its players as they now are.
_SEATING = {"sit", "add-seat", "claim", "answer-claim", "make-fair", "start", "rematch", "lobby"}


class Session:
    __slots__ = ("_hinting", "_rate", "_thinking", "live", "rooms", "screen")

    def __init__(self, rooms: Rooms, room_id: str, screen: Screen) -> None:
        self.rooms = rooms
        self.live = rooms.live(room_id)
        self.screen = screen
        self._rate = Bucket(rooms.host.limits.messages)
        self._hinting = False
        self._thinking: asyncio.Task[dict[str, str]] | None = None

    async def run(self, receive: Callable[[], Awaitable[bytes | None]]) -> None:
        """Call it straight away. `receive` gives the next message, or None at the end."""
        screen = self.screen
        try:
            await self._enter()
            while not screen.closed:
                data = await receive()
                if data is None or screen.closed:
                    break
                await self._handle(data)
        finally:
            screen.closed = True
            screen.flush()
            if self._thinking:
                self._thinking.cancel()
            if self.live.table is not None or self.live.is_busy:
                with suppress(Refusal):
                    await self.live.change(lambda table: table.disconnect(screen))

    async def _enter(self) -> None:
        screen, most = self.screen, self.rooms.host.limits.screens_per_device

        def connect(table: Table) -> None:
            own = [other for other in table.screens if other.browser == screen.browser]
            if len(own) >= most:
                # The oldest goes: it is the likeliest to be a link that died unnoticed.
                message = _("This game is open in too many tabs, so this one was closed.")
                publisher.close(own[0], Refusal("limit", message))
            table.connect(screen)

        def connect_if_holder(table: Table) -> bool:
            if is_holder := table.room.device_of(screen.browser) in table.room.holders():
                connect(table)
            return is_holder

        try:
            if not await self.live.change(connect_if_holder):
                store = self.rooms.host.store
                kin = (
                    await household_of(store, screen.browser),
                    await chosen_at(store, screen.browser),
                )
                await self.live.change(lambda table: members.admit_relative(table, screen, *kin))
                await self.live.change(connect)
        except Refusal as refusal:
            if refusal.code != "storage":
                publisher.close(screen, refusal)
            elif self.live.table is None or screen not in self.live.table.screens:
                self._refuse(None, refusal)
                screen.closed = True

    async def _handle(self, data: bytes) -> None:
        now = time.monotonic()
        within_rate = self._rate.take()
        if not within_rate:
            # A flood waits here, where it costs the other tables nothing.
            await asyncio.sleep(1 / self.rooms.host.limits.messages.per_second / 2)
        try:
            message = commands.parse_message(data)
        except commands.BadMessage as refusal:
            self._refuse(refusal.command_id, refusal)
            return
        if not within_rate:
            too_fast = Refusal("limit", _("Too many messages. Slow down."))
            self._refuse(getattr(message, "id", None), too_fast)
        elif not isinstance(message, commands.Command):
            self._signal(message, now)
        elif message.type == "move":
            if await self._pass_on(message, now):
                self.rooms.host.on_move(time.monotonic() - now)
        elif message.type == "hint":
            self.rooms.spawn(self._hint(message))
        else:
            await self._command(message, now)

    async def _command(self, command: commands.AnyCommand, now: float) -> None:
        known, store = NOBODY_KNOWN, self.rooms.host.store
        try:
            self.rooms.host.need_bot(getattr(command, "bot", None))
            if command.type in _SEATING and self.live.table:
                profiles = [getattr(command, "profile", None), *profiles_in(self.live.table.room)]
                known = await look_up(store, profiles)
            elif command.type == "opinion" and command.line:
                # She may write of a sister who is not at the table.
                command.line = blanked(command.line, await names_at(store, self.screen.browser))
        except Refusal as refusal:
            self._refuse(command.id, refusal)
        else:
            await self._pass_on(command, now, known)

    async def _pass_on(
        self, command: commands.AnyCommand, now: float, known: Known = NOBODY_KNOWN
    ) -> bool:
        """False if storing has failed. The table itself has then given the answer."""
        try:
            await self.live.change(lambda table: table.receive(self.screen, command, now, known))
        except Refusal:
            return False
        return True

    def _signal(self, signal: commands.Signal, now: float) -> None:
        if self.live.table:
            self.live.table.signal(self.screen, signal, now)
            self.live.schedule()
        self.screen.flush()

    async def _hint(self, command: commands.Hint) -> None:
        screen = self.screen
        if self._hinting:
            self._refuse(command.id, Refusal("not-now", _("A hint is on its way.")))
            return
        self._hinting = True
        try:
            observation, names = await self.live.change(lambda t: t.hint_for(screen, command))
            if screen.closed:
                return
            # A task of its own, to be cancelled: a change of the table must never be cut short.
            self._thinking = asyncio.create_task(
                self.rooms.jobs.run(
                    ("hints", self.live.id), advise, observation, names, screen.language
                )
            )
            hint = await self._thinking
            await self.live.change(lambda table: table.give_hint(screen, command, hint))
        except Refusal as refusal:
            self._refuse(command.id, refusal)
        except Exception:
            _log.exception("A hint failed")
            self._refuse(command.id, Refusal("not-now", _("There is no hint just now.")))
        finally:
            self._hinting, self._thinking = False, None

    def _refuse(self, command_id: str | None, refusal: Refusal) -> None:
        publisher.refuse_at_once(self.screen, command_id, refusal)
        self.screen.flush()
