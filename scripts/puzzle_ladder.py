"""Make the ladder of Cats Back Home's puzzles again, and print its spread. See docs/puzzles.md."""

from calendar import day_name
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice
from statistics import median

from pawlour.engine.chance import Rng
from pawlour.games.cats_back_home.puzzles.grading import Difficulty, difficulty_of
from pawlour.games.cats_back_home.puzzles.layout import Layout
from pawlour.games.cats_back_home.puzzles.making import candidates, daily, hardest, letter_of
from pawlour.games.cats_back_home.puzzles.part import LADDER_FILE
from pawlour.games.cats_back_home.puzzles.solver import Maze
from pawlour.games.cats_back_home.rules.pieces import BOX, SMALL_KITTEN, TURNING_BIG, UNIVERSAL

SEED = 0
MOST_SPOTS = 1200  # A hint explores them all, perhaps on an old tablet.

# Each chapter's recipes (see making.py), and among how many candidates its first and its last
# puzzle are the hardest.
CHAPTERS = {
    "small": ("s s ss ss ss sss sss sss+ sss ssss ssss ssss+ sssss sssss sssss+", 1, 4),
    "big": ("b sb sb sb ssb ssb ssb sbb ssb+ sssb ssbb sssb+ ssbb sssbb ssssbb", 1, 8),
    "box": ("x sx sx# ssx ssx# sbx sxx sssx ssxx# ssbx sxxx ssxx## ssbxx# ssxxx sssbxx#", 1, 8),
    "universal": ("a sa sa ssa ba ssa sba ssa# sssa sax ssba saa sssa# ssba sssba", 1, 8),
    "u-turn": ("su# su# ssu bu# ssu sbu sssu ssu# ssbu ssux ssau sssbu sssuu ssbbu ssssbu", 1, 10),
    "mixed": (
        "sssba ssbau sssbx sssbbu ssbax sssbau ssssba# ssssbux sssbba ssssbuu ssssbbx sssbbau "
        "sssssba sssssbbu ssssbbau",
        2,
        8,
    ),
    "tricky": (
        "ssssba sssssbbu ssssbba sssbbax sssssbau ssssssbbu ssssbbaa sssssbbux ssssbbau sssssbba# "
        "ssssssbbbu sssssbbau sssssbbbuu ssssssbba sssssbbba",
        8,
        25,
    ),
    "expert": (
        "ssssbbau sssssbbba sssssssbbbu sssssbbau ssssbbbau ssssssbba ssssssbbbuu sssssbbau# "
        "ssssssssbbbu sssssssbbbbu ssssssbbba sssssssbba sssssssbbbuu ssssssssbbbbu ssssssbbba",
        100,
        400,
    ),
}


def cannot_wait(maze: Maze, letter: str, cards: int) -> bool:
    """No solution keeps all these cards for the end."""
    spots = {maze.start}
    for _move in range(maze.distance[maze.start] - cards):
        exits = (each for spot in spots for each in maze.exits[spot].items())
        spots = {to for move, to in exits if letter_of(move) != letter}
    return not spots & maze.distance.keys()


def big_matters(layout: Layout, maze: Maze) -> bool:
    return maze.distance[maze.start] == 1 or cannot_wait(maze, "b", layout.hand.count(TURNING_BIG))


def box_matters(layout: Layout, maze: Maze) -> bool:
    """A box in the wrong place spoils it. Among three or more, one must be laid on the way."""
    held = layout.hand.count(BOX)
    if held + len(layout.boxes) >= 3:
        return cannot_wait(maze, "x", held)
    exits = (each for spot in maze.distance for each in maze.exits[spot].items())
    spoils = any(letter_of(move) == "x" and to not in maze.distance for move, to in exits)
    return spoils or maze.distance[maze.start] == 1


def universal_matters(layout: Layout, _maze: Maze) -> bool:
    """No small kitten would do in its place."""
    plainer = (layout.swapped(UNIVERSAL, SMALL_KITTEN + way) for way in range(4))
    return not any(Maze(each).is_solvable for each in plainer)


# No puzzle has a U-turn that it can do without, so that chapter needs no more.
NEEDS = {"big": big_matters, "box": box_matters, "universal": universal_matters}


def chapter(name: str) -> list[tuple[Layout, Difficulty]]:
    """From the easiest to the hardest."""
    text, fewest, most = CHAPTERS[name]
    recipes = text.split()
    found: dict[Layout, Difficulty] = {}

    def fitting(recipe: str, rng: Rng) -> Iterator[tuple[Layout, Maze]]:
        need = NEEDS.get(name)
        for layout, maze in candidates(recipe, MOST_SPOTS, rng):
            if layout not in found and (need is None or need(layout, maze)):
                yield layout, maze

    for place, recipe in enumerate(recipes):
        among = fewest + (most - fewest) * place // (len(recipes) - 1)
        rng = Rng(SEED, 100 * list(CHAPTERS).index(name) + place)
        layout, difficulty = hardest(islice(fitting(recipe, rng), among))
        found[layout] = difficulty
    return sorted(found.items(), key=lambda each: (each[1].grade, each[1].moves, each[1].tries))


def lines(name: str, puzzles: list[tuple[Layout, Difficulty]]) -> list[str]:
    numbered = enumerate(puzzles, 1)
    return [f"{name}-{number} {hard.grade} {layout}" for number, (layout, hard) in numbered]


def spread(name: str, graded: list[Difficulty]) -> str:
    def span(numbers: list[int]) -> str:
        return f"{min(numbers)} to {max(numbers)}"

    def odds(chances: list[float]) -> str:
        shown = (max(chances), median(chances), min(chances))
        return ", ".join(f"{float(f'{100 * chance:.2g}'):g}%" for chance in shown)

    cells = (
        span([each.moves for each in graded]),
        span([each.grade for each in graded]),
        odds([float(each.blind) for each in graded]),
        odds([float(each.greedy) for each in graded]),
    )
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    written = []
    for name in CHAPTERS:
        puzzles = chapter(name)
        written += lines(name, puzzles)
        print(spread(name, [difficulty for _layout, difficulty in puzzles]), flush=True)
    LADDER_FILE.write_text("\n".join(written) + "\n", encoding="utf-8")
    year = [date(2027, 1, 1) + timedelta(days) for days in range(364)]
    for weekday, name in enumerate(day_name):
        layouts = [Layout.read(daily(day)) for day in year if day.weekday() == weekday]
        print(spread(name, [difficulty_of(Maze(layout)) for layout in layouts]))


if __name__ == "__main__":
    main()
