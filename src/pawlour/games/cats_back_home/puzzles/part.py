"""The puzzles, as the rest of Pawlour sees them."""

from functools import cache, lru_cache
from pathlib import Path

from pawlour.engine.board import Board
from pawlour.engine.events import Json
from pawlour.engine.parts.puzzles import HARDEST, Chapter, Puzzle, Puzzles, Scenery
from pawlour.games.cats_back_home.formats.position import write_position
from pawlour.games.cats_back_home.puzzles.layout import PLAYERS, Layout
from pawlour.games.cats_back_home.puzzles.making import daily
from pawlour.games.cats_back_home.puzzles.solver import Maze, spot_of
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.text.terms import picture
from pawlour.i18n import N_

# scripts/puzzle_ladder.py writes it: a puzzle's id, grade and layout on each line.
LADDER_FILE = Path(__file__).with_name("ladder.txt")

_TEACHING = {
    "small": (N_("Small kittens"), picture("small-right")),
    "big": (N_("Big kittens"), picture("big-up")),
    "box": (N_("Boxes"), picture("box")),
    "universal": (N_("Universal kittens"), picture("universal")),
    "u-turn": (N_("U-turns"), picture("u-turn")),
}
_TESTING = {
    "mixed": (N_("All together"), "common/icon-star"),
    "tricky": (N_("Tricky walks"), "common/icon-trophy"),
    "expert": (N_("The hardest walks"), "common/icon-crown"),
}


@cache
def _ladder() -> tuple[Chapter, ...]:
    lines = (line.split(" ", 2) for line in LADDER_FILE.read_text(encoding="utf-8").splitlines())
    puzzles = [Puzzle(name, int(grade), layout) for name, grade, layout in lines]
    return tuple(
        Chapter(
            name,
            title,
            sign,
            tuple(puzzle for puzzle in puzzles if puzzle.id.rpartition("-")[0] == name),
            teaches=name in _TEACHING,
        )
        for name, (title, sign) in (_TEACHING | _TESTING).items()
    )


def _position(layout: str) -> Json:
    return write_position(Layout.read(layout).whole_board())


@lru_cache(maxsize=16)
def _maze(layout: str) -> Maze:
    return Maze(Layout.read(layout))


def _best_move(layout: str, board: Board) -> int | None:
    assert isinstance(board, HomeBoard)
    return _maze(layout).best_move(spot_of(board))


PUZZLES = Puzzles(
    players=PLAYERS,
    ladder=_ladder,
    daily=lru_cache(maxsize=16)(daily),
    position=_position,
    barred=frozenset({"end"}),
    best_move=_best_move,
    task=N_("Lay all your kitten cards to bring the kitten home."),
    dead_end=N_("The kitten cannot go on from here. Let's take a step back!"),
    scenery=Scenery(
        ground=picture("meadow"),
        unsolved=tuple(picture(f"stone-{grade}") for grade in range(1, HARDEST + 1)),
        solved=tuple(picture(f"bloom-{colour}") for colour in ("gold", "white", "red")),
        walker=picture("figure"),
        goal=picture("home-empty"),
        goal_reached=picture("home"),
    ),
)
