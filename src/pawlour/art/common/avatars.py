"""Twelve cats for people and four robot cats for bots. Each has a silhouette of its own.

Faces are drawn about the origin, and stay inside a disc so that a page may crop them round.
"""

from collections.abc import Callable

from pawlour.art.common import pen
from pawlour.art.common.pen import (
    INK,
    PINK,
    WHITE,
    both_sides,
    dot,
    inked,
    line,
    patch,
    scallop,
    star,
    tube,
)
from pawlour.art.svg import circle, document, ellipse, path, placed, rect
from pawlour.i18n import N_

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


def ginger() -> str:
    stripes = line("M0-44V-24M-16-42L-13-28M16-42L13-28", "#c9560f", 7)
    return head(pen.ORANGE, TUFTED_HEAD) + stripes + MUZZLE + OPEN_EYES + LAUGH + CHEEKS


def _bow() -> str:
    loops = both_sides(path("M0 0C14-26 38-26 38 0C38 22 14 20 0 0Z", pen.PURPLE))
    bow = placed(loops, circle(0, 0, 9, pen.YELLOW), y=-52, scale=1.1)
    lashes = both_sides(line("M31-3L39-8", width=3.5))
    return head("#7fdcc6") + MUZZLE + OPEN_EYES + lashes + SMILE + CHEEKS + bow


def _wizard() -> str:
    fur = "#4a4263"
    eyes = both_sides(circle(25, 4, 13, pen.YELLOW, stroke_width=3), dot(24, 4, 7))
    hat = (
        path("M-36-36Q-16-74-4-96Q16-104 36-86Q20-86 18-76L36-36Z", "#7a55e8")
        + path("M-56-28Q0-56 56-28Q0-16-56-28Z", "#7a55e8")
        + patch(star(1, -61, 14, 6), pen.YELLOW)
    )
    muzzle = ellipse(0, 30, 21, 15, "#cfc8e6", stroke="none")
    return head(fur, TUFTED_HEAD) + muzzle + eyes + SMILE + hat


def _pirate() -> str:
    scarf = (
        path("M56-14L82-22L76-2L84 16L62 8Z", pen.RED)
        + path("M-62-8C-56-66 56-66 62-8Q0-32-62-8Z", pen.RED)
        + "".join(dot(x, y, 4.5, WHITE) for x, y in ((-36, -29), (-13, -39), (12, -32), (36, -31)))
    )
    eye_patch = line("M-62 12L10-18", width=4) + ellipse(-25, 3, 13, 12, INK)
    return head(pen.GREY) + MUZZLE + OPEN_EYES + eye_patch + SMILE + scarf


def _lion() -> str:
    face = (
        both_sides(circle(44, -42, 17, pen.YELLOW), dot(45, -43, 7, pen.BROWN))
        + path(ROUND_HEAD, pen.YELLOW)
        + MUZZLE
        + OPEN_EYES
        + LAUGH
    )
    return path(scallop(0, -10, 76, 13), "#c9622a") + placed(face, y=-6, scale=0.88)


def _big_ears() -> str:
    dark = "#6e4a3a"
    tall = both_sides(
        path("M10-40Q38-78 66-80Q78-40 50-2Z", dark), patch("M30-38L59-66Q62-42 50-22Z", PINK)
    )
    mask = ellipse(0, 24, 25, 25, "#c69a76", stroke="none")
    eyes = both_sides(circle(24, 0, 12, pen.BLUE, stroke_width=3), dot(23, 0, 6.5))
    return tall + path(POINTED_HEAD, pen.CREAM) + mask + eyes + SMILE


def _headphones() -> str:
    band = tube("M-66 0C-70-88 70-88 66 0", pen.YELLOW, 7)
    cups = both_sides(rect(54, -18, 26, 50, pen.RED, rx=13))
    return band + head("#7fa8e8") + MUZZLE + HAPPY_EYES + LAUGH + cups


def _chef() -> str:
    hat = path(
        "M-34-34V-56C-62-60-54-94-26-86C-18-106 18-106 26-86C54-94 62-60 34-56V-34Q0-42-34-34Z",
        WHITE,
    ) + line("M-13-56V-68M13-56V-68", width=4)
    return head(pen.BROWN) + MUZZLE + OPEN_EYES + SMILE + WHISKERS + hat


def _glasses() -> str:
    fur = "#e8c48c"
    folded = both_sides(path("M22-48Q52-68 68-26Q42-22 22-48Z", pen.BROWN))
    lenses = both_sides(circle(27, 0, 22, WHITE, stroke_width=7))
    face = path(ROUND_HEAD, fur) + folded + lenses + OPEN_EYES + placed(SMILE, y=8)
    return placed(face, y=-8, scale=1.12)


def _party() -> str:
    hat = (
        path("M-25-42L0-92L25-42Q0-32-25-42Z", pen.TEAL)
        + line("M-13-60L14-53M-5-76L6-73", WHITE, 5)
        + circle(0, -94, 9, pen.YELLOW)
    )
    return ears(PINK, WHITE) + path(ROUND_HEAD, PINK) + MUZZLE + HAPPY_EYES + LAUGH + hat


def _flower() -> str:
    patches = patch("M-4-47C-40-47-63-20-63 6Q-14 34-4-47Z", pen.ORANGE)
    flower = path(scallop(42, -44, 22, 6), pen.YELLOW) + circle(42, -44, 10, pen.RED)
    outline = line(ROUND_HEAD)
    coat = ears(pen.ORANGE) + path(ROUND_HEAD, WHITE) + patches + outline
    return coat + OPEN_EYES + SMILE + CHEEKS + flower


def _nightcap() -> str:
    cap = (
        path("M-50-30C-46-84 34-100 70-40L62-26L48-44L50-30Z", "#4f6fe0")
        + tube("M-50-27Q0-46 50-27", WHITE, 9)
        + circle(71, -22, 12, WHITE)
    )
    return head("#c9b2ff", TUFTED_HEAD) + MUZZLE + SLEEPY_EYES + SMILE + CHEEKS + cap


CATS: tuple[tuple[str, str, Callable[[], str]], ...] = (
    (N_("Ginger cat"), "#8fe3d5", ginger),
    (N_("Cat with a bow"), "#ffb8cf", _bow),
    (N_("Wizard cat"), "#ffe27a", _wizard),
    (N_("Pirate cat"), "#8ccbff", _pirate),
    (N_("Lion cat"), "#b9e88a", _lion),
    (N_("Cat with big ears"), "#d3bfff", _big_ears),
    (N_("Cat with headphones"), "#ffc890", _headphones),
    (N_("Chef cat"), "#ff9087", _chef),
    (N_("Cat with glasses"), "#62c48a", _glasses),
    (N_("Party cat"), "#8f7ae8", _party),
    (N_("Cat with a flower"), "#4aa8d8", _flower),
    (N_("Sleepy cat"), "#fff0cf", _nightcap),
)


def _badge(backdrop: str, face: str) -> str:
    return document(
        200, 200, circle(100, 100, 100, backdrop), placed(inked(face), x=100, y=114, scale=1.02)
    )


def avatar(number: int) -> str:
    _, backdrop, face = CATS[number]
    return _badge(backdrop, face())


def _robot(metal: str, corner: float, aerial: str, face: str) -> str:
    return (
        aerial
        + both_sides(path("M22-44L54-70L56-30Z", metal), rect(56, -10, 16, 30, pen.GREY, rx=6))
        + rect(-60, -46, 120, 96, metal, rx=corner)
        + rect(-46, -28, 92, 62, INK, rx=corner * 0.7)
        + face
    )


def _robot_mouth(light: str) -> str:
    return line("M-14 18Q-7 27 0 17Q7 27 14 18", light, 4.5)


def _stars(count: int) -> str:
    """The level, as stars on the aerial."""
    places = {1: ((0, -76),), 2: ((-17, -75), (17, -75)), 3: ((-29, -73), (29, -73), (0, -83))}
    return "".join(
        line(f"M{x / 2:g} -46L{x} {y}") + path(star(x, y, 17, 9), pen.YELLOW, stroke_width=4)
        for x, y in places[count]
    )


def _random_bot() -> str:
    die = rect(-16, -16, 32, 32, WHITE, rx=7) + "".join(dot(at, at, 3.5) for at in (-8, 0, 8))
    aerial = line("M0-46L-7-53L6-59L0-68") + placed(die, y=-80, turn=18)
    eyes = circle(-21, -5, 14, WHITE) + dot(-25, -9, 5) + circle(22, -3, 10, WHITE) + dot(24, 0, 4)
    return _robot(PINK, 26, aerial, eyes + line("M-18 22l9-6l9 6l9-6l9 6", PINK, 4.5))


def _easy_bot() -> str:
    eyes = both_sides(line("M12 2Q22-14 32 2", "#b6ffb0", 6))
    return _robot(pen.GREEN, 42, _stars(1), eyes + _robot_mouth("#b6ffb0"))


def _medium_bot() -> str:
    eyes = both_sides(rect(14, -16, 16, 24, "#9ff3ff", rx=8, stroke="none"))
    return _robot(pen.BLUE, 24, _stars(2), eyes + _robot_mouth("#9ff3ff"))


def _expert_bot() -> str:
    eyes = both_sides(patch("M9-5L37-15Q38 8 22 7Q11 7 9-5Z", pen.YELLOW))
    return _robot(pen.PURPLE, 10, _stars(3), eyes + _robot_mouth(pen.YELLOW))


BOTS = {"random": _random_bot, "easy": _easy_bot, "medium": _medium_bot, "expert": _expert_bot}


def bot(level: str) -> str:
    return _badge("#e3e8f5", BOTS[level]())
