"""Icons for a household, its progress and its fair games, drawn like those in `icons`."""

from pawlour.art.common.icons import kitty
from pawlour.art.common.pen import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    YELLOW,
    both_sides,
    dot,
    line,
    paw_print,
    star,
    tube,
)
from pawlour.art.svg import circle, group, path, placed, rect


def _fair() -> str:
    pan = line("M20 24L7 56M20 24L33 56", width=3.5) + path("M4 56H36C34 75 6 75 4 56Z", YELLOW)
    stand = tube("M48 24V80", TEAL, 5) + path("M28 89Q30 77 48 77Q66 77 68 89Z", TEAL)
    beam = tube("M18 23H78", TEAL, 5) + circle(48, 20, 9, RED)
    return both_sides(pan, about=48) + stand + beam


def _little() -> str:
    """On the same floor as `_grown_up`, so that side by side their heights compare."""
    body = tube("M58 85Q73 86 72 74", ORANGE, 4) + path(
        "M36 70Q29 91 40 91H56Q67 91 60 70Z", ORANGE
    )
    head = path("M27 54L26 34L40 41Q48 39 56 41L70 34L69 54C76 82 20 82 27 54Z", ORANGE)
    eyes = (
        both_sides(dot(38, 57, 5.2), about=48) + dot(39.5, 55, 2, WHITE) + dot(59.5, 55, 2, WHITE)
    )
    return body + line("M48 84V90", width=3) + head + eyes + line("M44 65Q48 69 52 65", width=3)


def _grown_up() -> str:
    tail = tube("M66 85C88 86 74 62 84 52", TEAL, 6)
    body = path("M36 38C32 54 18 74 27 91H69C78 74 64 54 60 38Z", TEAL)
    legs = line("M38 70V90M48 74V90M58 70V90", width=3.5)
    tie = path("M48 44L54 60L48 67L42 60Z", RED, stroke_width=3.5)
    head = path("M29 22L29 4L41 12Q48 10 55 12L67 4L67 22C73 51 23 51 29 22Z", TEAL)
    glasses = both_sides(circle(40, 26, 7, WHITE, stroke_width=3), dot(40, 26, 2.6), about=48)
    return tail + body + legs + tie + head + glasses + line("M44 36Q48 39 52 36", width=3)


def _puzzle() -> str:
    piece = "M10 28H31A12 12 0 1 1 47 28H68V49A12 12 0 1 1 68 65V87H47A11 11 0 1 0 31 87H10V65"
    return path(piece + "A10 10 0 1 0 10 49Z", GREEN)


def _calendar() -> str:
    return (
        rect(10, 16, 76, 73, WHITE, rx=10)
        + path("M10 38V26Q10 16 20 16H76Q86 16 86 26V38Z", RED)
        + tube("M30 9V22M66 9V22", GREY, 3)
        + path(star(48, 65, 19, 10), YELLOW, stroke_width=4)
    )


def _household() -> str:
    walls = path("M8 36L48 10L88 36V89H8Z", CREAM) + tube("M8 36L48 10L88 36", PURPLE, 6)
    return walls + kitty(63, 57, 0.82, TEAL) + kitty(30, 73, 0.72, ORANGE)


def _pencil() -> str:
    return placed(
        rect(-13, -50, 26, 26, PINK, rx=8),
        rect(-13, -32, 26, 56, YELLOW),
        line("M0-32V24", width=3),
        path("M-13 24H13L0 52Z", CREAM),
        path("M-4 43H4L0 52Z", INK),
        x=48,
        y=48,
        turn=45,
    )


def _paw() -> str:
    toes = both_sides(
        placed(rect(-9, -13, 18, 26, rx=9), x=15, y=44, turn=-24),
        placed(rect(-10, -14, 20, 28, rx=10), x=35, y=21, turn=-8),
        about=48,
    )
    pad = path("M48 44Q59 44 70 63C82 78 70 92 58 87Q48 84 38 87C26 92 14 78 26 63Q37 44 48 44Z")
    return group(toes, pad, fill=ORANGE)


def _medal() -> str:
    ribbon = path("M76 6H54L36 42H58Z", RED) + path("M20 6H42L60 42H38Z", BLUE)
    return ribbon + circle(48, 62, 28, YELLOW) + paw_print(48, 62, 0.33, BROWN)


FAMILY_ICONS = {
    "fair": _fair(),
    "little": _little(),
    "grown-up": _grown_up(),
    "puzzle": _puzzle(),
    "calendar": _calendar(),
    "household": _household(),
    "pencil": _pencil(),
    "paw": _paw(),
    "medal": _medal(),
}
