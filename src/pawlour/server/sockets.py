"""A table's WebSocket. It is plain ASGI: a framework's layers cost too much for each message."""

import re
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial

import orjson
from prometheus_client import Gauge
from starlette.datastructures import QueryParams
from starlette.types import ASGIApp, Receive, Scope, Send

from pawlour.app.access import Visitor
from pawlour.server.uvicorn_socket import SOCKET, DirectSocket
from pawlour.table.protocol.screen import Screen

_PATH = re.compile(r"/api/rooms/([\w-]{1,32})/socket")


class Connection(Screen):
    """A screen at the end of a WebSocket."""

    __slots__ = ("socket",)

    def __init__(self, visitor: Visitor, socket: DirectSocket, *, tv: bool) -> None:
        super().__init__(visitor.browser, visitor.language, tv=tv)
        self.socket = socket

    def flush(self) -> None:
        if self.outbox:
            self.socket.write(map(orjson.dumps, self.outbox))
            self.outbox.clear()
        if self.closed:
            self.socket.hang_up()


Receiver = Callable[[], Awaitable[bytes | None]]
Attend = Callable[[str, Connection, Receiver], Coroutine[None, None, None]]


class TableSockets:
    def __init__(self, app: ASGIApp, attend: Attend, count: Gauge) -> None:
        self.app = app
        self.attend = attend
        self.count = count

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self.app(scope, receive, send)
            return
        await receive()
        if (path := _PATH.fullmatch(scope["path"])) is None:
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        tv = QueryParams(scope["query_string"]).get("screen") == "tv"
        screen = Connection(scope["visitor"], scope[SOCKET], tv=tv)
        screen.socket.conversation = partial(self._converse, path[1], screen)

    async def _converse(self, room_id: str, screen: Connection) -> None:
        with self.count.track_inprogress():
            await self.attend(room_id, screen, screen.socket.read)
