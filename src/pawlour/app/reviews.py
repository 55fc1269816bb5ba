"""The reviews under way and lately made. They have workers of their own, so no bot waits."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

from pawlour.app.access import Visitor
from pawlour.app.host import Host
from pawlour.app.job_queue import JobQueue
from pawlour.app.saved_games import SavedGames
from pawlour.coach.effort import usual_effort
from pawlour.coach.report import Progress, Review
from pawlour.coach.reviewer import Reviewer
from pawlour.engine.refusal import Refusal
from pawlour.engine.spec import AnySpec
from pawlour.games.by_name import spec_of
from pawlour.i18n import _

MOST_STEPS = 3000
MOST_BYTES = 8 * 2**20
MOST_AT_ONCE = 8
MOST_FOR_A_BROWSER = 2
MOST_KEPT = 100
# A review goes on for this long after it was last asked for, and then rests until it is again.
WANTED_SECONDS = 5.0
_WAIT_SECONDS = 0.4

_log = logging.getLogger(__name__)


class _Job:
    task: asyncio.Task[Review | None]

    def __init__(self, workers: JobQueue, file: bytes, visitor: Visitor, spec: AnySpec) -> None:
        self.browser = visitor.browser
        self.reviewer = Reviewer(self._run, file, visitor.language, usual_effort(spec))
        self._workers = workers
        self._asked = asyncio.Event()
        self.ask()

    @property
    def is_wanted(self) -> bool:
        return time.monotonic() - self._asked_at < WANTED_SECONDS

    def ask(self) -> None:
        self._asked_at = time.monotonic()
        self._asked.set()

    async def _run(self, piece: Callable[..., Any], *arguments: object) -> Any:
        if not self.is_wanted:
            await self._asked.wait()
        self._asked.clear()
        return await self._workers.run((self.browser,), piece, *arguments)


class ReviewJobs:
    def __init__(self, host: Host, records: SavedGames) -> None:
        self._records = records
        self.workers = JobQueue(host.workers("reviews"))
        self._jobs: dict[tuple[str, str], _Job] = {}
        self._kept: dict[tuple[str, str], Review] = {}

    async def progress(self, record: str, visitor: Visitor) -> Progress:
        """Starts the review if need be, and answers when it is made or after a moment."""
        spec = spec_of((await self._records.summary(record, visitor)).game)
        key = record, visitor.language
        if key not in self._kept and key not in self._jobs:
            self._need_room(visitor.browser)
            file = await self._records.file(record, visitor)
            # Another request may have started it meanwhile.
            if key not in self._kept and key not in self._jobs:
                self._start(key, file, visitor, spec)
        if key in self._kept:
            return Progress(done=1, review=self._kept[key])
        job = self._jobs[key]
        job.ask()
        await asyncio.wait([job.task], timeout=_WAIT_SECONDS)
        if not job.task.done() or job.task.cancelled():
            return Progress(done=job.reviewer.done)
        if review := job.task.result():
            return Progress(done=1, review=review)
        self._jobs.pop(key, None)
        if spec.is_kit:
            raise Refusal("damaged", _("This game does not fit its file as that is now."))
        raise Refusal("damaged", _("This game could not be reviewed. Its record may be damaged."))

    def _need_room(self, browser: str) -> None:
        busy = [job.browser for job in self._jobs.values() if job.is_wanted and not job.task.done()]
        if len(busy) >= MOST_AT_ONCE or busy.count(browser) >= MOST_FOR_A_BROWSER:
            raise Refusal("limit", _("The coach is busy with other games. Try again in a moment."))

    def _start(self, key: tuple[str, str], file: bytes, visitor: Visitor, spec: AnySpec) -> None:
        self._need_room(visitor.browser)
        # A record's file has a line for each step, and two more.
        if len(file) > MOST_BYTES or file.count(b"\n") - 2 > MOST_STEPS:
            message = _("This game is too long to review: the most is {steps} steps and {size} MB.")
            raise Refusal("limit", message.format(steps=MOST_STEPS, size=MOST_BYTES // 2**20))
        # A failure waits to be told to whoever asks next, but not for ever.
        self._jobs = {each: job for each, job in self._jobs.items() if not job.task.done()}
        if len(self._jobs) >= MOST_AT_ONCE:
            resting = next(each for each, job in self._jobs.items() if not job.is_wanted)
            self._jobs.pop(resting).task.cancel()
        job = self._jobs[key] = _Job(self.workers, file, visitor, spec)
        job.task = asyncio.create_task(self._make(key, job.reviewer))

    async def _make(self, key: tuple[str, str], reviewer: Reviewer) -> Review | None:
        try:
            review = await reviewer.review()
        except Exception as error:  # An uploaded history is not checked against its positions.
            _log.warning("A review failed: %r", error)
            return None
        self._kept[key] = review
        del self._jobs[key]
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return review

    def close(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()
        self.workers.close()
