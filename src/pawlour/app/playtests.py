"""The operator's playtests: one runs at a time, and each is kept until it is deleted."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from pawlour.app.host import Host, PlaytestPlan
from pawlour.app.lab_bench import LabBench
from pawlour.app.store import StorageFailure
from pawlour.app.variants.drafts import Draft, Variant
from pawlour.app.variants.names import name_from_changes
from pawlour.engine.errors import PawlourError
from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.engine.options import in_labels
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _, current_language
from pawlour.records.players import Level, VariantName
from pawlour.table.room.model import new_id


class NewPlaytest(Draft):
    # The options of the rules that the variant is compared with.
    against: Json = Field(default_factory=dict)
    against_name: VariantName | None = None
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
    progress: float = 0.0
    # Why it failed.
    message: str | None = None
    # What it was compared with.
    against_name: str | None = None
    # The report's verdict, as a key and in its own words.
    grade: str | None = None
    verdict: str | None = None
    findings: list[str] = Field(default_factory=list)
    report: str | None = None
    # The page of the search that is running for one of its flaws.
    fixing: str | None = None


class Playtests:
    def __init__(self, host: Host, bench: LabBench) -> None:
        self._host = host
        self._store = host.store
        self._latest: Playtest | None = None
        self._bench = bench

    async def listed(self) -> list[Playtest]:
        found = []
        # Not after the wait, in which it may finish and another begin.
        latest = self._latest
        for summary in (await self._store.playtests()).values():
            with suppress(ValidationError):  # A damaged one must not hide the others.
                found.append(self._as_it_stands(Playtest.model_validate_json(summary), latest))
        return found

    async def find(self, playtest_id: str) -> Playtest:
        for playtest in await self.listed():
            if playtest.id == playtest_id:
                return playtest
        raise Refusal("not-found", _("That playtest has been deleted."))

    async def file(self, playtest: Playtest, name: str) -> bytes:
        if playtest.status != "done":
            raise Refusal("not-now", playtest.message or _("This playtest is still running."))
        if (packed := await self._store.playtest_file(playtest.id, name)) is None:
            raise Refusal("not-found", _("There is nothing at this address."))
        return await self._host.aside(zlib.decompress, packed)

    async def start(self, wanted: NewPlaytest) -> Playtest:
        game = wanted.load()
        plan = self._plan(wanted, game)
        playtest = Playtest(
            id=plan.id,
            game=game.name,
            title=_(game.spec.title),
            variant_name=game.variant_name,
            players=game.players,
            options=game.changed_options,
            games=wanted.games,
            bots=wanted.bots,
            status="running",
            against_name=plan.rules[0].variant_name if len(plan.rules) > 1 else None,
        )
        async with self._bench.cleared():
            if len(await self._store.playtests()) >= (most := self._host.limits.playtests):
                message = _("This server can keep {most} playtests. Delete some first.")
                raise Refusal("limit", message.format(most=most))
            self._latest = playtest
            await self._save(playtest, {})
            self._bench.start(self._run(plan, playtest), playtest.id)
        return playtest

    async def add_file(self, playtest_id: str, name: str, data: bytes) -> None:
        if summary := (await self._store.playtests()).get(playtest_id):
            await self._store.save_playtest(playtest_id, summary, {name: zlib.compress(data)})

    async def remove(self, playtest_id: str) -> None:
        await self.find(playtest_id)
        if self._bench.job and self._bench.job[0] == playtest_id:
            await self._bench.stop()
        await self._store.delete_playtest(playtest_id)

    def _as_it_stands(self, stored: Playtest, latest: Playtest | None) -> Playtest:
        if stored.status == "done":
            stored.report = f"{self._host.base}/api/playtests/{stored.id}/report.html"
            playtest_id, flaw = self._bench.job or (None, None)
            if playtest_id == stored.id and flaw is not None:
                stored.fixing = f"{self._host.base}/lab/fixes/{stored.id}/{flaw}"
        elif stored.status == "running":
            for own in filter(None, (latest, self._latest)):
                if own.id == stored.id:
                    return own
            stored.status, stored.message = "failed", _stopped()
        return stored

    def _plan(self, wanted: NewPlaytest, game: Game) -> PlaytestPlan:
        other = _compared_with(wanted, game)
        rules = [game] if other.options.model_dump() == game.options.model_dump() else [other, game]
        plan = PlaytestPlan(
            rules, wanted.games, wanted.bots, wanted.seed, wanted.deep, new_id(), wanted.parent
        )
        if (size := self._bench.lab.size_of(plan)) > (most := self._host.limits.playtest_size):
            message = _(
                "That is as much work as {size} ordinary games, and the limit here is {most}. "
                "Choose fewer games or quicker bots, or run it with pawlour playtest."
            )
            raise Refusal("limit", message.format(size=f"{size:,}", most=f"{most:,}"))
        return plan

    async def _run(self, plan: PlaytestPlan, playtest: Playtest) -> None:
        too_long = _("The playtest was stopped at its limit of {seconds} seconds. Try fewer games.")
        work = self._play(plan, playtest)
        if message := await self._bench.failure_of(work, too_long, _stopped()):
            failed = playtest.model_copy(update={"status": "failed", "message": message})
            with suppress(StorageFailure):
                await self._save_ending(failed, {})
            playtest.status, playtest.message = "failed", message

    async def _play(self, plan: PlaytestPlan, playtest: Playtest) -> None:
        results = await self._bench.lab.run(
            plan, current_language(), lambda share: setattr(playtest, "progress", share)
        )
        said = {"grade": results.grade, "verdict": results.verdict, "findings": results.findings}
        done = playtest.model_copy(update={"status": "done", "progress": 1.0, **said})
        await self._save_ending(done, results.files)

    async def _save_ending(self, playtest: Playtest, files: Mapping[str, bytes]) -> None:
        """Unless it has been deleted at another server, which took the lab over meanwhile."""
        if playtest.id in await self._store.playtests():
            await self._save(playtest, files)

    async def _save(self, playtest: Playtest, files: Mapping[str, bytes]) -> None:
        await self._store.save_playtest(playtest.id, playtest.model_dump_json().encode(), files)


def _compared_with(wanted: NewPlaytest, game: Game) -> Game:
    """With as many players as the variant, or the two could not meet the same deals."""
    try:
        options = Game(game.spec, game.players, wanted.against).changed_options
    except PawlourError as error:
        message = _("The version to compare with cannot be played here. {cause}")
        raise Refusal("bad-options", message.format(cause=in_labels(error))) from None
    name = wanted.against_name or name_from_changes(game.spec, options)
    return Game(game.spec, game.players, options, name)


def _stopped() -> str:
    return _("The playtest stopped before it was finished.")
