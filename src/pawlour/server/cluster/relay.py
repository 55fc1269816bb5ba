"""A screen whose socket is at one server, and whose table is at another.

The table's probes go all the way to the page and back, so a race allows for this detour as it does
for any slow link.
"""

import asyncio
from dataclasses import dataclass
from itertools import count

import orjson

from pawlour.app.app import App
from pawlour.app.rates import Bucket
from pawlour.app.rooms.live_room import send_away
from pawlour.app.store import StorageFailure, Unreachable
from pawlour.server.cluster.cluster import Cluster
from pawlour.server.cluster.mailbox import Mailbox
from pawlour.server.sockets import Connection, Receiver
from pawlour.table.protocol.commands import MAX_MESSAGE_BYTES
from pawlour.table.protocol.screen import Screen

Origin = tuple[int, int]  # The server with the socket, and its number for it.


class FarScreen(Screen):
    """At the table's server."""

    __slots__ = ("_has_left", "_mailbox", "_origin", "inbox")

    def __init__(
        self, mailbox: Mailbox, origin: Origin, browser: str, language: str, tv: bool
    ) -> None:
        super().__init__(browser, language, tv=tv)
        self.inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._mailbox = mailbox
        self._origin = origin
        self._has_left = False

    def flush(self) -> None:
        if self.outbox and not self._has_left:
            server, number = self._origin
            self._mailbox.send(server, "show", number, [*map(orjson.dumps, self.outbox)])
        self.outbox.clear()
        if self.closed and not self._has_left:
            self._has_left = True
            self.inbox.put_nowait(None)


@dataclass(slots=True)
class _Socket:
    screen: Connection
    receive: Receiver
    passing_on: asyncio.Task[None] | None = None


class Relay:
    def __init__(self, cluster: Cluster, app: App) -> None:
        self._cluster = cluster
        self._app = app
        self._numbers = count()
        self._sockets: dict[int, _Socket] = {}
        self._far: dict[Origin, FarScreen] = {}
        cluster.offer(self._attend_here)
        cluster.lasting, cluster.on_gone = self._attend_here, self._drop_screens_of
        cluster.handlers |= {"show": self._show, "sent": self._take}

    async def attend(self, room_id: str, screen: Connection, receive: Receiver) -> None:
        """As `App.attend`, wherever the room is held."""
        number = next(self._numbers)
        socket = self._sockets[number] = _Socket(screen, receive)
        try:
            if not self._cluster.is_ready:  # A lease that is lost is about to drop every screen.
                raise Unreachable
            origin = self._cluster.mailbox.number, number
            who = screen.browser, screen.language, screen.tv
            await self._cluster.at(room_id, self._attend_here, room_id, origin, *who)
        except StorageFailure:
            send_away(screen, say_so=not self._cluster.is_ready)
        finally:
            del self._sockets[number]
            if socket.passing_on:
                socket.passing_on.cancel()
            send_away(screen, say_so=False)

    async def _attend_here(
        self, room_id: str, origin: Origin, browser: str, language: str, tv: bool
    ) -> None:
        mailbox = self._cluster.mailbox
        if origin[0] == mailbox.number:
            own = self._sockets[origin[1]]
            await self._app.attend(room_id, own.screen, own.receive)
            return
        screen = self._far[origin] = FarScreen(mailbox, origin, browser, language, tv)
        mailbox.expect(origin[0])
        mailbox.send(origin[0], "show", origin[1], [])  # Now it knows where to send.
        try:
            await self._app.attend(room_id, screen, screen.inbox.get)
        finally:
            del self._far[origin]

    def _show(self, server: int, number: int, texts: list[bytes]) -> None:
        if (socket := self._sockets.get(number)) is None:
            self._cluster.mailbox.send(server, "sent", number, None)
            return
        if socket.passing_on is None:
            socket.passing_on = asyncio.create_task(self._pass_on(socket, server, number))
        socket.screen.socket.write(texts)

    async def _pass_on(self, socket: _Socket, server: int, number: int) -> None:
        limit, mailbox = self._app.host.limits.messages, self._cluster.mailbox
        rate = Bucket(limit)
        while (data := await socket.receive()) is not None:
            if not rate.take():  # A flood waits here, and not in the database.
                await asyncio.sleep(1 / limit.per_second)
            mailbox.send(server, "sent", number, data[: MAX_MESSAGE_BYTES + 1])
        mailbox.send(server, "sent", number, None)

    def _take(self, server: int, number: int, data: bytes | None) -> None:
        if screen := self._far.get((server, number)):
            is_flood = screen.inbox.qsize() > self._app.host.limits.messages.burst
            if data is None or not is_flood:
                screen.inbox.put_nowait(data)
            else:
                send_away(screen, say_so=False)

    def _drop_screens_of(self, server: int) -> None:
        for origin, screen in self._far.items():
            if origin[0] == server:
                send_away(screen, say_so=False)
