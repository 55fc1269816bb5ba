"""What a table adds to its players' results."""

from collections.abc import Iterator, Sequence

from pawlour.engine.game import Game
from pawlour.engine.parts.practice import Answer
from pawlour.engine.state import State
from pawlour.fair import way_of
from pawlour.table.results import Result
from pawlour.table.room import fairness
from pawlour.table.room.model import Room
from pawlour.table.writes import Earned


def practised(room: Room, answers: Sequence[Answer]) -> Iterator[Earned]:
    assert room.practice
    for each in answers:
        result = Result("practice", room.game, each.is_right, each.facts, each.ms)
        yield Earned(room.devices[room.host].browser, room.practice.profile, result)


def finished(room: Room, game: Game, state: State) -> Iterator[Earned]:
    """Rates the people who played, guests too."""
    way = way_of(game)
    for number in fairness.rate(room, game, state):
        seat = room.seats[number]
        if seat.profile and seat.device is not None:
            facts = {"way": way, "help": game.help[number], **seat.ratings[way]}
            result = Result("game", room.game, number in state.winners, facts)
            yield Earned(room.devices[seat.device].browser, seat.profile, result)
