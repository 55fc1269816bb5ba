"""The map of the puzzles: a stepping stone for each, on which a flower grows once it is solved."""

from pawlour.art.common.pen import paw_print
from pawlour.art.svg import document, ellipse, placed, rect, tag
from pawlour.games.cats_back_home.art.dots import BLACK, dotted, stroke
from pawlour.games.cats_back_home.art.pieces import LAWNS, LEAF, PIPS, flower_shapes

_STONE = (
    "M100 16C150 12 188 48 187 98C186 150 150 180 98 180C46 180 12 146 13 96C14 50 52 20 100 16Z"
)


def meadow() -> str:
    """It has no flowers, since those are for her to grow."""
    dots = "".join(f"M{row % 2 * 40} {row * 50}H830" for row in range(17))
    places = ((60, 215), (330, 208), (560, 220), (190, 412), (470, 420), (740, 405), (290, 615))
    tufts = "".join(f"M{x} {y}l-14-20m14 20v-28m0 28l14-20" for x, y in places)
    return document(
        800,
        800,
        rect(0, 0, 800, 800, LAWNS[1]),
        dotted(dots, LAWNS[0], 13, 80),
        stroke(tufts, LEAF, 7),
    )


def stone(paws: int) -> str:
    """The more paw prints, the harder the puzzle."""
    size = (0.86, 0.58, 0.5, 0.5, 0.44)[paws - 1]
    spacing = 38 if paws % 2 else 30
    return document(
        200,
        200,
        ellipse(100, 112, 88, 84, BLACK),
        stroke(_STONE, BLACK, 7, "#e9e4da"),
        *(paw_print(100 + spacing * x, 97 + spacing * y, size, "#7d7466") for x, y in PIPS[paws]),
    )


def bloom(colour: str) -> str:
    grown = placed(tag("use", href=f"#{colour}"), x=112, y=112, scale=1.02)
    return document(224, 224, flower_shapes(), grown)


def paw() -> str:
    """At a puzzle's table, one step of the way home."""
    return document(110, 110, paw_print(55, 55, 0.95, BLACK, 90))
