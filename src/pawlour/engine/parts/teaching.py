"""What a teacher needs of a game's practice: its finer skills, and its questions as pictures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pawlour.engine.events import Json


@dataclass(frozen=True, kw_only=True)
class Strand:
    """A skill that runs through every ladder. Its words are in the current language."""

    name: str
    fact: str  # Its questions are those in which this has one of these values.
    values: tuple[object, ...]
    size: int = 0  # Where strands differ in it, the bigger may be harder for everyone.
    label: str
    pictures: Sequence[str]
    lesson: str  # What to teach, as in "Teach ... to Ann".
    at_home: str  # A sentence for a parent.


class Sign(NamedTuple):
    picture: str
    label: str


class Piece(NamedTuple):
    """A picture in a square, by its centre."""

    picture: str
    x: float
    y: float
    side: float
    turn: float
    counts: bool  # It is one of those that make the answer.


@dataclass(frozen=True, kw_only=True)
class Question:
    width: int
    height: int
    ground: str  # The picture under the pieces.
    pieces: Sequence[Piece]
    described: str
    asks: Sign
    right: Sign
    given: Sign | None = None
    choices: Sequence[Sign] = ()  # On paper, to ring one.


@dataclass(frozen=True, kw_only=True)
class Teaching:
    """A ladder goes by its name."""

    # By heading. The strands of one heading share a fact, and no value.
    strands: Callable[[], Mapping[str, Sequence[Strand]]]
    # From an answer's facts. None if they make no sense, as those from a file may not.
    replay: Callable[[Json], Question | None]
    # A question for paper, from this step of this ladder.
    exercise: Callable[[str, int, Random], Question]
    # A sentence for the parent of a child on this step.
    at_home: Callable[[str, int], str]
