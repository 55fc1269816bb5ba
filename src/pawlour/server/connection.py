"""A screen at the end of a WebSocket, with a bounded queue of what it has yet to read."""

import asyncio
from contextlib import suppress

import orjson
from starlette.types import Send

from pawlour.table.screen import Screen


class Connection(Screen):
    __slots__ = ("_limit", "_queue", "_send", "_sender", "_unsent")

    def __init__(self, browser: str, language: str, send: Send, *, tv: bool, limit: int) -> None:
        super().__init__(browser, language, tv=tv)
        self._send = send
        self._limit = limit
        self._queue: list[str] = []
        self._unsent = 0
        self._sender: asyncio.Task[None] | None = None

    def flush(self) -> None:
        """Starts sending the outbox, and never waits. A reader too far behind is cut off."""
        if self._unsent > self._limit:
            self._queue.clear()
            self.closed = True
        else:
            for message in self.outbox:
                text = orjson.dumps(message).decode()
                self._queue.append(text)
                self._unsent += len(text)
        self.outbox.clear()
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())

    async def finish(self) -> None:
        """Sends what is left, and closes the socket."""
        self.closed = True
        self.flush()
        if self._sender:
            await self._sender

    async def _send_all(self) -> None:
        # Each is how a server says that the other end has gone.
        with suppress(OSError, RuntimeError):
            while self._queue:
                texts, self._queue = self._queue, []
                for text in texts:
                    await self._send({"type": "websocket.send", "text": text})
                    self._unsent -= len(text)
            if self.closed:
                await self._send({"type": "websocket.close", "code": 1000})
        self._sender = None
