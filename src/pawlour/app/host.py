"""All that the app needs of the place where it runs. The defaults need no thread or process."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeVar, TypeVarTuple

from pawlour.app.limits import Limits
from pawlour.app.peers import Alone, Peers
from pawlour.app.store import Store
from pawlour.engine.errors import quoted
from pawlour.engine.game import Game
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _
from pawlour.records.collected import CollectedLog
from pawlour.records.players import seated
from pawlour.table.dealer import Dealer
from pawlour.table.play.flow import Thought
from pawlour.table.play.referee import Choice

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# Each has workers of its own, so that no bot waits behind a slower job.
Purpose = Literal["play", "records", "reviews", "print"]


class WorkerLost(Exception):
    """The system ended it, as for want of memory."""


class Workers(Protocol):
    @property
    def size(self) -> int: ...

    def start(self, job: Callable[..., Result], *arguments: Any) -> asyncio.Future[Result]:
        """`job` is a module's own function. It, its arguments and its result must pickle."""

    def close(self) -> None:
        """Ends them, even in the middle of a job."""


class InlineWorkers:
    size = 1

    def start(self, job: Callable[..., Result], *arguments: Any) -> asyncio.Future[Result]:
        return asyncio.create_task(_inline(job, *arguments))

    def close(self) -> None:
        pass


class Aside(Protocol):
    async def __call__(
        self, job: Callable[[*Arguments], Result], /, *arguments: *Arguments
    ) -> Result:
        """For work of some milliseconds, which shares the app's memory and language."""


async def _inline(job: Callable[[*Arguments], Result], /, *arguments: *Arguments) -> Result:
    return job(*arguments)


@dataclass(frozen=True)
class PlaytestPlan:
    rules: Sequence[Game]
    games: int
    bots: Sequence[str]
    seed: int
    deep: bool
    # For the report's links: the playtest's id, and that of the version that the rules came from.
    id: str = ""
    parent: str | None = None


@dataclass(frozen=True)
class FixPlan:
    rules: Game
    metric: str
    bots: Sequence[str]
    seed: int


@dataclass(frozen=True)
class PlaytestResults:
    grade: str
    verdict: str
    findings: list[str]
    # Compressed by zlib: report.html, download.html, report.json, flaws.json, and games/SLUG for
    # each record.
    files: Mapping[str, bytes]


class Lab(Protocol):
    def size_of(self, plan: PlaytestPlan) -> int:
        """In games between medium bots. Raises a `PawlourError` if it cannot be run."""

    async def run(
        self, plan: PlaytestPlan, language: str, progress: Callable[[float], None]
    ) -> PlaytestResults:
        """Cancelling it ends the work."""

    async def find_fixes(self, plan: FixPlan, progress: Callable[[float], None]) -> bytes:
        """What was found, as JSON. Cancelling it ends the work."""

    async def report_on_players(
        self, rules: Game, logs: Sequence[CollectedLog], progress: Callable[[float], None]
    ) -> bytes:
        """A page that puts these games beside the bots'. Cancelling it ends the work."""


class OfferedBot(Protocol):
    async def think(self, thought: Thought, table: str) -> Choice:
        """Raises a `PawlourError` if the bot fails."""


@dataclass(frozen=True)
class Host:
    store: Store
    workers: Callable[[Purpose], Workers] = lambda purpose: InlineWorkers()
    aside: Aside = _inline
    lab: Lab | None = None
    peers: Peers = field(default_factory=Alone)
    # What every address starts with: nothing, or a path with no slash at its end.
    base: str = ""
    # It runs in the player's own browser, where no other device reaches it and nothing is typeset.
    on_device: bool = False
    # Where other devices can reach the app, the likeliest to work first.
    shared_urls: Callable[[], list[str]] = list
    limits: Limits = field(default_factory=Limits)
    dealer: Dealer = field(default_factory=Dealer)
    # The operator's own bots, by `module:Class`. No other name is ever loaded.
    own_bots: Mapping[str, OfferedBot] = field(default_factory=dict)
    # Called each time that something has happened at a table.
    on_play: Callable[[], None] = lambda: None
    # Given the seconds from a move's arrival until it was stored and sent to every screen.
    on_move: Callable[[float], None] = lambda seconds: None

    def need_bot(self, name: str | None) -> None:
        if name and seated(name)["own_bot"] and name not in self.own_bots:
            raise Refusal("bad-message", _("There is no bot {name}.").format(name=quoted(name)))
