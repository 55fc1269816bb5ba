"""uvicorn's WebSocket, made light, with a way to send that never waits and never hoards."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import lru_cache
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

# The key under which a socket's scope holds its `DirectSocket`.
SOCKET = "pawlour.socket"
MAX_UNSENT_BYTES = 2**20
_STUCK_SECONDS = 20.0
# Only ASGI's `send` waits on a socket's own, so those that are done with it share this one.
_UNWATCHED = asyncio.Event()


class _Events:
    """As much of an `asyncio.Queue` as one reader needs. A whole one takes 3 KB."""

    __slots__ = ("_arrival", "_events")

    def __init__(self) -> None:
        self._events: list[Any] = []
        self._arrival: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._events

    def put_nowait(self, event: object) -> None:
        self._events.append(event)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> Any:
        if not self._events:
            self._arrival = asyncio.Future()
            await self._arrival
        return self._events.pop(0)


class DirectSocket(WebSocketsSansIOProtocol):
    """ASGI's `send` may wait, so each socket would need a queue and a task to keep a slow reader
    from holding up its table. Writing straight to the transport is safe and much cheaper."""

    _stuck: asyncio.TimerHandle | None = None
    # The app may leave this, to be run once it has returned. The socket is open until it ends.
    # A message then wakes no middleware, and the memory of theirs and the handshake's is free.
    conversation: Callable[[], Awaitable[None]] | None = None

    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        self.app, self.queue = self._serve, cast(Any, _Events())
        self._unsent: list[bytes] = []

    async def _serve(self, scope: Any, receive: Any, send: Any) -> None:
        self.app, scope[SOCKET] = self.config.loaded_app, self
        await self.app(scope, receive, send)
        conversation, self.conversation = self.conversation, None
        if conversation:
            scope.clear()
            self.request.headers.clear()  # The parser keeps the request itself.
            del self.response
            self.writable = _UNWATCHED
            await conversation()

    async def read(self) -> bytes | None:
        """The next message, or None at the end."""
        event: Any = await self.receive()
        data: bytes | None = event.get("bytes")
        return data

    def write(self, texts: Iterable[bytes]) -> None:
        """Sends each as a text message, once the tasks that are ready have had their turn.

        A system call between every two tables would leave the processor's caches cold for both.
        """
        if not self._unsent:
            self.loop.call_soon(self._send_unsent)
        for text in texts:
            self._unsent.append(_frame_header(len(text)) + text)

    def _send_unsent(self) -> None:
        if self._unsent and self._can_write():
            self.transport.write(b"".join(self._unsent))
        self._unsent.clear()

    def shutdown(self) -> None:
        self._send_unsent()
        super().shutdown()

    def hang_up(self) -> None:
        self._send_unsent()
        if self._can_write():
            self.conn.send_close(1000)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})
            # Reading on until the peer agrees keeps the last messages from being lost to a reset.
            self.transport.resume_reading()
            self.read_paused = False
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def send_receive_event_to_app(self) -> None:
        """Text is passed on as bytes too: the JSON parser checks its encoding, and answers."""
        data, self.frames = b"".join(self.frames), []
        if self.close_sent:
            return
        # uvicorn stops and restarts reading around each message. Only a backlog calls for that.
        if not self.queue.empty() and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()
        self.queue.put_nowait({"type": "websocket.receive", "bytes": data})

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # The two refer to each other, and full sweeps are rare.

    def handle_ping(self) -> None:
        if self._can_write():
            super().handle_ping()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stuck = self.loop.call_later(_STUCK_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stuck:
            self._stuck.cancel()
            self._stuck = None

    def _can_write(self) -> bool:
        """Drops a peer that has fallen too far behind."""
        if self.disconnected or self.transport.is_closing():
            return False
        if self._stuck and self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.transport.abort()
            return False
        return self.conn.state is State.OPEN


@lru_cache(maxsize=4096)
def _frame_header(length: int) -> bytes:
    """Of a whole, unmasked text message: RFC 6455, section 5.2."""
    if length < 126:
        return b"\x81" + length.to_bytes(1)
    if length < 2**16:
        return b"\x81\x7e" + length.to_bytes(2)
    return b"\x81\x7f" + length.to_bytes(8)
