"""A race at one keyboard, against each other and against the bots' reaction times."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from random import Random

from pawlour.bots import BuiltInBot
from pawlour.cli.terminal.choosing import chosen_move, numbers
from pawlour.cli.terminal.display import Display
from pawlour.cli.terminal.keyboard import Keyboard
from pawlour.engine.errors import IllegalMove
from pawlour.engine.state import State
from pawlour.i18n import _
from pawlour.table.match import Match
from pawlour.table.race import Race, Tap

# Each person's own keys, with the first few far apart.
_KEYS = ("1234", "uiop", "zxcv", "7890", "qwer", "hjkl")


@dataclass
class Racing:
    display: Display
    keyboard: Keyboard
    names: Sequence[str]
    people: Sequence[int]
    bots: Mapping[int, BuiltInBot]
    chance: Random

    def run(self, match: Match) -> Iterator[tuple[int, str]]:
        """Each seat's move, in order, which the caller plays before it asks for the next."""
        state, pace = match.state, match.pace
        assert pace and pace.seconds and pace.move
        race, racers = Race(0, 0.0, pace.seconds, self.chance), state.actors
        for seat in self.bots.keys() & racers:
            seen, bot = state.observe(seat), self.bots[seat]
            race.waiting[seat] = Tap(seat, bot.choose(seen), bot.reaction_ms(seen))
        with self.keyboard.single_keys() if len(self.people) > 1 else nullcontext():
            self._offer(state)
            race.revealed_at = time.monotonic()
            while match.kind == "race" and match.actors == racers:
                self._take_taps(state, race)
                tap = race.take_next()
                if tap and tap.move != pace.move:
                    timed = _("{name}: {seconds:.2f} seconds")
                    seconds = tap.reaction_ms / 1000
                    self.display.say(
                        timed.format(name=self.names[tap.seat], seconds=seconds), "dim"
                    )
                seat = tap.seat if tap else racers[0]
                racers = [other for other in racers if other != seat]
                yield seat, tap.move if tap else pace.move

    def _offer(self, state: State) -> None:
        if len(self.people) == 1:
            self.display.menu(numbers(), state.moves(self.people[0]))
            return
        for seat, keys in zip(self.people, _KEYS, strict=False):
            self.display.say(self.names[seat], "bold")
            self.display.menu(keys, state.moves(seat))

    def _take_taps(self, state: State, race: Race) -> None:
        """Listens until the next tap is due. With nobody left to tap, nothing is waited for."""
        while left := [s for s in self.people if s in state.actors and not race.has_tapped(s)]:
            due = race.due(dict.fromkeys(left, 0.0))
            heard = self._typed(state, due) if len(self.people) == 1 else self._pressed(state, due)
            if heard is None:
                return
            seat, move = heard
            if seat in left:
                race.waiting[seat] = Tap(seat, move, race.elapsed_ms(time.monotonic()))

    def _typed(self, state: State, due: float) -> tuple[int, str] | None:
        [seat] = self.people
        while (typed := self.keyboard.line(due)) is not None:
            try:
                return seat, chosen_move(state, seat, typed)
            except IllegalMove as error:
                self.display.say(str(error), "yellow")
        return None

    def _pressed(self, state: State, due: float) -> tuple[int, str] | None:
        taps = {
            key: (seat, move)
            for seat, keys in zip(self.people, _KEYS, strict=False)
            for key, move in zip(keys, state.moves(seat), strict=False)
        }
        while (key := self.keyboard.key(due)) is not None:
            if key in taps:
                return taps[key]
        return None
