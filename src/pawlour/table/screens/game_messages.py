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


def game_message(flow: Flow, screen: Screen, beat: int, news: list[Json], now: float) -> Json:
    room, recorded = flow.room, flow.recorded
    names = room.names
    events = _events(flow, screen, news, names)
    if flow.stage == "interlude":
        return {"type": "interlude", "beat": beat, "events": events, **_waiting(flow, names)}
    ended = room.status == "ended"
    offered = offers(flow, screen)
    seat, curtain = viewer(flow, screen, list(offered))
    view = recorded.view(seat)
    message: Json = {
        "type": "state",
        "beat": beat,
        "decision": flow.decision,
        "seat": seat,
        "view": view,
        "events": events,
        "prompt": "" if ended else recorded.game.wording.prompt(view, names, seat),
        "kind": "over" if ended else recorded.kind,
        "actors": [] if ended else recorded.actors,
        "moves": {},
    }
    for actor, moves in offered.items():
        if may_see(flow, screen, actor):
            message["moves"][str(actor)] = moves
    if seat is not None and _is_reminded(room, seat, recorded.game):
        message["memory"] = recorded.observe(seat).memory
    if curtain is not None:
        message["curtain"] = curtain
    if seat is not None and has_curtain(flow, screen):
        # With this, a page can cover the hand before it shows what the move did.
        message["covered"] = recorded.view(None)
    elif (drew := drawer(flow, screen)) is not None:
        backs = worded(recorded.game, flow.drawn[drew], None, names, None)
        message["drawn"] = {"seat": drew, "events": backs}
    if len(screen.seats) > 1 and recorded.game.spec.secret_hands and room.settings.hands == "open":
        message["views"] = {str(own): recorded.view(own) for own in screen.seats}
    if flow.clock_started is not None:
        left = max(flow.clock_started + recorded.seconds - now, 0.0)
        message["clock"] = {"ms": round(recorded.seconds * 1000), "left_ms": round(left * 1000)}
    if flow.lesson:
        message["lesson"] = lesson_message(flow)
    elif recorded.kind == "over":
        record = None if room.practice or room.class_id else room.record
        message["ending"] = {
            **ending_of(recorded.game, recorded.view(None), names),
            "record": record,
        }
        if recorded.practice:
            message["ending"] |= {"reason": "", "earned": recorded.practice.earned()}
    elif seat in offered and recorded.can_take_back(seat):
        message["take_back"] = True
    return message


def drawn_events(flow: Flow, seat: int) -> list[Json]:
    """A draw as its own seat saw it."""
    return worded(flow.recorded.game, flow.drawn[seat], seat, flow.room.names, seat)


def own_log(flow: Flow, seat: int) -> list[Json]:
    """The log as this seat would have it on a screen of its own."""
    return worded(flow.recorded.game, _lasting(flow, flow.told), seat, flow.room.names, seat)


def _lasting(flow: Flow, told: int) -> list[Json]:
    past = flow.recorded.state.history()[:told]
    return [entry for entry in past if not entry["event"].get("fleeting")]


def _is_reminded(room: Room, seat: int, game: Game) -> bool:
    aids = room.seats[seat].aids
    return bool(aids) and any(aid.shows_memory and aid.name in aids for aid in game.spec.aids)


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
