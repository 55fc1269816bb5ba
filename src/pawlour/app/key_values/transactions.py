"""Typed documents and transactions, over any ordered map of text."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from pydantic import TypeAdapter

from pawlour.app.store import StorageFailure
from pawlour.i18n import N_

Document = TypeVar("Document")

_LAST = "\uffff"
_NEWER = N_("A newer Pawlour saved these games. Go online, and open Pawlour again to update it.")


class Entries(Protocol):
    """Either method may raise a `StorageFailure`."""

    async def read(self, first: str, last: str) -> Mapping[str, str]:
        """From one key to the other, both included."""

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """All or nothing, and durable once it returns. None deletes."""


class Kind(Generic[Document]):
    """The documents of one type, whose keys start with one name."""

    def __init__(self, name: str, shape: type[Document]) -> None:
        self.prefix = f"{name}/"
        self._shape = shape

    @cached_property
    def adapter(self) -> TypeAdapter[Document]:
        return TypeAdapter(self._shape)


@dataclass
class _State:
    format: int
    order: int = 0


_STATE = Kind("state", _State)


class Transaction:
    """It reads its own changes, which nobody else sees until it ends."""

    def __init__(self, entries: Entries, format_: int) -> None:
        self.changes: dict[str, str | None] = {}
        self._format = format_
        self._entries = entries

    async def get(self, kind: Kind[Document], key: str | None) -> Document | None:
        return None if key is None else (await self.between(kind, key, key)).get(key)

    async def under(self, kind: Kind[Document], start: str = "") -> dict[str, Document]:
        """Those whose keys start so."""
        return await self.between(kind, start, start + _LAST)

    async def between(self, kind: Kind[Document], first: str, last: str) -> dict[str, Document]:
        found = await self._read(kind.prefix + first, kind.prefix + last)
        return {
            key.removeprefix(kind.prefix): kind.adapter.validate_json(text)
            for key, text in found.items()
        }

    def put(self, kind: Kind[Document], key: str, document: Document) -> None:
        self.changes[kind.prefix + key] = kind.adapter.dump_json(document).decode()

    def delete(self, kind: Kind[Document], key: str) -> None:
        self.changes[kind.prefix + key] = None

    async def delete_under(self, kind: Kind[Document], start: str) -> None:
        first = kind.prefix + start
        self.changes |= dict.fromkeys(await self._read(first, first + _LAST))

    async def next_in_order(self, count: int = 1) -> int:
        """The last of so many numbers, above all that were given before."""
        state = await self.get(_STATE, "") or _State(self._format)
        state.order += count
        self.put(_STATE, "", state)
        return state.order

    async def _read(self, first: str, last: str) -> dict[str, str]:
        own = {key: text for key, text in self.changes.items() if first <= key <= last}
        found = {**await self._entries.read(first, last), **own} if first <= last else {}
        return {key: text for key, text in sorted(found.items()) if text is not None}


Upgrade = Callable[[Transaction], Awaitable[None]]


class KeyValues:
    def __init__(self, entries: Entries, upgrades: Sequence[Upgrade]) -> None:
        """The first upgrade is from format 1."""
        self._entries = entries
        self._upgrades = upgrades
        self._format = len(upgrades) + 1
        self._lock = asyncio.Lock()
        self._is_current = False

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """One at a time. If its block raises, nothing is written."""
        async with self._lock:
            transaction = Transaction(self._entries, self._format)
            if not self._is_current:
                await self._upgrade(transaction)
            yield transaction
            if transaction.changes:
                await self._entries.write(transaction.changes)
            self._is_current = True

    async def _upgrade(self, transaction: Transaction) -> None:
        state = await transaction.get(_STATE, "")
        if state is None or state.format == self._format:
            return
        if state.format > self._format:
            raise StorageFailure(_NEWER)
        for upgrade in self._upgrades[state.format - 1 :]:
            await upgrade(transaction)
        transaction.put(_STATE, "", _State(self._format, state.order))
