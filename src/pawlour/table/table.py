"""A room with its screens: the one authority over a game.

Whoever runs a table goes round in four steps. Change it (`connect`, `receive`, `tick`, ...); store
what `take_writes` gives; `advance`, which starts its clocks; and `publish`, which fills the
screens' outboxes. If storing fails, the table is thrown away and made again from what is stored.

A `Table` holds the `Flow` of its current game in time, which holds a `RecordedGame`, which holds
the engine's `State`.
"""

import math
from collections.abc import Sequence
from typing import Any

from pawlour.engine.game import Game
from pawlour.engine.refusal import Refusal
from pawlour.engine.state import Observation
from pawlour.i18n import _, speaking
from pawlour.records.record import Header
from pawlour.table import outcomes
from pawlour.table.dealer import Dealer
from pawlour.table.notebook import Notebook
from pawlour.table.play import tutorial
from pawlour.table.play.flow import Flow, Thought
from pawlour.table.play.practice import PracticeDealer
from pawlour.table.play.recorded_game import RecordedGame, StoredStep
from pawlour.table.play.referee import Choice
from pawlour.table.protocol import commands
from pawlour.table.protocol.screen import Screen
from pawlour.table.room import admission, opening, pupils, seating
from pawlour.table.room.hosting import Hosting
from pawlour.table.room.model import Room, new_id
from pawlour.table.room.players import NOBODY_KNOWN, Known
from pawlour.table.room.presence import Presence
from pawlour.table.screens.news import News, seat_screens, take_news
from pawlour.table.screens.publisher import Publisher, close, pong, probe, refuse_at_once
from pawlour.table.screens.room_message import RoomMessage
from pawlour.table.seat_commands import SeatCommands
from pawlour.table.writes import Unsaved, Writes

ANSWERS_KEPT = 64


class Table:
    def __init__(self, room: Room, dealer: Dealer, join_urls: Sequence[str] = ()) -> None:
        self.room = room
        self.dealer = dealer
        self.screens: list[Screen] = []
        self.flow: Flow | None = None
        self.presence = Presence(self.screens)
        self.publisher = Publisher(room, self.screens, RoomMessage(room, self.presence, join_urls))
        self.notebook = Notebook(room)
        self.unsaved = Unsaved(room)
        # When the opening last showed its hands.
        self._shown_at = -math.inf

    def open(self, *, start: bool) -> None:
        """For a room that is not stored yet."""
        self.unsaved.stored_members = []
        self.change_room()
        waiting = any(seat.is_open for seat in self.room.seats)
        if self.room.lesson is not None:
            self.deal()
        elif start and not waiting:
            self._apply(commands.Proceed(id="open", type="start"), self.room.host, NOBODY_KNOWN)

    def resume(self, header: Header, steps: Sequence[StoredStep]) -> None:
        game = header.rules()
        recorded = RecordedGame.resumed(game, steps, self._practice_dealer(game))
        self.notebook.resume(steps)
        lesson = None
        if self.room.lesson is not None:
            # A lesson's script counts on its own dice, so it is played again up to here.
            lesson = tutorial.lessons_of(self.room)[self.room.lesson]
            resumed, recorded = recorded, RecordedGame.dealt(*tutorial.stage(self.room, lesson))
            for step in lesson.steps[: resumed.steps - 1]:
                recorded.play(step.seat, step.move)
            recorded.commands, recorded.unsaved = resumed.commands, []
        self.flow = Flow(self.room, recorded, self.screens, self.dealer, lesson)

    def connect(self, screen: Screen, *, returning: bool = True) -> None:
        screen.device = self.device_of(screen.browser)
        screen.needs_log = screen.needs_state = self.publisher.room_untold = True
        screen.shown_beat = None
        self.screens.append(screen)
        device = self.room.devices[screen.device]
        if device.tv != screen.tv and screen.device != self.room.host:
            device.tv = screen.tv
            self.change_room()
        if screen.tv:
            return
        if self.flow:
            self.flow.interrupt_thought()
        self.presence.arrive(screen.device)
        if admission.welcome(self.room, self.presence.here()):
            self.change_room()
        for seat in self.room.seats if returning else ():
            if seat.device == screen.device and seat.stand_in:
                seat.stand_in = None
                self.change_room()
                self.publisher.refresh()

    def disconnect(self, screen: Screen) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            self.publisher.room_untold = True
        if self.flow and not self.screens:
            self.flow.halt()

    def abandon(self, msgid: str) -> None:
        """Tells the screens that what was about to be stored has not happened."""
        if self.flow:
            self.flow.halt()
        anyone_asked = any(screen.answers for screen in self.screens)
        for screen in self.screens:
            asked = [answer["id"] for answer in screen.answers] if anyone_asked else [None]
            screen.answers.clear()
            for command_id in asked:
                with speaking(screen.language):
                    refuse_at_once(screen, command_id, Refusal("storage", _(msgid)))

    def take_over(self, abandoned: "Table") -> None:
        """Seats the screens of the table that this one replaces."""
        self.publisher.beat = abandoned.publisher.beat
        if self.flow:
            self.flow.skip_to_now()
        for screen in abandoned.screens:
            try:
                with speaking(screen.language):
                    self.connect(screen, returning=False)
            except Refusal as refusal:
                close(screen, refusal)

    def signal(self, screen: Screen, signal: commands.Signal, now: float) -> None:
        """Needs no storing, and may come at any moment."""
        if isinstance(signal, commands.Echo):
            was_poor = screen.link.is_poor
            screen.link.echo(signal.n, now)
            self.publisher.room_untold |= screen.link.is_poor != was_poor
            return
        if screen.link.wants_probe:
            probe(screen, now)
        if isinstance(signal, commands.Shown):
            screen.shown_beat = signal.beat
        else:
            pong(screen)

    def receive(
        self,
        screen: Screen,
        command: commands.AnyCommand,
        now: float,
        known: Known = NOBODY_KNOWN,
    ) -> None:
        if screen not in self.screens:  # It was put out while this command waited its turn.
            return
        self.notebook.keep_time(now)
        try:
            if screen.tv:
                raise Refusal("not-allowed", _("A table screen only watches."))
            if isinstance(command, commands.PlayCommand):
                SeatCommands(self.room, self.flow, self.publisher).apply(screen, command, now)
            elif isinstance(command, commands.GiveOpinion):
                self.notebook.note_opinion(screen.device, command)
                self.change_room()
                screen.accept(command.id)
            else:
                self._host(screen, command, known)
        except Refusal as refusal:
            screen.refuse(command.id, refusal)
            if refusal.code == "illegal-move" and command.type == "move":
                self._note_refusal(command)
        else:
            if command.type == "why-not":
                self._note_refusal(command)

    def _note_refusal(self, command: commands.Move | commands.WhyNot) -> None:
        if self.flow and self.notebook.note_refusal(self.flow.recorded, command.seat, command.move):
            self.unsaved.room_changed = True

    def stop_collecting(self) -> None:
        self.notebook.cut()
        self.room.collecting = None
        self.change_room()

    def hint_for(self, screen: Screen, command: commands.Hint) -> tuple[Observation, list[str]]:
        return SeatCommands(self.room, self.flow, self.publisher).hint_for(screen, command)

    def give_hint(self, screen: Screen, command: commands.Hint, hint: dict[str, str]) -> None:
        self.hint_for(screen, command)  # The game may have moved on, or the curtain come down.
        screen.accept(command.id, **hint)

    def thought_done(self, thought: Thought, choice: Choice, now: float) -> None:
        if self.flow:
            self.flow.thought_done(thought, choice, now)

    def dismiss(self, own_bot: str) -> None:
        """It has failed. Its seats go to the built-in bot, whose name then tells the players so."""
        for seat in self.room.seats:
            if seat.own_bot == own_bot and seat.bot:
                seating.change_bot(self.room, seat, seat.bot)
                self.change_room()

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        if self.publisher.room_untold and self.screens:
            return 0.0
        own = self.flow.due(self.publisher.beat) if self.flow else self._opening_due()
        absence = self.presence.due()
        return own if absence is None else absence if own is None else min(own, absence)

    def _opening_due(self) -> float | None:
        if not self.screens or not opening.goes_on_by_itself(self.room):
            return None
        return max(self._shown_at + opening.SHOW_SECONDS[self.room.settings.pace], 0.0)

    def tick(self, now: float) -> None:
        self.notebook.keep_time(now)
        if (due := self.presence.due()) is not None and due <= now:
            self.publisher.room_untold = True
            self._stand_in_for_pupils(now)
        if (due := self._opening_due()) is not None and due <= now:
            opening.go_on(self.room, self.dealer.chance)
            self._shown_at = now
            self.change_room()
            if self.room.opening is None:
                self.deal()
            return
        flow = self.flow
        due = flow.due(self.publisher.beat) if flow else None
        if flow is None or due is None or due > now:
            return
        for screen in self.screens:
            # A screen that kept everyone waiting is not waited for until it is heard from.
            if not flow.referee.race and (screen.shown_beat or 0) < self.publisher.beat:
                screen.shown_beat = None
        if self.room.lesson is not None and flow.lesson_step is None and flow.stage == "open":
            self.room.lesson += 1
            self.deal()
        else:
            flow.act(now)

    def _stand_in_for_pupils(self, now: float) -> None:
        room, presence = self.room, self.presence
        if room.class_id and room.status == "playing":
            presence.update(room.holders(), now)
            if pupils.stand_in_for(room, set(filter(presence.is_gone, room.holders()))):
                self.change_room()
                self.publisher.refresh()

    def take_writes(self) -> Writes | None:
        flow, unsaved = self.flow, self.unsaved
        steps: list[StoredStep] = []
        if flow and flow.recorded.unsaved:
            steps, flow.recorded.unsaved = flow.recorded.unsaved, []
            unsaved.room_changed |= self.notebook.note_steps(steps)
            outcomes.note_play(flow, unsaved)
            if outcomes.is_finished(flow):
                outcomes.finish(flow, unsaved)
                self.change_room()
        if not steps and not unsaved.room_changed:
            return None
        self.notebook.notice_end()
        return unsaved.take(steps, self.notebook.take())

    def advance(self, now: float) -> News | None:
        if self.publisher.room_untold:
            for screen in list(self.screens):
                device = self.room.devices.get(screen.device)
                if device is None or device.removed:
                    with speaking(screen.language):
                        close(screen, admission.removed() if device else _left())
                    self.disconnect(screen)
            self.presence.update(self.room.holders(), now)
            seat_screens(self.room, self.screens)
            if self.flow and self.screens:
                self.flow.referee.enter_bots(now)
        self.notebook.keep_time(now, running=bool(self.flow and self.flow.is_running))
        return take_news(self.flow, self.screens, now) if self.flow and self.screens else None

    def publish(self, news: News | None, now: float) -> None:
        if self.screens:
            self.publisher.publish(self.flow, news, now)

    def _host(self, screen: Screen, command: commands.RoomCommand, known: Known) -> None:
        room = self.room
        answer = room.devices[screen.device].answered.get(command.id)
        if answer is None:
            answer = self._apply(command, screen.device, known)
            answered = room.devices[screen.device].answered
            answered[command.id] = answer
            if len(answered) > ANSWERS_KEPT:
                del answered[next(iter(answered))]
        screen.accept(command.id, **answer)

    def _apply(self, command: commands.RoomCommand, device: int, known: Known) -> dict[str, Any]:
        # Many times quicker than a deep copy.
        room, before = self.room, Room.model_validate_json(self.room.model_dump_json())
        try:
            hosting = Hosting(room, device, self.presence, self.dealer.chance, known)
            answer = hosting.apply(command)
            if hosting.deals:
                self.deal()
        except Refusal:
            for field in Room.model_fields:
                setattr(room, field, getattr(before, field))
            raise
        self.unsaved.heirs += hosting.heirs
        admission.welcome(room, self.presence.here())
        self.change_room()
        if _bearing_on_play(room) != _bearing_on_play(before):
            self.publisher.refresh()
        if _bearing_on_curtains(room) != _bearing_on_curtains(before):
            for screen in self.screens:
                screen.lifted = None
        if self.flow and room.status == "lobby":
            room.first_decision += self.flow.recorded.steps
            room.record, self.flow = None, None
        elif self.flow and (room.paused or room.status == "ended"):
            self.flow.halt()
            self.flow.has_news |= room.status != before.status
        return answer

    def deal(self) -> None:
        room, lesson, practice = self.room, None, None
        if room.lesson is None:
            game = room.rules()
            practice = self._practice_dealer(game)
            state = practice.deal() if practice else self.dealer.deal(game)
        else:
            lesson = tutorial.lessons_of(room)[room.lesson]
            game, state = tutorial.stage(room, lesson)
        if self.flow:
            room.first_decision += self.flow.recorded.steps
        room.status, room.paused, room.record = "playing", False, new_id()
        room.games, room.leavers = room.games + 1, []
        for seat in room.seats:
            seat.stood_in = False
        self.flow = Flow(room, RecordedGame.dealt(game, state), self.screens, self.dealer, lesson)
        self.flow.recorded.practice = practice
        self.unsaved.header = outcomes.header_for(room, game)
        self.notebook.begin(game)
        self.change_room()
        self.publisher.retell()

    def _practice_dealer(self, game: Game) -> PracticeDealer | None:
        return PracticeDealer(self.room, game, self.dealer.chance) if self.room.practice else None

    def change_room(self) -> None:
        self.unsaved.room_changed = self.publisher.room_untold = True

    def device_of(self, browser: str) -> int:
        device = self.room.device_of(browser)
        if device is None:
            raise no_such_room()
        if self.room.devices[device].removed:
            raise admission.removed()
        return device


def _bearing_on_play(room: Room) -> object:
    return room.paused, room.settings, [(s.name, s.played_by, s.aids) for s in room.seats]


def _bearing_on_curtains(room: Room) -> object:
    """After a pause or a new deal, anyone may be holding a shared device."""
    return room.settings.hands, room.paused, room.status


def _left() -> Refusal:
    return Refusal("removed", _("This device is no longer in the room."))


def no_such_room() -> Refusal:
    return Refusal("not-found", _("There is no such room, or this browser is not in it."))
