"""The step between storing a change and telling of it, in which clocks start and curtains fall."""

from collections.abc import Sequence
from dataclasses import dataclass

from pawlour.engine.events import Json
from pawlour.table.play.flow import Flow
from pawlour.table.protocol.screen import Screen
from pawlour.table.room.model import Room
from pawlour.table.screens import curtain


@dataclass(slots=True)
class News:
    told_before: int  # How many events of the history came before these.
    entries: list[Json] | None  # None if the game has not moved on.
    times: Json | None
    starts_race: bool


def seat_screens(room: Room, screens: Sequence[Screen]) -> None:
    for screen in screens:
        seats = [] if screen.tv else room.seats_of(screen.device)
        if seats != screen.seats:
            screen.seats, screen.lifted = seats, None
            screen.needs_log = screen.needs_state = True


def take_news(flow: Flow, screens: Sequence[Screen], now: float) -> News:
    told, times, was_racing = flow.told, flow.referee.report(), flow.referee.race is not None
    entries = flow.news(now) if flow.has_news else None
    waits_anew = flow.notice_missing(now)
    for screen in screens:
        screen.needs_state |= waits_anew or entries is not None
        is_shared = len(screen.seats) > 1
        if entries is not None and (is_shared or flow.drawn):
            curtain.follow_turn(flow, screen)
        if is_shared and screen.needs_state:
            curtain.follow_offers(flow, screen)
    starts_race = entries is not None and flow.recorded.kind == "race" and not was_racing
    return News(told, entries, times, starts_race)
