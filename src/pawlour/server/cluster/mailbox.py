"""Messages between servers, in order, by LISTEN and NOTIFY. Servers need no way to each other."""

import asyncio
from base64 import b64decode, b64encode
from collections import defaultdict, deque
from collections.abc import Callable
from typing import Any

import msgpack
from psycopg import AsyncConnection

# A payload has under 8,000 bytes of text.
_PAYLOAD_BYTES = 5_900
# A long message goes a part at a time, so that moves can pass it.
_PART_BYTES = 64 * 1024
_NOTIFY = "SELECT pg_notify(a, b) FROM unnest(%b::text[], %b::text[]) AS sent (a, b)"
# A refusal may repeat input that is not valid Unicode.
_ANY_TEXT = {"unicode_errors": "surrogatepass"}


class Mailbox:
    def __init__(self, number: int) -> None:
        self.number = number
        # By a message's kind. Each is given the sender, and then the message's fields.
        self.handlers: dict[str, Callable[..., None]] = {"part": self._take_part}
        self._unsent: dict[int, bytearray] = defaultdict(bytearray)
        self._parts_unsent: deque[tuple[int, memoryview, bool]] = deque()
        self._has_unsent = asyncio.Event()
        self._readers: dict[int, msgpack.Unpacker] = {}
        self._parts: dict[int, bytearray] = defaultdict(bytearray)
        self._forgotten: set[int] = set()

    @property
    def senders(self) -> set[int]:
        return set(self._readers)

    @property
    def waiting(self) -> int:
        return len(self._unsent) + len(self._parts_unsent)

    def send(self, server: int, kind: str, *fields: object) -> None:
        self._unsent[server] += msgpack.packb((kind, *fields), **_ANY_TEXT)
        self._has_unsent.set()

    def send_long(self, server: int, kind: str, *fields: object) -> None:
        """Later messages may arrive before it."""
        data = memoryview(msgpack.packb((kind, *fields), **_ANY_TEXT))
        if len(data) <= _PART_BYTES:
            self._unsent[server] += data
        else:
            for start in range(0, len(data), _PART_BYTES):
                end = start + _PART_BYTES
                self._parts_unsent.append((server, data[start:end], end >= len(data)))
        self._has_unsent.set()

    def expect(self, server: int) -> None:
        """It counts among the senders from now on."""
        if server not in self._readers:
            self._readers[server] = msgpack.Unpacker(**_ANY_TEXT)

    def forget(self, server: int) -> None:
        """Whatever of its messages is still on the way is dropped."""
        self._forgotten.add(server)
        self._readers.pop(server, None)
        self._parts.pop(server, None)

    async def listen(self, connection: AsyncConnection[Any]) -> None:
        await connection.execute(f"LISTEN {_channel(self.number)}")

    async def keep_sending(self, connection: AsyncConnection[Any]) -> None:
        while await self._has_unsent.wait():
            if self._parts_unsent:
                server, part, is_last = self._parts_unsent.popleft()
                self.send(server, "part", part, is_last)
            if not self._parts_unsent:
                self._has_unsent.clear()
            unsent, self._unsent = self._unsent, defaultdict(bytearray)
            channels, payloads = [], []
            for server, data in unsent.items():
                for start in range(0, len(data), _PAYLOAD_BYTES):
                    text = b64encode(data[start : start + _PAYLOAD_BYTES]).decode()
                    channels.append(_channel(server))
                    # With no `start`, PostgreSQL would fold two equal payloads into one.
                    payloads.append(f"{self.number} {start} {text}")
            await connection.execute(_NOTIFY, [channels, payloads])

    async def keep_reading(self, connection: AsyncConnection[Any]) -> None:
        async for notice in connection.notifies():
            number, _start, text = notice.payload.split(" ")
            if (sender := int(number)) in self._forgotten:
                continue
            self.expect(sender)
            self._readers[sender].feed(b64decode(text))
            for message in self._readers[sender]:
                self._deliver(sender, *message)

    def _take_part(self, sender: int, part: bytes, is_last: bool) -> None:
        self._parts[sender] += part
        if is_last:
            self._deliver(sender, *msgpack.unpackb(self._parts.pop(sender), **_ANY_TEXT))

    def _deliver(self, sender: int, kind: str, *fields: object) -> None:
        self.handlers[kind](sender, *fields)


def _channel(server: int) -> str:
    return f"pawlour_{server}"
