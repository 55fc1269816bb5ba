"""What a screen is told of the game."""

from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.engine.parts.wording import listed
from pawlour.i18n import _
from pawlour.records.event_text import ending_of, worded
from pawlour.table.play.flow import Flow
from pawlour.table.play.tutorial import lesson_message
from pawlour.table.protocol.screen import Screen
from pawlour.table.room.model import Room
from pawlour.table.screens.curtain import drawer, has_curtain, may_see, offers, viewer

MAX_LOG_EVENTS = 1000


def log_message(flow: Flow, screen: Screen, told: int) -> Json:
    # Cut only now, or the log's length would count the events that this screen may not know.
    events = _events(flow, screen, _lasting(flow, told), flow.room.names)[-MAX_LOG_EVENTS:]
    return {"type": "log", "events": events}


class GameMessage:
    """The game as it now stands. What is the same for every screen is worked out once."""

    def __init__(self, flow: Flow, beat: int, news: list[Json], now: float) -> None:
        self.flow = flow
        self.beat = beat
        self.news = news
        self.now = now
        self.names = flow.room.names
        self.decision = flow.decision
        self.ended = flow.room.status == "ended"
        self.reminded = _reminded(flow.room, flow.recorded.game)

    def for_screen(self, screen: Screen) -> Json:
        flow, recorded, names, ended = self.flow, self.flow.recorded, self.names, self.ended
        events = _events(flow, screen, self.news, names)
        if flow.stage == "interlude":
            waiting = _waiting(flow, names)
            return {"type": "interlude", "beat": self.beat, "events": events, **waiting}
        offered = offers(flow, screen)
        seat, curtain = viewer(flow, screen, offered)
        view = recorded.view(seat)
        message: Json = {
            "type": "state",
            "beat": self.beat,
            "decision": self.decision,
            "seat": seat,
            "view": view,
            "events": events,
            "prompt": "" if ended else recorded.game.wording.prompt(view, names, seat),
            "kind": "over" if ended else recorded.kind,
            "actors": [] if ended else recorded.actors,
            "moves": {},
        }
        for actor in offered:
            if may_see(flow, screen, actor):
                message["moves"][str(actor)] = offered[actor]
        if seat in self.reminded:
            message["memory"] = recorded.observe(seat).memory
        if len(screen.seats) > 1:
            message |= self._when_shared(screen, seat, curtain)
        if flow.clock_started is not None:
            left = max(flow.clock_started + recorded.seconds - self.now, 0.0)
            message["clock"] = {"ms": round(recorded.seconds * 1000), "left_ms": round(left * 1000)}
        if flow.lesson:
            message["lesson"] = lesson_message(flow)
        elif recorded.kind == "over":
            message["ending"] = self._ending()
        elif seat in offered and recorded.can_take_back(seat):
            message["take_back"] = True
        return message

    def _when_shared(self, screen: Screen, seat: int | None, curtain: int | None) -> Json:
        flow, recorded = self.flow, self.flow.recorded
        part: Json = {} if curtain is None else {"curtain": curtain}
        if seat is not None and has_curtain(flow, screen):
            # With this, a page can cover the hand before it shows what the move did.
            part["covered"] = recorded.view(None)
        elif (drew := drawer(flow, screen)) is not None:
            backs = worded(recorded.game, flow.drawn[drew], None, self.names, None)
            part["drawn"] = {"seat": drew, "events": backs}
        if recorded.game.spec.secret_hands and flow.room.settings.hands == "open":
            part["views"] = {str(own): recorded.view(own) for own in screen.seats}
        return part

    def _ending(self) -> Json:
        room, recorded = self.flow.room, self.flow.recorded
        record = None if room.practice or room.class_id else room.record
        ending = {**ending_of(recorded.game, recorded.view(None), self.names), "record": record}
        if recorded.practice:
            ending |= {"reason": "", "earned": recorded.practice.earned()}
        return ending


def drawn_events(flow: Flow, seat: int) -> list[Json]:
    """A draw as its own seat saw it."""
    return worded(flow.recorded.game, flow.drawn[seat], seat, flow.room.names, seat)


def own_log(flow: Flow, seat: int) -> list[Json]:
    """The log as this seat would have it on a screen of its own."""
    return worded(flow.recorded.game, _lasting(flow, flow.told), seat, flow.room.names, seat)


def _lasting(flow: Flow, told: int) -> list[Json]:
    past = flow.recorded.state.history()[:told]
    return [entry for entry in past if not entry["event"].get("fleeting")]


def _reminded(room: Room, game: Game) -> list[int]:
    """The seats that have a memory aid."""
    return [
        number
        for aid in game.spec.aids
        if aid.shows_memory
        for number, seat in enumerate(room.seats)
        if seat.has_aid(aid.name)
    ]


def _waiting(flow: Flow, names: list[str]) -> Json:
    missing = flow.missing()
    if not missing:
        return {}
    prompt = _("Waiting for {names} to come back.").format(
        names=listed([names[n] for n in missing])
    )
    return {"waiting_for": missing, "prompt": prompt}


def _events(flow: Flow, screen: Screen, entries: list[Json], names: list[str]) -> list[Json]:
    # What is logged and spoken on a shared screen is for everyone in front of it.
    you = screen.seats[0] if len(screen.seats) == 1 else None
    told = worded(flow.recorded.game, entries, you, names, you)
    practice = flow.recorded.practice
    return [practice.retell(each) for each in told] if practice else told
