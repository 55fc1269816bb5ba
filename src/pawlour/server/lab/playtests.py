"""The operator's playtests: one at a time, each in a process that yields to every other."""

import asyncio
import multiprocessing
import os
import threading
import time
from contextlib import suppress
from contextvars import copy_context
from typing import Annotated, Literal

from pydantic import Field

from pawlour import lab
from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.i18n import N_, _, current_language
from pawlour.server.api.games import Variant
from pawlour.server.config import Limits
from pawlour.server.lab.drafts import Draft
from pawlour.server.lab.worker import Results, work
from pawlour.table.refusal import Refusal
from pawlour.table.room import Level, new_id

NOT_THE_OPERATOR = N_(
    "A playtest keeps this server's computer busy, so only the person who started Pawlour can run "
    "one. If that is you, open the address that it printed when it last started."
)


class NewPlaytest(Draft):
    # The options of the rules that the variant is compared with.
    against: Json = Field(default_factory=dict)
    games: Annotated[int, Field(strict=True, ge=1, le=100_000)] = 10_000
    bots: list[Level] = Field(["medium"], min_length=1, max_length=6)
    seed: Annotated[int, Field(strict=True, ge=0, le=10**9)] = 1
    deep: bool = False


class Playtest(Variant):
    id: str
    title: str
    games: int
    bots: list[Level]
    status: Literal["running", "done", "failed"]
    # The share of the games that has been played.
    progress: float
    # Why it failed.
    message: str | None
    findings: list[str]
    report: str | None


class Run:
    """A playtest's process, and a thread that listens to it."""

    def __init__(self, wanted: NewPlaytest, game: Game, job: lab.Job, limits: Limits) -> None:
        self.id = new_id()
        self.game = game
        # The results, or why there are none.
        self.outcome: Results | str | None = None
        self._wanted = wanted
        self._progress = 0.0
        self._seconds = limits.playtest_seconds
        context = multiprocessing.get_context("spawn")
        self._news, sender = context.Pipe(duplex=False)
        arguments = job, current_language(), f"/lab/replays/{self.id}", sender
        self.process = context.Process(target=work, args=arguments, daemon=True)
        with sender:
            self.process.start()
        _lower_priority(self.process.pid, limits.playtest_niceness)
        self._listener = threading.Thread(
            target=copy_context().run, args=[self._follow], daemon=True
        )
        self._listener.start()

    def summary(self) -> Playtest:
        outcome, game = self.outcome, self.game
        results = outcome if isinstance(outcome, Results) else None
        return Playtest(
            id=self.id,
            game=game.name,
            title=_(game.spec.title),
            variant_name=game.variant_name,
            players=game.players,
            options=game.changed_options,
            games=self._wanted.games,
            bots=self._wanted.bots,
            status="running" if outcome is None else "done" if results else "failed",
            progress=self._progress,
            message=outcome if isinstance(outcome, str) else None,
            findings=results.findings if results else [],
            report=f"/api/playtests/{self.id}/report.html" if results else None,
        )

    def results(self) -> Results:
        if not isinstance(self.outcome, Results):
            raise Refusal("not-now", self.outcome or _("This playtest is still running."))
        return self.outcome

    async def stop(self) -> None:
        self.process.kill()
        await asyncio.to_thread(self._listener.join)

    def _follow(self) -> None:
        with self._news:
            outcome = self._listen()
        self.process.kill()
        self.process.join()
        self.outcome = outcome

    def _listen(self) -> Results | str:
        give_up_at = time.monotonic() + self._seconds
        try:
            while (left := give_up_at - time.monotonic()) > 0 and self._news.poll(left):
                news: float | Results | str = self._news.recv()
                if not isinstance(news, float):
                    return news
                self._progress = news
        except (EOFError, OSError):
            return _("The playtest stopped before it was finished.")
        message = _("The playtest was stopped at its limit of {seconds} seconds. Try fewer games.")
        return message.format(seconds=f"{self._seconds:g}")


class Playtests:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._runs: dict[str, Run] = {}

    def listed(self) -> list[Playtest]:
        return [run.summary() for run in reversed(self._runs.values())]

    def find(self, playtest_id: str) -> Run:
        if playtest_id not in self._runs:
            message = _("That playtest is gone. Only the latest are kept, until the server stops.")
            raise Refusal("not-found", message)
        return self._runs[playtest_id]

    def start(self, wanted: NewPlaytest) -> Playtest:
        game = wanted.load()
        job = self._plan(wanted, game)
        if any(run.outcome is None for run in self._runs.values()):
            raise Refusal("not-now", _("A playtest is running. Wait for it, or cancel it."))
        run = Run(wanted, game, job, self._limits)
        self._runs[run.id] = run
        if len(self._runs) > self._limits.playtests_kept:
            del self._runs[next(iter(self._runs))]
        return run.summary()

    async def remove(self, playtest_id: str) -> None:
        await self.find(playtest_id).stop()
        self._runs.pop(playtest_id, None)

    async def close(self) -> None:
        for run in list(self._runs.values()):
            await run.stop()

    def _plan(self, wanted: NewPlaytest, game: Game) -> lab.Job:
        usual = Game(game.spec, game.players, wanted.against)
        rules = [game] if usual.options.model_dump() == game.options.model_dump() else [usual, game]
        job = lab.plan_job(
            rules, games=wanted.games, bots=wanted.bots, seed=wanted.seed, deep=wanted.deep
        )
        if job.size > (most := self._limits.playtest_size):
            message = _(
                "That is as much work as {size} ordinary games, and the limit here is {most}. "
                "Choose fewer games or quicker bots, or run it with pawlour playtest."
            )
            raise Refusal("limit", message.format(size=f"{job.size:,}", most=f"{most:,}"))
        return job


def _lower_priority(process: int | None, niceness: int) -> None:
    """Done from outside, since a process does its imports before it can do this itself."""
    if process and hasattr(os, "setpriority"):
        with suppress(OSError):  # It may have ended already.
            os.setpriority(os.PRIO_PROCESS, process, os.getpriority(os.PRIO_PROCESS, 0) + niceness)
