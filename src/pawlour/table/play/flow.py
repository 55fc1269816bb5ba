"""The flow of one game in time: pauses, clocks, races and bots become plain moves."""

import math
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from pawlour.bots import BuiltInBot
from pawlour.bots.user_bots import NamedBot
from pawlour.engine.errors import IllegalMove
from pawlour.engine.parts.tutorial import Lesson, LessonStep
from pawlour.engine.refusal import Refusal
from pawlour.engine.state import Observation
from pawlour.i18n import _
from pawlour.records.event_text import draws_in
from pawlour.table.dealer import Dealer
from pawlour.table.play.recorded_game import RecordedGame
from pawlour.table.play.referee import Choice, Referee
from pawlour.table.protocol.commands import Move
from pawlour.table.protocol.screen import Screen
from pawlour.table.room.model import Room

PAUSE_SECONDS = {"slow": 2.5, "normal": 1.2, "fast": 0.5, "instant": 0.0}
MAX_ANIMATION_SECONDS = 20.0
# A lesson's closing is several sentences, each spoken with its pictures.
MAX_LESSON_SECONDS = 60.0
# The expert's move comes after a whole number of these, so its thinking time tells nothing.
THOUGHT_SECONDS = 1.0


class Thought(NamedTuple):
    """A choice for a slow bot to make, away from the table."""

    decision: int
    level: str
    seed: int
    observation: Observation
    own_bot: str | None = None
    races: bool = False

    def choice_by(self, player: BuiltInBot | NamedBot) -> Choice:
        move = player.choose(self.observation)
        return Choice(move, player.reaction_ms(self.observation) if self.races else 0)


class Flow:
    def __init__(
        self,
        room: Room,
        recorded: RecordedGame,
        screens: Sequence[Screen],
        dealer: Dealer,
        lesson: Lesson | None = None,
    ) -> None:
        self.room = room
        self.recorded = recorded
        self.screens = screens
        self.dealer = dealer
        self.lesson = lesson
        self.referee = Referee(room, recorded, screens, dealer)
        # How many events of the history the screens have been told.
        self.told = 0
        if recorded.steps > 1:
            self.skip_to_now()
        # By seat, the history entries of its latest draw, until it has had the chance to look.
        self.drawn: dict[int, list[dict[str, Any]]] = {}
        self.stage: Literal["open", "interlude", "revealing"] = "open"
        self.has_news = True
        self.beat_at = 0.0
        self.clock_started: float | None = None
        self._missing: list[int] = []
        self._asked: tuple[int, int, str | None] | None = None
        self._thought: tuple[int, str, float] | None = None

    @property
    def decision(self) -> int:
        race = self.referee.race
        return race.decision if race else self.room.first_decision + self.recorded.steps

    @property
    def is_running(self) -> bool:
        return self.room.status == "playing" and not self.room.paused and bool(self.screens)

    @property
    def lesson_step(self) -> LessonStep | None:
        done = self.recorded.steps - 1
        return self.lesson.steps[done] if self.lesson and done < len(self.lesson.steps) else None

    def skip_to_now(self) -> None:
        """What has happened goes into the log untold, but for the reveal that starts a clock."""
        recorded = self.recorded
        # Nothing stored says whether it was shown, unless someone has already raced for it.
        unraced = recorded.kind == "race" and len(recorded.actors) == recorded.game.players
        held_back = 1 if unraced or recorded.kind == "study" else 0
        self.told = max(recorded.state.history_length - held_back, 0)

    def news(self, now: float) -> list[dict[str, Any]]:
        """The history entries to tell now. A reveal is held back until an interlude is over."""
        entries = self.recorded.history(self.told)
        timed = self.recorded.kind in ("study", "race")
        if self.room.status != "playing":
            self.stage = "open"
        elif self.stage == "revealing":
            self.stage = "open"
            if timed and not self.lesson:
                self._start_clock(now)
        else:
            fleeting = (n for n, entry in enumerate(entries) if entry["event"].get("fleeting"))
            reveal = next(fleeting, None)
            if reveal is None and timed and self.referee.race is None:
                reveal = max(len(entries) - 1, 0)
            if reveal is not None:
                self.stage, entries = "interlude", entries[:reveal]
        self.told += len(entries)
        self.drawn |= draws_in(entries)
        self.has_news, self.beat_at = False, now
        return entries

    def _start_clock(self, now: float) -> None:
        self.clock_started = now
        if self.recorded.kind == "race":
            self.referee.open(self.decision, now)

    def attended(self) -> set[int]:
        """The seats at which someone can see the table."""
        return {seat for screen in self.screens if not screen.away for seat in screen.seats}

    def missing(self) -> list[int]:
        """The people whom a clock waits for, so that a sleeping phone costs nobody a card."""
        if self.stage != "interlude" or self.recorded.kind not in ("study", "race"):
            return []
        present = self.attended()
        return [n for n, seat in enumerate(self.room.seats) if not (seat.played_by or n in present)]

    def notice_missing(self, now: float) -> bool:
        """Whether they have changed. Whoever has just come back gets the whole pause."""
        if (missing := self.missing()) == self._missing:
            return False
        self._missing, self.beat_at = missing, now
        return True

    def halt(self) -> None:
        """Calls off a study or race, which starts afresh when play goes on."""
        self.interrupt_thought()
        if self.clock_started is not None:
            self.referee.call_off()
            self.clock_started, self.has_news = None, True

    def interrupt_thought(self) -> None:
        """A learner who has seen the question already would be timed from her second look."""
        if self.recorded.practice and self.told and self.stage == "open":
            self.recorded.practice.interrupted = True

    def offered(self, seat: int) -> list[str]:
        """The moves that the seat's own device may make now."""
        recorded, seats = self.recorded, self.room.seats
        if seat not in recorded.actors or seats[seat].played_by or not self.is_running:
            return []
        if self.lesson:
            step = self.lesson_step
            return [step.move] if step and step.seat == seat else []
        if recorded.kind == "study" and len({s.device for s in seats if not s.played_by}) > 1:
            return []
        if self.referee.has_tapped(seat) or self._replies_itself(seat):
            return []
        return recorded.moves(seat)

    def refusal(self, seat: int, move: str) -> str | None:
        """Why the seat's device may not make this move now."""
        refusal = self.recorded.state.refusal(seat, move)
        if refusal:
            return refusal
        if self.lesson and move not in self.offered(seat):
            return _("Follow the lesson for now.")
        if self.recorded.kind == "study" and not self.offered(seat):
            return _("Everyone has until the clock runs out to look at the card.")
        return None

    def move(self, screen: Screen, command: Move, key: str, now: float) -> None:
        if self.referee.takes(screen, command, key, now):
            return
        if self.stage != "open" and command.decision >= self.decision:
            raise Refusal("too-soon", _("Wait until it is shown."))
        self.need_decision(command.decision)
        unusual = self.lesson or self.recorded.kind == "study"
        if unusual and (refusal := self.refusal(command.seat, command.move)):
            raise Refusal("illegal-move", refusal)
        try:
            self._play(command.seat, command.move, key)
        except IllegalMove as error:
            raise Refusal("illegal-move", str(error)) from None
        screen.accept(command.id)

    def take_back(self, seat: int, key: str) -> None:
        if self.lesson or not self.recorded.can_take_back(seat):
            raise Refusal("not-now", _("There is no move that can be taken back."))
        self.recorded.take_back(seat, key)
        self.skip_to_now()
        self.has_news = True

    def need_decision(self, decision: int) -> None:
        if decision != self.decision or self.stage != "open":
            raise Refusal("stale", _("The game has moved on."))

    def due(self, beat: int) -> float | None:
        """When the table itself next has something to do."""
        recorded = self.recorded
        if not self.is_running or self.has_news:
            return None
        if self.stage == "interlude":
            return None if self.missing() or self._unready() else self._followed_at(beat)
        if self.lesson:
            step = self.lesson_step
            return None if step and step.seat == 0 else self._followed_at(beat)
        if self.referee.race:
            return self.referee.due()
        if self.clock_started is not None:
            return self.clock_started + recorded.seconds
        seat = recorded.actors[0]
        level = self.room.seats[seat].played_by
        if not self._is_slow(seat):
            return self._followed_at(beat) if level or self._replies_itself(seat) else None
        if self._thought is None or self._thought[0] != self.decision:
            return None
        hides_its_time = self.room.seats[seat].own_bot and self.room.settings.pace != "instant"
        if level != "expert" and not hides_its_time:
            return self._followed_at(beat)
        thoughts = max(1, math.ceil((self._thought[2] - self.beat_at) / THOUGHT_SECONDS))
        return max(self._followed_at(beat), self.beat_at + thoughts * THOUGHT_SECONDS)

    def act(self, now: float) -> None:
        """Does what was due."""
        recorded = self.recorded
        if self.stage == "interlude":
            self.stage, self.has_news = "revealing", True
        elif step := self.lesson_step:
            self._play(step.seat, step.move)
        elif self.referee.race:
            self.referee.settle(now)
            self.has_news = True
            if self.referee.race is None:
                self.clock_started = None
        else:
            self._play(recorded.actors[0], self._own_move(recorded.actors[0]))

    def thought_wanted(self) -> Thought | None:
        """The choice that a slow bot should now start on, given once."""
        recorded, races = self.recorded, self.recorded.kind == "race"
        if recorded.kind == "study" or not self.is_running or self.lesson:
            return None
        seat = next(iter(self._unready() if races else recorded.actors), None)
        if seat is None or not self._is_slow(seat):
            return None
        level, own_bot = self.room.seats[seat].played_by, self.room.seats[seat].own_bot
        if not level or self._asked == (self.decision, seat, own_bot):
            return None
        self._asked = self.decision, seat, own_bot
        seed = self.dealer.bot_seed()
        return Thought(self.decision, level, seed, recorded.observe(seat), own_bot, races)

    def thought_done(self, thought: Thought, choice: Choice, now: float) -> None:
        if thought.decision == self.decision and thought.races:
            self.referee.prepared[thought.observation.viewer] = thought.decision, choice
        elif thought.decision == self.decision:
            self._thought = (thought.decision, choice.move, now)

    def _unready(self) -> list[int]:
        """The own bots that a race waits for. They choose beforehand, as they may be slow."""
        is_due = self.recorded.kind == "race" and self.referee.race is None
        return [
            seat
            for seat in (self.recorded.actors if is_due else ())
            if self.room.seats[seat].own_bot and not self.referee.choice_of(seat, self.decision)
        ]

    def _own_move(self, seat: int) -> str:
        level, timing = self.room.seats[seat].played_by, self.recorded.timing
        if self.recorded.kind == "study":
            assert timing and timing.move
            return timing.move
        if level is None:
            return self.recorded.moves(seat)[0]  # Its only reply.
        if self._is_slow(seat) and self._thought:
            return self._thought[1]
        return self.dealer.bot(seat, level).choose(self.recorded.observe(seat))

    def _play(self, seat: int, move: str, key: str | None = None) -> None:
        self.recorded.play(seat, move, key)
        self.clock_started, self.has_news = None, True

    def _is_slow(self, number: int) -> bool:
        """A kit game's `medium` first spends some seconds in learning it."""
        seat = self.room.seats[number]
        learns = seat.played_by == "medium" and self.recorded.game.spec.is_kit
        return seat.played_by == "expert" or learns or seat.own_bot is not None

    def _replies_itself(self, seat: int) -> bool:
        return (
            self.room.settings.quick_replies
            and self.recorded.kind == "reply"
            and len(self.recorded.moves(seat)) == 1
        )

    def _followed_at(self, beat: int) -> float:
        """When the last news has had its pause, and has been seen on every screen."""
        pause = PAUSE_SECONDS[self.room.settings.pace]
        behind = (s.shown_beat is not None and s.shown_beat < beat for s in self.screens)
        if pause and any(behind):
            return self.beat_at + (MAX_LESSON_SECONDS if self.lesson else MAX_ANIMATION_SECONDS)
        return self.beat_at + pause
