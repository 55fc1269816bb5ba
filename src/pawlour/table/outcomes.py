"""What play leaves behind: wins, ratings, a record, and its players' results."""

from collections.abc import Iterator, Sequence

from pawlour.engine.game import Game
from pawlour.engine.parts.practice import Answer
from pawlour.engine.state import State
from pawlour.fair import way_of
from pawlour.records.record import Header, header_of
from pawlour.table.play import tutorial
from pawlour.table.play.flow import Flow
from pawlour.table.results import Result
from pawlour.table.room import fairness
from pawlour.table.room.model import Room
from pawlour.table.writes import Earned, Unsaved

FINISHED_KEPT = 200


def header_for(room: Room, game: Game) -> Header:
    return header_of(game, [seat.player() for seat in room.seats], room.variant_name)


def note_play(flow: Flow, unsaved: Unsaved) -> None:
    """After each step."""
    for seat in flow.room.seats:
        if seat.stand_in and not seat.stood_in:
            seat.stood_in = unsaved.room_changed = True
    if practice := flow.recorded.practice:
        unsaved.earned += _practised(flow.room, practice.unsaved)
        practice.unsaved, unsaved.room_changed = [], True


def is_finished(flow: Flow) -> bool:
    """The game, or a tutorial's last lesson."""
    if (lesson := flow.room.lesson) is None:
        return flow.recorded.state.is_over
    return not flow.lesson_step and lesson + 1 >= len(tutorial.lessons_of(flow.room))


def finish(flow: Flow, unsaved: Unsaved) -> None:
    room, game, state = flow.room, flow.recorded.game, flow.recorded.state
    # Practice leaves answers, which go with their profile.
    if room.lesson is None and room.practice is None:
        for winner in state.winners:
            room.seats[winner].wins += 1
        unsaved.earned += _rated(room, game, state)
        if room.class_id is None:  # A record would keep pupils' names.
            room.finished = [*room.finished, str(room.record)][-FINISHED_KEPT:]
            unsaved.header = header_for(room, game)
            unsaved.outcome = {"scores": list(state.scores), "winners": list(state.winners)}
    room.status = "over"


def _practised(room: Room, answers: Sequence[Answer]) -> Iterator[Earned]:
    assert room.practice
    for each in answers:
        result = Result("practice", room.game, each.is_right, each.facts, each.ms)
        yield Earned(room.devices[room.host].browser, room.practice.profile, result)


def _rated(room: Room, game: Game, state: State) -> Iterator[Earned]:
    """Rates the people who played, guests too."""
    way = way_of(game)
    for number in fairness.rate(room, game, state):
        seat = room.seats[number]
        if seat.profile and seat.device is not None:
            facts = {"way": way, "help": game.help[number], **seat.ratings[way]}
            result = Result("game", room.game, number in state.winners, facts)
            yield Earned(room.devices[seat.device].browser, seat.profile, result)
