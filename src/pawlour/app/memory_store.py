"""A store that lasts as long as its process."""

from collections.abc import Mapping

from pawlour.app.key_values.store import KeyValueStore


class MemoryEntries(dict[str, str]):
    async def read(self, first: str, last: str) -> Mapping[str, str]:
        return {key: text for key, text in self.items() if first <= key <= last}

    async def write(self, changes: Mapping[str, str | None]) -> None:
        for key, text in changes.items():
            if text is None:
                self.pop(key, None)
            else:
                self[key] = text


class MemoryStore(KeyValueStore):
    def __init__(self) -> None:
        super().__init__(MemoryEntries())
