"""A screen at the end of a WebSocket."""

import orjson

from pawlour.server.wire import Wire
from pawlour.table.screen import Screen


class Connection(Screen):
    __slots__ = ("_wire",)

    def __init__(self, browser: str, language: str, wire: Wire, *, tv: bool) -> None:
        super().__init__(browser, language, tv=tv)
        self._wire = wire

    def flush(self) -> None:
        if self.outbox:
            self._wire.write(map(orjson.dumps, self.outbox))
            self.outbox.clear()
        if self.closed:
            self._wire.hang_up()
