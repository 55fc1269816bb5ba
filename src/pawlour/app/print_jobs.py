"""Typesetting on workers of its own, so that it delays neither a table nor a bot.

Only they import Typst and the fonts.
"""

from collections.abc import Callable

from pawlour.app.host import Arguments, Host, Result
from pawlour.app.job_queue import JobQueue
from pawlour.engine.game import Game
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.printing.settings import Settings
from pawlour.printing.typesetter import need_typesetter

MOST_WAITING = 8


class PrintJobs:
    def __init__(self, host: Host) -> None:
        self.workers = JobQueue(host.workers("print"))
        self._waiting = 0

    async def run(
        self, browser: str, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        need_typesetter()
        if self._waiting >= MOST_WAITING:
            raise Refusal("limit", _("Too many boxes are being made. Try again in a moment."))
        self._waiting += 1
        try:
            return await self.workers.run((browser,), job, *arguments)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self.workers.close()


def warnings_for(game: Game, settings: Settings) -> list[str]:
    from pawlour.printing.paper import whole_box

    return whole_box(game, settings).warnings


def _box(game: Game, settings: Settings, owned: Game | None) -> bytes:
    from pawlour.printing.paper import whole_box

    return whole_box(game, settings, owned).pdf()


def _preview(game: Game, settings: Settings, owned: Game | None) -> bytes:
    from pawlour.printing.images import preview
    from pawlour.printing.paper import whole_box

    return preview(whole_box(game, settings, owned))


def _test_sheet(game: Game, settings: Settings, owned: Game | None) -> bytes:
    from pawlour.printing.paper import alignment_test

    return alignment_test(game, settings).pdf()


def _images(game: Game, settings: Settings, owned: Game | None) -> bytes:
    from pawlour.printing.images import virtual_table

    return virtual_table(game, settings)


FILES = {
    "box.pdf": (_box, "application/pdf"),
    "preview.png": (_preview, "image/png"),
    "test-sheet.pdf": (_test_sheet, "application/pdf"),
    "images.zip": (_images, "application/zip"),
}
