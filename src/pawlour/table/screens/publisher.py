"""The one door by which a message reaches a screen. Publishing changes nothing in the game."""

from collections.abc import Sequence

from pydantic_core import to_json

from pawlour.engine.refusal import Refusal
from pawlour.i18n import speaking
from pawlour.records.event_text import took_back
from pawlour.table.play.flow import Flow
from pawlour.table.protocol.screen import Screen, error_message
from pawlour.table.room.model import Room
from pawlour.table.screens.game_messages import GameMessage, log_message
from pawlour.table.screens.news import News
from pawlour.table.screens.room_message import RoomMessage


class Publisher:
    """Keeps track of what a table's screens have yet to be told, and tells them in order."""

    def __init__(self, room: Room, screens: Sequence[Screen], room_message: RoomMessage) -> None:
        self.room = room
        self.screens = screens
        self.room_message = room_message
        # Counts each piece of news, so that a screen can say which it has finished showing.
        self.beat = 0
        self.room_untold = True
        self._taken_back_by: int | None = None

    def publish(self, flow: Flow | None, news: News | None, now: float) -> None:
        if self.room_untold:
            self._tell_room(flow, now)
        if flow and news:
            self._tell_game(flow, news, now)
            flow.recorded.drop_json()
        for screen in self.screens:
            if screen.answers:
                screen.outbox += screen.answers
                screen.answers.clear()

    def refresh(self) -> None:
        """Each screen gets the state again, though nothing has happened in the game."""
        for screen in self.screens:
            screen.needs_state = True

    def retell(self, taken_back_by: int | None = None) -> None:
        """Each screen gets its log afresh, and hears of the take-back if that is why."""
        self._taken_back_by = taken_back_by
        for screen in self.screens:
            screen.needs_log = True

    def _tell_room(self, flow: Flow | None, now: float) -> None:
        self.room_untold = False
        rules = flow.recorded.game if flow else self.room.rules_for_some_count()
        common = self.room_message.common_part(rules)
        for screen in self.screens:
            with speaking(screen.language):
                message = common | self.room_message.own_part(rules, screen)
            # Only a fingerprint is kept: thousands of screens may be open.
            if (fingerprint := hash(to_json(message))) != screen.room_sent:
                screen.outbox.append(message)
                if screen.room_sent is None:
                    probe(screen, now)
                screen.room_sent = fingerprint

    def _tell_game(self, flow: Flow, news: News, now: float) -> None:
        self.beat += news.entries is not None
        game_message = GameMessage(flow, self.beat, news.entries or [], now)
        for screen in self.screens:
            with speaking(screen.language):
                if screen.needs_log:
                    screen.outbox.append(log_message(flow, screen, news.told_before))
                if news.times:
                    screen.outbox.append(news.times)
                # The probe travels with the reveal, so it measures the very trip that counts.
                if news.starts_race and screen.seats:
                    probe(screen, now)
                if screen.needs_state:
                    message = game_message.for_screen(screen)
                    if self._taken_back_by is not None:
                        message["events"].append(took_back(self._taken_back_by, self.room.names))
                    screen.outbox.append(message)
            screen.needs_log = screen.needs_state = False
        self._taken_back_by = None


# These tell nothing of the game, so they need not wait until it is stored.


def probe(screen: Screen, now: float) -> None:
    screen.outbox.append({"type": "probe", "n": screen.link.probe(now)})


def pong(screen: Screen) -> None:
    screen.outbox.append({"type": "pong"})


def refuse_at_once(screen: Screen, command_id: str | None, refusal: Refusal) -> None:
    screen.outbox.append(error_message(command_id, refusal))


def close(screen: Screen, refusal: Refusal) -> None:
    screen.outbox.append({"type": "closed", "code": refusal.code, "message": refusal.message})
    screen.closed = True
