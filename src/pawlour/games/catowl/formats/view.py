"""What a viewer of Catowl is shown, and how a live table times it."""

from pawlour.engine.events import Json
from pawlour.engine.spec import Timing
from pawlour.games.catowl.formats.notation import FACES, MOVE_TEXTS, animal_names
from pawlour.games.catowl.help import given
from pawlour.games.catowl.options import CatowlOptions
from pawlour.games.catowl.rules.board import CatowlBoard
from pawlour.games.catowl.rules.codes import PHASES, seat_of, thing_of
from pawlour.games.catowl.rules.pieces import NOTHING

RACE_SECONDS = 15


def face_up(board: CatowlBoard) -> Json:
    """The keys that a view and a position share."""
    answers = board.answers.to_list()
    shown: Json = {
        "roll": FACES[board.roll],
        "phase": PHASES[board.phase],
        "answers": [[seat_of(answer), MOVE_TEXTS[thing_of(answer)]] for answer in answers],
        "turn": board.turn,
        "opened": board.opened,
    }
    if any(board.setup.tries.to_list()):
        shown["tries"] = [board.tries_left(seat) for seat in range(board.players)]
        shown["missed"] = None if board.missed == NOTHING else MOVE_TEXTS[board.missed]
    return shown


def write_view(seen: CatowlBoard, seat: int | None) -> Json:
    return {
        "stack": seen.stack.size,
        "card": None if seen.end_code or seen.card_is_hidden() else animal_names(seen.card),
        **face_up(seen),
        "won": seen.scores.to_list(),
        "out": seen.out.size,
    }


def timing(options: CatowlOptions, view: Json) -> Timing:
    if view["phase"] == "study":
        longer = given(options, options.help[view["turn"]]).seconds if options.help else 0
        return Timing("study", options.study_seconds + longer, "ready")
    return Timing("race", RACE_SECONDS, "pass") if view["phase"] == "race" else Timing()
