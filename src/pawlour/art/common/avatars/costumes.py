"""Cats dressed up as things: food, for the most part."""

from pawlour.art.common import pen
from pawlour.art.common.avatars.face import (
    CHEEKS,
    HAPPY_EYES,
    LAUGH,
    OPEN_EYES,
    SMILE,
    cat,
    head,
    peeping,
    shrunk,
)
from pawlour.art.common.pen import (
    INK,
    PINK,
    WHITE,
    both_sides,
    dot,
    line,
    patch,
    star,
    tube,
)
from pawlour.art.svg import circle, ellipse, path, placed, rect


def pineapple() -> str:
    leaves = "M-20-40L-50-68L-24-68L-32-96L-10-82L0-106L10-82L32-96L24-68L50-68L20-40Z"
    skin = both_sides(line("M-30-38L52 44M6-46L58 6M-52-16L32 64M-58 18L-4 72", "#b8741a", 4))
    fruit = rect(-60, -48, 120, 122, pen.YELLOW, rx=54)
    return path(leaves, "#2f9e4a") + fruit + skin + peeping(pen.BROWN, 0.64, 18, HAPPY_EYES)


def ice_cream() -> str:
    waffle = both_sides(line("M-28 16L14 52M0 12L24 32M-20 42L6 64", "#9a5a22", 3.5))
    cone = path("M-42 4H42L0 79Z", "#e8a955") + waffle
    drips = path(
        "M-44-16C-66-6-52 16-34 8q11 16 23 2q11 14 22 0q12 14 23-2C52 16 66-6 44-16Z", PINK
    )
    cherry = line("M0-84Q2-98 14-102", width=4) + circle(0, -78, 11, "#e0262f")
    return cone + drips + peeping(PINK, 0.76, -34, HAPPY_EYES) + cherry


def banana() -> str:
    skin = path("M-30-6C-34 40-16 70 34 66L42 56C24 46 28 20 30-6Z", pen.YELLOW)
    tip = path("M28 67L42 55L46 64L36 70Z", "#6e4a3a")
    peel = both_sides(path("M-6 2C10-36 78-34 76 32C56 4 34 2 16 20Z", pen.YELLOW))
    front = path("M-20-8Q0-20 20-8Q26 24-6 48Q-26 20-20-8Z", "#ffe680")
    fruit = path("M-32-6V-62L-34-96L-12-82Q0-85 12-82L34-96L32-62V-6Z", WHITE)
    face = placed(OPEN_EYES, SMILE, CHEEKS, y=-56, scale=0.62)
    return fruit + face + skin + tip + peel + front


def cake() -> str:
    candles = "".join(
        rect(x - 5, -52, 10, 30, WHITE, stroke_width=4)
        + path(f"M{x}-84C{x + 22}-52 {x - 22}-52 {x}-84Z", pen.YELLOW, stroke_width=4)
        for x in (12, 34, 56)
    )
    top = rect(-2, -24, 72, 36, "#8a5236", rx=8) + path(f"M-2-24H70v12{'q-12 14-24 0' * 3}Z", WHITE)
    bottom = rect(-60, 12, 130, 42, "#8a5236", rx=8)
    icing = path(f"M-60 12H70v14{'q-13 16-26 0' * 5}Z", PINK)
    face = shrunk(cat(pen.CREAM, mouth=LAUGH), 0.66, x=-45, y=-22, turn=-8)
    plate = rect(-66, 52, 142, 10, WHITE, rx=5)
    return placed(face, candles, top, bottom, icing, plate, x=-1, y=-10, scale=0.9)


def egg() -> str:
    top = path("M-42 0C-32-56 32-56 42 0L28-10L14 2L0-10L-14 2L-28-10Z", WHITE)
    crack = "M-64 6L-46 28L-30 14L-14 32L4 18L22 32L40 14L50 24L64 6"
    bottom = path(crack + "C70 98-70 98-64 6Z", WHITE)
    specks = dot(-30, 48, 6, pen.BLUE) + dot(2, 58, 7, pen.BLUE) + dot(34, 48, 5, pen.BLUE)
    return peeping(pen.ORANGE, 0.86, -16) + bottom + specks + placed(top, x=4, y=-54, turn=10)


def ghost() -> str:
    side = "M0-72Q12-72 22-68L46-88L50-46L54-22Q72-36 82-26Q80-2 56 8L60 56L40 46L22 68L0 52"
    eyes = both_sides(ellipse(21, -28, 8, 11, INK), dot(23, -33, 3.5, WHITE))
    face = eyes + placed(LAUGH, CHEEKS, y=-26)
    return both_sides(patch(side + "H-1V-72Z", WHITE)) + both_sides(line(side)) + face


def starry() -> str:
    return path(star(0, -14, 93, 53), pen.YELLOW) + peeping("#7fa8e8", 0.6, -8, HAPPY_EYES, LAUGH)


def snowman() -> str:
    arms = both_sides(line("M40 22L82-8M68 2L84 8M68 2L68-16", "#6e4a3a", 6))
    body = circle(0, 30, 46, WHITE) + dot(0, 26, 5.5) + dot(0, 43, 5.5) + dot(0, 60, 5.5)
    scarf = path("M-30 0L-38 36L-18 40L-12 0Z", pen.RED) + tube("M-32-6Q0 12 32-6", pen.RED, 10)
    carrot = path("M0 6L64 18L0 28Q-12 17 0 6Z", pen.ORANGE)
    face = head(WHITE) + placed(OPEN_EYES, y=-8) + line("M-20 32Q-8 44 10 38", width=4) + carrot
    return arms + body + scarf + shrunk(face, 0.7, y=-42)
