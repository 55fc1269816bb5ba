"""A game for one learner, with each question chosen for her level."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from pawlour.engine.events import Json
from pawlour.engine.parts.teaching import Teaching


@dataclass(frozen=True)
class Answer:
    is_right: bool
    # What was asked and what she said, under the names in `Practice.facts`. The table adds the
    # `kind` of question and the id of the `round`, which the oldest answers lack.
    facts: Json
    ms: int | None = None
    at: float = 0.0


@dataclass(frozen=True)
class Topic:
    """The answers that have certain facts. Its words are in the current language."""

    kind: str  # With `value`, names it in an address.
    value: str
    facts: tuple[tuple[str, object], ...]
    label: str
    picture: str

    def among(self, answers: Iterable[Answer]) -> list[Answer]:
        return _having(self.facts, answers)


@dataclass(frozen=True, kw_only=True)
class Ladder:
    """One skill: a way of playing, and its kinds of question. A step is a place among those."""

    name: str
    options: tuple[tuple[str, object], ...]  # They choose it, and are among its answers' facts.
    kinds: Sequence[str]  # Easiest first. Answers store these names.
    par_ms: Sequence[int]  # For each, the time of an answer that is neither quick nor slow.
    ordinary: int  # The step of the game as it comes in the box, and of an answer with no kind.
    guess: float  # How often a guess is right.

    @property
    def top(self) -> int:
        return len(self.kinds) - 1

    def step_of(self, answer: Answer) -> int:
        kind = answer.facts.get("kind")
        return self.kinds.index(kind) if kind in self.kinds else self.ordinary

    def among(self, answers: Iterable[Answer]) -> list[Answer]:
        return _having(self.options, answers)


def _having(facts: Iterable[tuple[str, object]], answers: Iterable[Answer]) -> list[Answer]:
    found = list(answers)
    for name, value in facts:
        found = [answer for answer in found if answer.facts.get(name) == value]
    return found


@dataclass(frozen=True, kw_only=True)
class Practice:
    """Its page also loads `practice.js` from the game's web folder."""

    title: str  # Marked for translation, as are the two below.
    blurb: str
    chart_help: str
    options: Mapping[str, Any]
    choices: Sequence[str]  # The options that a learner may set.
    facts: Sequence[str]
    ladders: Sequence[Ladder]
    stickers: Sequence[str]  # Pictures, in the order in which they are earned.
    # By heading. The first has a topic for each ladder, in order.
    topics: Callable[[], Mapping[str, Sequence[Topic]]]
    # For a parent: what someone on this step can do, and what this step adds to the one below.
    ability: Callable[[Ladder, int], str]
    novelty: Callable[[Ladder, int], str]
    # These three take a `State`. The first sets up a blank one with a question from this step.
    deal: Callable[[Any, int, Random], None]
    # What a legal move would answer, if anything.
    judge: Callable[[Any, str], Answer | None]
    # Makes the move. Any question that it brings is from this step.
    play: Callable[[Any, str, int, Random], None]
    # An `{event, text}` as it is told in practice.
    retell: Callable[[Json], Json]
    teaching: Teaching

    def ladder_for(self, options: object) -> Ladder:
        return next(
            ladder
            for ladder in self.ladders
            if all(getattr(options, name) == value for name, value in ladder.options)
        )
