"""The parts of a cat's face, and the disc behind it.

A face is drawn about the origin. The disc has its middle at (0, -14) and a radius of 98, and all
stays inside it so that a page may crop it round.
"""

from pawlour.art.common import pen
from pawlour.art.common.pen import INK, PINK, WHITE, both_sides, dot, inked, line, patch
from pawlour.art.svg import circle, document, ellipse, path, placed

CHARCOAL = "#6b6385"
SAND = "#e8c48c"

ROUND_HEAD = "M0-48C38-48 64-22 64 8C64 38 36 52 0 52C-36 52-64 38-64 8C-64-22-38-48 0-48Z"
TUFTED_HEAD = (
    "M0-48C34-48 56-28 60-4L73 6L62 13L70 26L55 28C44 46 22 52 0 52"
    "C-22 52-44 46-55 28L-70 26L-62 13L-73 6L-60-4C-56-28-34-48 0-48Z"
)
POINTED_HEAD = "M0-44C34-44 54-24 54 0C54 28 22 56 0 56C-22 56-54 28-54 0C-54-24-34-44 0-44Z"

OPEN_EYES = both_sides(ellipse(25, 2, 7.5, 9.5, INK, stroke="none")) + "".join(
    dot(x, -2, 3, WHITE) for x in (-22.5, 27.5)
)
HAPPY_EYES = both_sides(line("M15 5Q25-8 35 5"))
SLEEPY_EYES = both_sides(line("M15 1Q25 12 35 1"))
WINK = (
    ellipse(-25, 2, 7.5, 9.5, INK, stroke="none")
    + dot(-22.5, -2, 3, WHITE)
    + line("M15 5Q25-8 35 5")
)
NOSE = path("M-6 14H6L0 21Z", "#ff7a9c", stroke_width=3)
SMILE = line("M-14 27Q-6 35 0 23Q6 35 14 27", width=4) + NOSE
LAUGH = path("M-9 30Q0 52 9 30L0 25Z", pen.RED, stroke_width=3.5) + SMILE
CHEEKS = both_sides(ellipse(40, 20, 9, 6, "#ff7a9c", stroke="none", opacity=0.55))
WHISKERS = both_sides(line("M46 16L76 11M46 25L73 31", width=3))
MUZZLE = ellipse(0, 29, 25, 18, WHITE, stroke="none")


def ears(fur: str, inside: str = PINK) -> str:
    return both_sides(
        path("M14-44Q34-68 54-72Q64-48 58-14Z", fur), patch("M30-42L49-59Q53-46 51-30Z", inside)
    )


def head(fur: str, shape: str = ROUND_HEAD) -> str:
    return ears(fur) + path(shape, fur)


def cat(fur: str, eyes: str = OPEN_EYES, mouth: str = SMILE, shape: str = ROUND_HEAD) -> str:
    return head(fur, shape) + MUZZLE + eyes + mouth


def shrunk(face: str, scale: float, x: float = 0, y: float = 0, turn: float = 0) -> str:
    """Smaller, to make room for something, with an outline as thick as before."""
    return placed(inked(face, width=pen.OUTLINE / scale), x=x, y=y, scale=scale, turn=turn)


def peeping(fur: str, scale: float, y: float, eyes: str = OPEN_EYES, mouth: str = SMILE) -> str:
    """Looking out of a costume."""
    return shrunk(cat(fur, eyes, mouth), scale, y=y)


def paw(x: float, y: float, fur: str) -> str:
    return ellipse(x, y, 12, 10, fur) + line(f"M{x - 4} {y + 3}v6m8 0v-6", width=2.5)


def badge(backdrop: str, face: str) -> str:
    return document(
        200, 200, circle(100, 100, 100, backdrop), placed(inked(face), x=100, y=114, scale=1.02)
    )
