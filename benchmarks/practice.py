"""Whether practice fits each child: `python benchmarks/practice.py`.

Simulated children play all six games of Catowl through the table's own dealer, three rounds a day.
"""

import argparse
import time
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from random import Random
from statistics import fmean

from harness import Report
from practice_children import CHILDREN, Attempt, Child, any_child

import pawlour
from pawlour.engine.parts.practice import Answer, Ladder
from pawlour.engine.parts.prizes import Prizes
from pawlour.engine.parts.skill import Skill
from pawlour.games.catowl.formats.view import RACE_SECONDS
from pawlour.games.catowl.practice.ladders import GAMES, LADDERS
from pawlour.games.catowl.practice.part import PRACTICE
from pawlour.table.play.practice import PracticeDealer
from pawlour.table.protocol.commands import NewRoom
from pawlour.table.room.creation import new_room
from pawlour.table.room.learner import Learner

LOWEST, HIGHEST = 0.65, 0.85
ROUNDS_A_DAY = 3
DAYS = 4
NEAR = 1.0  # In steps.


class Cat:
    """One player's practice of one game, whoever does the tapping."""

    def __init__(self, ladder: Ladder, chance: Random) -> None:
        self.ladder = ladder
        self.chance = chance
        self.game = pawlour.load("catowl", 1, **PRACTICE.options, **dict(ladder.options))
        self.room = new_room(NewRoom(game="catowl"), "browser", "code")
        self.room.practice = self.learner = Learner(profile="her")
        self.answers: list[Answer] = []
        # For each card, also those that ran out of time and were not stored.
        self.right: list[bool] = []
        self.steps: list[int] = []

    def fork(self) -> "Cat":
        """The same cat from here on, with nothing noted yet."""
        twin = Cat(self.ladder, self.chance)
        twin.room.practice = twin.learner = deepcopy(self.learner)
        return twin

    def play(self, child: Child, days: int = 1) -> "Cat":
        for number in range(days * ROUNDS_A_DAY):
            self._round(child, cards_so_far=10 * (number % ROUNDS_A_DAY))
        return self

    def _round(self, child: Child, cards_so_far: int) -> None:
        dealer, options = PracticeDealer(self.room, self.game, self.chance), GAMES[self.ladder.name]
        state = dealer.deal()
        while not state.is_over:
            view = state.observe(0).view
            card = view["card"]
            if options.hides:
                dealer.play(state, 0, "ready", "tap")
                view = state.observe(0).view
            attempt = Attempt(child, cards_so_far + view["opened"], self.chance)
            move = attempt.answer(card, options.hides, view["roll"], state.moves(0))
            self.steps.append(self.learner.step or 0)
            if options.races and attempt.seconds > RACE_SECONDS:
                dealer.play(state, 0, "pass", None)
            else:
                dealer.note_time("tap", 1000 * attempt.seconds)
                dealer.play(state, 0, move, "tap")
            self.right.append(state.scores[0] > view["won"][0])
        self.answers += dealer.unsaved


def share(cats: Iterable[Cat], first: int, last: int | None = None) -> float:
    """Of right answers, from one card to another, counted from 1."""
    return fmean(right for cat in cats for right in cat.right[first - 1 : last])


def step(cats: Iterable[Cat], first: int, last: int | None = None) -> float:
    return fmean(step for cat in cats for step in cat.steps[first - 1 : last])


def fits(cats: Sequence[Cat]) -> bool:
    right, at_top = share(cats, 31), step(cats, 31) >= cats[0].ladder.top - NEAR
    return LOWEST <= right <= HIGHEST or (at_top and right > HIGHEST)


def levels(report: Report, runs: int, chance: Random) -> None:
    for ladder in LADDERS:
        for name, child in CHILDREN.items():
            cats = [Cat(ladder, chance).play(child, DAYS) for _run in range(runs)]
            found = (
                f"{share(cats, 31):.0%} after card 30, on step {step(cats, 31):.1f} of "
                f"{ladder.top}; {share(cats, 16, 30):.0%} of cards 16 to 30, on step "
                f"{step(cats, 16, 30):.1f}; {share(cats, 1, 3):.0%} of the first 3"
            )
            report.check(f"{ladder.name}, {name}", found, "65 to 85%, or the top", fits(cats))


def crowd(runs: int, chance: Random) -> None:
    """Each child once, so that luck is not averaged away."""
    for ladder in LADDERS:
        cats = [Cat(ladder, chance).play(any_child(chance), DAYS) for _run in range(5 * runs)]
        shares = [share([cat], 31) for cat in cats]
        off = fmean(abs(step([cat], 16, 20) - step([cat], 31)) for cat in cats)
        print(
            f"       {ladder.name}, {len(cats)} random children: "
            f"{sum(fits([cat]) for cat in cats)} fit, from {min(shares):.0%} to {max(shares):.0%}; "
            f"cards 16 to 20 are {off:.1f} steps from her later level"
        )


def recoveries(report: Report, runs: int, chance: Random) -> None:
    little, middle, big = (CHILDREN[f"counts to {far}"] for far in ("3, slowly", 5, 10))
    upsets = {
        "a bad day": (middle, replace(middle, slips=0.12, forgets=0.2, guesses=0.3)),
        "a weaker sibling": (big, little),
        "a stronger sibling": (little, CHILDREN["never errs"]),
    }
    for ladder in LADDERS:
        for name, (child, other) in upsets.items():
            cats = [Cat(ladder, chance).play(child, DAYS) for _run in range(runs)]
            calm = [cat.fork().play(child, 2) for cat in cats]
            upset = [cat.fork().play(other) for cat in cats]
            after = [cat.fork().play(child, 2) for cat in upset]
            gaps = [step(after, card, card) - step(calm, 1) for card in range(1, 61)]
            back = next((n for n, gap in enumerate(gaps) if abs(gap) <= NEAR), len(gaps))
            later = step(after, 31) - step(calm, 31)
            found = (
                f"{share(upset, 1):.0%} right meanwhile; then {gaps[0]:+.1f} steps, and back "
                f"within one after {back} cards; "
                f"{share(after, 1, 10):.0%} right in her next round; {later:+.1f} steps a day later"
            )
            met = abs(later) <= NEAR
            report.check(f"{ladder.name}, 30 cards of {name}", found, "no lasting change", met)


def growth(runs: int, chance: Random) -> None:
    """What guards against a stronger sibling must not hold back a child who has learnt."""
    before, after = CHILDREN["counts to 3, slowly"], CHILDREN["counts to 5"]
    for ladder in LADDERS:
        cats = [Cat(ladder, chance).play(before, DAYS).fork().play(after, 3) for _ in range(runs)]
        days = ", ".join(
            f"{share(cats, card, card + 29):.0%} on step {step(cats, card, card + 29):.1f}"
            for card in (1, 31, 61)
        )
        print(f"       {ladder.name}, the three days after learning to count to 5: {days}")


def speed(chance: Random) -> None:
    ladder = LADDERS[0]
    answers = Cat(ladder, chance).play(CHILDREN["counts to 5"], 10).answers
    answers = (answers * 100)[:20_000]
    start = time.process_time()
    own = ladder.among(answers)
    Skill.of(ladder, own), Prizes.of(ladder, own)
    print(f"       Rating {len(own):,} answers: {time.process_time() - start:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40, help="of each child in each game")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    chance = Random(asked.seed)
    with Report() as report:
        levels(report, asked.runs, chance)
        crowd(asked.runs, chance)
        recoveries(report, asked.runs, chance)
        growth(asked.runs, chance)
        speed(chance)


if __name__ == "__main__":
    main()
