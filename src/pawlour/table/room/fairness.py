"""Each seat's help, and the ratings from which Make it fair sets it."""

from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from pawlour import fair
from pawlour.engine.game import Game
from pawlour.engine.refusal import Refusal
from pawlour.engine.state import State
from pawlour.games.by_name import load_game
from pawlour.i18n import _
from pawlour.records.players import Level
from pawlour.table.room.model import Room, Seat

# A rating may have come from a household's file.
_NUMBERS = TypeAdapter(list[Annotated[float, Field(ge=-1000, le=1000)]])
_LEVELS = TypeAdapter(list[Level])


def is_known(seat: Seat, game: Game) -> bool:
    """Whether Make it fair can do without asking about her."""
    return not seat.is_person or seat.little is not None or _stored(seat, game) is not None


def make_fair(room: Room, little: list[int] | None) -> None:
    """`little` are seats. With it, the other people who were not known are taken for grown-ups."""
    game = room.rules_for_some_count()
    small = [room.seat(number) for number in little or ()]
    for seat in room.seats if little is not None else ():
        if not is_known(seat, game):
            seat.little = any(seat is each for each in small)
    if len(small) == 1:  # Nobody need then be asked who is the youngest.
        for seat in room.seats:
            seat.youngest = seat is small[0]
    room.settings = room.settings.model_copy(update={"fair": True})


def set_by_hand(room: Room, steps: dict[int, int]) -> None:
    most = fair.most_help(room.rules_for_some_count())
    for number, wanted in steps.items():
        if wanted > most:
            message = _("With these rules a seat's help is 0 to {most} steps, not {steps}.")
            raise Refusal("bad-options", message.format(most=most, steps=wanted))
        room.seat(number).help = wanted
    room.settings = room.settings.model_copy(update={"fair": False, "close_bots": False})


def settle(room: Room) -> None:
    """Before a game, and whenever the lobby changes, so that all can see what it will be."""
    settings = room.settings
    if not (settings.fair or settings.close_bots or any(seat.help for seat in room.seats)):
        return
    seats = [seat for seat in room.seats if not seat.is_open]
    if not room.has_rules_for(len(seats)):
        for seat in room.seats if settings.fair else ():
            seat.help = 0
        return
    game = load_game(room.game, len(seats), room.options)
    people = [rating_of(seat, game) for seat in seats if not seat.bot]
    if settings.close_bots and people:
        levels = _LEVELS.validate_python(fair.close_bots(game, min(people)))
        for seat, level in zip([seat for seat in seats if seat.bot], levels, strict=False):
            seat.bot = level
    if settings.fair:
        wanted = fair.fair_help(game, [rating_of(seat, game) for seat in seats])
    else:
        wanted = [min(seat.help, fair.most_help(game)) for seat in seats]
    for seat, steps in zip(seats, wanted, strict=True):
        seat.help = steps


def rate(room: Room, game: Game, state: State) -> list[int]:
    """After a game. Gives the seats that were rated: those of the people who played it out."""
    if game.players < 2:
        return []
    after = fair.rated(game, [rating_of(seat, game) for seat in room.seats], state)
    people = [number for number, seat in enumerate(room.seats) if not seat.played_by]
    for number in people:
        room.seats[number].ratings[fair.way_of(game)] = after[number]._asdict()
    return people


def rating_of(seat: Seat, game: Game) -> fair.Rating:
    """Someone of whom nothing is known starts as little, so that her first bots are gentle."""
    if seat.played_by:
        return fair.bot_rating(game, seat.played_by)
    return _stored(seat, game) or fair.first_rating(game, little=seat.little is not False)


def _stored(seat: Seat, game: Game) -> fair.Rating | None:
    facts = seat.ratings.get(fair.way_of(game), {})
    try:
        return fair.Rating(*_NUMBERS.validate_python([facts.get(n) for n in fair.Rating._fields]))
    except ValidationError:
        return None
