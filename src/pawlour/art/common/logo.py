"""Pawlour's mark: a cat peeping over a hand of three cards, one for each game."""

from pawlour.art.common import pen
from pawlour.art.common.avatars.portraits import ginger
from pawlour.art.common.pen import both_sides, dot, inked, line, paw_print
from pawlour.art.svg import document, ellipse, placed, rect

SIZE = 240


def _card(colour: str, face: str, x: float, y: float, turn: float) -> str:
    return placed(rect(-33, -42, 66, 84, colour, rx=10), face, x=x, y=y, turn=turn)


def mark() -> str:
    """It is `SIZE` units square."""
    dots = "".join(dot(x, y, r) for x, y, r in ((14, -8, 8), (-6, 8, 5), (16, 24, 6), (-4, 30, 3)))
    stripes = line("M-22-6H10M-22 10H10M-22 26H10", pen.WHITE, 7)
    paws = both_sides(
        ellipse(56, 150, 18, 15, pen.ORANGE), line("M51 156v8M62 156v7", width=3.5), about=120
    )
    return inked(
        placed(ginger(), x=120, y=90, scale=1.16),
        _card(pen.TEAL, stripes, 64, 186, -15),
        _card(pen.YELLOW, dots, 176, 186, 15),
        _card(pen.WHITE, paw_print(0, 0, 0.5, pen.RED), 120, 192, 0),
        paws,
        width=6,
    )


def logo() -> str:
    return document(SIZE, SIZE, mark())


def app_icon() -> str:
    """A launcher may cut it to a circle, so the mark keeps to the middle."""
    ground = rect(0, 0, SIZE, SIZE, pen.CREAM)
    return document(SIZE, SIZE, ground, placed(mark(), x=42, y=36, scale=0.65))
