# Compiled by mypyc.
"""Stirs the cards' paths so as to favour the hands with which the others' turns make sense.

These are Metropolis steps, each of which swaps two cards or changes a player's habits.
"""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.ints import either, empty, filled
from pawlour.games.cats_back_home.bots.habits import CARE, PLANNED, chance_of
from pawlour.games.cats_back_home.bots.inference.card_paths import NO_SWAP, CardPaths, partner_in
from pawlour.games.cats_back_home.bots.inference.replay import PastTurn

# The first guess is blind, and would make anyone look careless. So for this many sweeps everyone
# is taken to be `medium`.
_SWEEPS_ON_TRUST: Final = 40
_MOST_SWEEPS: Final = 6
_WORK_A_SWEEP: Final = 3000


@final
class Sampler:
    def __init__(self, paths: CardPaths, turns: list[PastTurn], players: i64) -> None:
        self.habits = filled(players, 0)
        self._sweeps: i64 = 0
        self._points: i64 = 0
        self._paths = paths
        self._trip: i64 = 0
        self._turns = turns
        self._touched = empty(len(turns))
        self._verdicts = filled(len(turns), 0)
        self._turns_of = [empty(8) for _seat in range(players)]
        for number, turn in enumerate(turns):
            self._turns_of[turn.seat].push(number)
        for trip in range(paths.holders.size):
            self._count_in_hands(trip, 1)
        for number in range(self._verdicts.size):
            self._verdicts.put(number, self._verdict(number))

    def work(self) -> i64:
        return self._points + self._paths.swaps_tried

    def stir(self) -> None:
        """Until nobody who is taken for `medium` has an odd turn, or a few times at most."""
        for _sweep in range(i64(_MOST_SWEEPS)):
            self._sweep()
            self._sweeps += 1
            if self._sweeps <= _SWEEPS_ON_TRUST:
                return
            for seat in range(self.habits.size):
                if seat != self._paths.viewer:
                    self._rethink(seat)
            if not self._a_medium_slips():
                return

    def _sweep(self) -> None:
        """Try a swap for each card that has been drawn. Large hands may take more than one go."""
        paths, enough = self._paths, self.work() + _WORK_A_SWEEP
        for _trip in range(paths.holders.size):
            trip = self._trip = either(self._trip + 1 < paths.holders.size, self._trip + 1, 0)
            if not paths.ends_in_deck(trip):
                deck = paths.deck_of(trip)
                swap = paths.sound_swap(deck, trip)
                if swap != NO_SWAP:
                    self._try(deck, trip, swap)
                if self.work() > enough:
                    return

    def _a_medium_slips(self) -> bool:
        for number in range(self._verdicts.size):
            if self._verdicts.at(number) > PLANNED and not self.habits.at(self._turns[number].seat):
                return True
        return False

    def _verdict(self, number: i64) -> i64:
        turn = self._turns[number]
        before = turn.work
        verdict = turn.verdict()
        self._points += turn.work - before
        return verdict

    def _rethink(self, seat: i64) -> None:
        """Try other habits for the seat."""
        rng, turns, odds = self._paths.rng, self._turns_of[seat], 1.0
        other = CARE.redrawn(self.habits, seat, self._paths.viewer, rng)
        for index in range(turns.size):
            verdict = self._verdicts.at(turns.at(index))
            odds *= chance_of(verdict, other) / chance_of(verdict, self.habits.at(seat))
        if rng.fraction() < odds:
            self.habits.put(seat, other)

    def _try(self, deck: i64, trip: i64, swap: i64) -> None:
        self._swap(deck, trip, swap)
        if not self._is_welcome():
            self._swap(deck, trip, swap)
            return
        for index in range(self._touched.size):
            number = self._touched.at(index)
            self._verdicts.put(number, self._verdict(number))

    def _is_welcome(self) -> bool:
        """No chance is above 1, so it stops as soon as the swap is lost."""
        touched, needed = self._touched, self._paths.rng.fraction()
        for index in range(touched.size):
            needed *= self._chance(touched.at(index), self._verdicts.at(touched.at(index)))
        for index in range(touched.size):
            needed /= self._chance(touched.at(index), self._verdict(touched.at(index)))
            if needed > 1:
                return False
        return True

    def _chance(self, number: i64, verdict: i64) -> float:
        return chance_of(verdict, self.habits.at(self._turns[number].seat))

    def _swap(self, deck: i64, trip: i64, swap: i64) -> None:
        other = partner_in(swap)
        self._touched.clear()
        self._count_in_hands(trip, -1)
        self._count_in_hands(other, -1)
        self._paths.make(deck, trip, swap)
        self._count_in_hands(trip, 1)
        self._count_in_hands(other, 1)

    def _count_in_hands(self, trip: i64, sign: i64) -> None:
        paths = self._paths
        if paths.ends_in_deck(trip):
            return
        turns, card = self._turns_of[paths.holders.at(trip)], paths.card(trip)
        for index in range(turns.size):
            number = turns.at(index)
            turn = self._turns[number]
            if paths.is_held(trip, turn.time):
                turn.hold(card, sign)
                if self._touched.find(number) < 0:
                    self._touched.push(number)
