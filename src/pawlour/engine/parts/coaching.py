"""What a game gives the coach, in the current language."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from pawlour.engine.events import Json

# An `Observation` and a `State`, which are built on a spec and so cannot be named here.
Seen = TypeVar("Seen", contravariant=True)
Whole = TypeVar("Whole", contravariant=True)


@dataclass(frozen=True)
class Suggestion:
    text: str  # Such as "Ask Sam for Cool Cats."
    picture: str
    to: int | None = None  # The seat that it is aimed at.


@dataclass(frozen=True)
class Remark:
    """A move or a turn that a review tells of."""

    text: str
    pictures: tuple[str, ...]  # One or more.
    reason: str
    to: int | None = None


@dataclass(frozen=True)
class Fortune:
    """What the deal, a draw or a die gave a seat."""

    text: str
    pictures: tuple[str, ...]
    # Why it would be lucky, or unlucky. With None it is not called so, whatever the figures say.
    if_good: str | None = None
    if_bad: str | None = None


@dataclass(frozen=True)
class Miss:
    """A card that someone got wrong."""

    step: int  # The one at which it was opened.
    question: str
    answer: str  # The right one, and why.
    slips: list[str]  # What each of them did instead.
    event: Json  # The one that settled the card, from which the game's table draws it.


@dataclass(frozen=True)
class Marks:
    right: list[int]  # For each seat.
    tried: list[int]
    misses: list[Miss]


class Coaching(Protocol[Seen]):
    """Each `move` is one of `observation.moves`. The words may name the seat's own secrets."""

    def suggest(self, observation: Seen, move: str, names: Sequence[str]) -> Suggestion: ...

    def reason(self, observation: Seen, move: str, names: Sequence[str]) -> str:
        """What speaks for the move. It is true however the unseen cards lie."""


class Choice(Protocol):
    """One that a seat faced. A turn is one move, or in a game with `take_back`, all to its end."""

    def tell(self, turn: Sequence[str], reason: str) -> Remark: ...

    def correction(self, better: Sequence[str], played: Sequence[str]) -> Remark | None:
        """What `better` does that `played` does not, if the seat could know of anything."""

    def praise(self, played: Sequence[str], sequel: Sequence[Json]) -> Remark | None:
        """What was clever in it, if anything. `sequel` is what she saw until her next move."""


class Reviewing(Protocol[Seen, Whole]):
    """The words of a review. `events` are those of one step, as the seat saw them."""

    def choice(self, observation: Seen, names: Sequence[str]) -> Choice: ...

    def is_fortune(self, events: Sequence[Json], seat: int) -> bool:
        """Whether chance may have given the seat something."""

    def fortune(
        self, after: Whole, seat: int, events: Sequence[Json], names: Sequence[str]
    ) -> Fortune | None: ...


class RightAnswers(Protocol[Seen]):
    """For a game that has right answers, and no strategy."""

    def right_move(self, observation: Seen) -> str: ...

    def mark(
        self, steps: Sequence[Sequence[Json]], names: Sequence[str], learners: Collection[int]
    ) -> Marks:
        """From each step's public events. Only the learners' misses are listed."""
