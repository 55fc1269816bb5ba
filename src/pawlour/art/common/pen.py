"""The colours and strokes that the logo, avatars and icons share."""

from math import cos, radians, sin

from pawlour.art.svg import circle, ellipse, group, path, placed

INK = "#2b2140"
WHITE = "#fffdf7"
CREAM = "#ffe9c2"
YELLOW = "#ffcf33"
ORANGE = "#ff9838"
RED = "#ff6257"
PINK = "#ff9fbd"
PURPLE = "#ad8bff"
BLUE = "#55b2ff"
SKY = "#c4e7ff"
TEAL = "#35cdb8"
GREEN = "#5fd068"
BROWN = "#b9794a"
GREY = "#bfc4d6"

OUTLINE = 5


def inked(*shapes: str, width: float = OUTLINE) -> str:
    """Give shapes the dark outline that shows them on a light page; their fill does so on dark."""
    return group(
        *shapes, stroke=INK, stroke_width=width, stroke_linejoin="round", stroke_linecap="round"
    )


def line(d: str, colour: str | None = None, width: float | None = None) -> str:
    return path(d, "none", stroke=colour, stroke_width=width)


def tube(d: str, colour: str, width: float = 12) -> str:
    """A fat coloured line with an outline of its own."""
    return line(d, width=width + 2 * OUTLINE) + line(d, colour, width)


def dot(x: float, y: float, r: float, colour: str = INK) -> str:
    return circle(x, y, r, colour, stroke="none")


def patch(d: str, colour: str) -> str:
    return path(d, colour, stroke="none")


def around(x: float, y: float, r: float, degrees: float) -> str:
    """The point at that angle, clockwise from twelve o'clock, as path coordinates."""
    return f"{x + r * sin(radians(degrees)):.1f} {y - r * cos(radians(degrees)):.1f}"


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    corners = (
        around(x, y, inner if step % 2 else outer, step * 180 / points)
        for step in range(2 * points)
    )
    return f"M{'L'.join(corners)}Z"


def scallop(x: float, y: float, r: float, bumps: int) -> str:
    """A ring of round bumps: a flower, a mane or a fluffy coat."""
    bump = r * sin(radians(180 / bumps)) * 1.1
    arcs = (
        f"A{bump:.1f} {bump:.1f} 0 0 1 {around(x, y, r, (step + 1) * 360 / bumps)}"
        for step in range(bumps)
    )
    return f"M{around(x, y, r, 0)}{''.join(arcs)}Z"


def paw_print(x: float, y: float, scale: float, colour: str, turn: float = 0) -> str:
    """About 100 units across at scale 1, toes up."""
    toes = (
        placed(ellipse(0, 0, 11, 15), x=toe_x, y=toe_y, turn=lean)
        for toe_x, toe_y, lean in ((-38, -6, -28), (-15, -31, -9), (15, -31, 9), (38, -6, 28))
    )
    pad = path(
        "M0-5C14-5 18 7 27 16C40 31 27 47 12 42Q0 38-12 42C-27 47-40 31-27 16C-18 7-14-5 0-5Z"
    )
    return placed(group(*toes, pad, fill=colour, stroke="none"), x=x, y=y, scale=scale, turn=turn)


def mirrored(*shapes: str, about: float = 0) -> str:
    return group(*shapes, transform=f"matrix(-1 0 0 1 {2 * about:g} 0)")


def both_sides(*shapes: str, about: float = 0) -> str:
    return "".join(shapes) + mirrored(*shapes, about=about)
