"""Each format for any edition."""

from pawlour.engine.chance import seeded
from pawlour.engine.events import Json
from pawlour.games.cats_back_home.formats import first_prototype_notation as first_notation
from pawlour.games.cats_back_home.formats import first_prototype_position as first_position
from pawlour.games.cats_back_home.formats import notation, position, view
from pawlour.games.cats_back_home.help import setup_with_help
from pawlour.games.cats_back_home.options import HomeOptions
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.first_prototype.board import CatsBoard

# The first prototype has no map, and so a board of its own.
AnyBoard = HomeBoard | CatsBoard


def blank_board(options: HomeOptions, players: int) -> AnyBoard:
    setup = setup_with_help(options, players)
    return HomeBoard(setup) if options.has_map else CatsBoard(setup)


def move_texts(options: HomeOptions, players: int) -> list[str]:
    return notation.MOVE_TEXTS if options.has_map else first_notation.MOVE_TEXTS


def write_position(board: AnyBoard) -> Json:
    if isinstance(board, HomeBoard):
        return position.write_position(board)
    return first_position.write_position(board)


def read_position(data: Json, board: AnyBoard, check_rules: bool) -> None:
    if isinstance(board, HomeBoard):
        position.read_position(data, board, check_rules)
    else:
        first_position.read_position(data, board, check_rules)


def write_view(seen: AnyBoard, seat: int | None) -> Json:
    if isinstance(seen, HomeBoard):
        return view.write_view(seen, seat)
    return first_position.write_view(seen, seat)


def dealt_position(options: HomeOptions, players: int) -> Json:
    """Any one deal, for whoever needs all the cards."""
    board = blank_board(options, players)
    board.chance = seeded(0)
    board.deal()
    return {**write_position(board), "over": False}
