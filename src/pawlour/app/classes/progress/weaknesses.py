"""Finding the strands that a pupil misses more than her level and the cards explain.

Practice keeps everyone near three in four, so a card is judged only beside her other cards of the
same game and time. The numbers here were chosen by hand, and `benchmarks/classes.py` shows what
they do.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil, exp, log, sqrt
from typing import NamedTuple

from pawlour.app.classes.progress.chance import excess
from pawlour.engine.parts.practice import Answer, Ladder
from pawlour.engine.parts.skill import SLOPE
from pawlour.engine.parts.teaching import Strand

_SPELL = 60  # Her level is taken to stand still for so many answers of one game.
_SLIGHT = log(1.5)  # Odds of a miss that are only so much higher are not worth a lesson.
_FEWEST = 8
_LATEST = 20  # If her last cards of a strand look like her others, she has learnt it.
_TREND_PRIOR = 25.0  # Keeps the trend near 0 while a class has few answers.

Mark = tuple[str, object]  # A fact, and its value.


class Card(NamedTuple):
    missed: bool
    step: int
    size: int
    marks: tuple[Mark, ...]
    at: float


class Spell(NamedTuple):
    ladder: str
    cards: Sequence[Card]


class _Suspect(NamedTuple):
    strand: Strand
    marks: frozenset[Mark]


class Finder:
    def __init__(self, strands: Sequence[Strand]) -> None:
        self._sizes = {(one.fact, value): one.size for one in strands for value in one.values}
        self._facts = list(dict.fromkeys(one.fact for one in strands))
        # She may muddle a whole strand, or lack just one of its values.
        self.suspects = [
            _Suspect(one, frozenset((one.fact, value) for value in values))
            for one in strands
            for values in dict.fromkeys([one.values, *((value,) for value in one.values)])
        ]
        self._known: dict[tuple[str, ...], tuple[int, tuple[Mark, ...]]] = {}

    def spells(self, ladder: Ladder, answers: Iterable[Answer]) -> list[Spell]:
        """A question that is of no strand is left out."""
        cards = []
        for answer in answers:
            size, marks = self._marks(answer)
            if marks:
                cards.append(
                    Card(not answer.is_right, ladder.step_of(answer), size, marks, answer.at)
                )
        count = ceil(len(cards) / _SPELL)
        return [
            Spell(ladder.name, cards[len(cards) * n // count : len(cards) * (n + 1) // count])
            for n in range(count)
        ]

    def weak(self, spells: Sequence[Spell], trend: Mapping[str, float], bar: float) -> list[Strand]:
        """The clearest first. Its cards are then set aside, so nothing else takes their blame."""
        found: list[Strand] = []
        while spells:
            fitted = [_Fitted(spell, trend[spell.ladder]) for spell in spells]
            worst = max(self.suspects, key=lambda suspect: _evidence(fitted, suspect.marks))
            if _evidence(fitted, worst.marks) < bar:
                break
            if _lasts(spells, worst.marks):
                found.append(worst.strand)
            spells = list(_without(spells, worst.strand))
        return found

    def _marks(self, answer: Answer) -> tuple[int, tuple[Mark, ...]]:
        # As text, since a file may have brought any JSON.
        key = tuple([str(answer.facts.get(fact)) for fact in self._facts])
        if key not in self._known:
            said = set(zip(self._facts, key, strict=True))
            marks = tuple(mark for mark in self._sizes if (mark[0], str(mark[1])) in said)
            self._known[key] = sum(self._sizes[mark] for mark in marks), marks
        return self._known[key]


def trend_of(spells: Iterable[Spell]) -> dict[str, float]:
    """By ladder, what one more of size adds to the log odds of a miss, for a whole class."""
    score: dict[str, float] = defaultdict(float)
    information: dict[str, float] = defaultdict(lambda: _TREND_PRIOR)
    for ladder, cards in spells:
        middle = sum(card.size for card in cards) / len(cards)
        for card, risk in zip(cards, _risks(cards, 0.0), strict=True):
            score[ladder] += (card.size - middle) * (card.missed - risk)
            information[ladder] += (card.size - middle) ** 2 * risk * (1 - risk)
    return {ladder: score[ladder] / information[ladder] for ladder in score}


def _risks(cards: Sequence[Card], trend: float) -> list[float]:
    """Each card's chance of a miss, at the level that explains how many she missed in all."""
    share = (sum(card.missed for card in cards) + 0.25) / (len(cards) + 1)
    odds = [exp(SLOPE * card.step + trend * card.size) for card in cards]
    scale = share / (1 - share) * len(odds) / sum(odds)
    for _pass in range(2):
        mean = sum([1 - 1 / (1 + scale * each) for each in odds]) / len(odds)
        scale *= share / (1 - share) * (1 - mean) / mean
    return [1 - 1 / (1 + scale * each) for each in odds]


class _Fitted:
    """A spell's sums by mark: cards, misses, expected misses and their variance."""

    def __init__(self, spell: Spell, trend: float) -> None:
        self.sums: dict[Mark, list[float]] = defaultdict(lambda: [0.0] * 4)
        self.variance = 0.0
        for card, risk in zip(spell.cards, _risks(spell.cards, trend), strict=True):
            variance = risk * (1 - risk)
            self.variance += variance
            for mark in card.marks:
                sums = self.sums[mark]
                sums[0] += 1
                sums[1] += card.missed
                sums[2] += risk
                sums[3] += variance


def _evidence(fitted: Sequence[_Fitted], marks: frozenset[Mark]) -> float:
    asked = missed = expected = free = 0.0
    for spell in fitted:
        variance = 0.0
        for mark in marks:
            if sums := spell.sums.get(mark):
                asked += sums[0]
                missed += sums[1]
                expected += sums[2]
                variance += sums[3]
        # These cards helped to set her level, so their misses vary less than they would alone.
        free += variance * (1 - variance / spell.variance)
    expected += _SLIGHT * free
    if asked < _FEWEST or free < 0.1 or expected >= asked:
        return 0.0
    alone = expected * (1 - expected / asked)
    return excess(round(asked), round(missed), expected) * sqrt(alone / free)


def _lasts(spells: Sequence[Spell], marks: frozenset[Mark]) -> bool:
    cards = sorted((card for spell in spells for card in spell.cards), key=lambda card: card.at)
    own = [card for card in cards if not marks.isdisjoint(card.marks)]
    others = [card for card in cards if marks.isdisjoint(card.marks)]
    # Halfway from her other cards to her usual share of these.
    return _share(own[-_LATEST:]) >= (_share(own) + _share(others)) / 2


def _share(cards: Sequence[Card]) -> float:
    return sum(card.missed for card in cards) / len(cards)


def _without(spells: Iterable[Spell], strand: Strand) -> Iterator[Spell]:
    marks = {(strand.fact, value) for value in strand.values}
    for ladder, cards in spells:
        if kept := [card for card in cards if marks.isdisjoint(card.marks)]:
            yield Spell(ladder, kept)
