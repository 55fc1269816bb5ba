"""Cats with something to hold, or somewhere to sit."""

from pawlour.art.common import pen
from pawlour.art.common.avatars.face import (
    CHARCOAL,
    CHEEKS,
    HAPPY_EYES,
    LAUGH,
    SAND,
    SLEEPY_EYES,
    cat,
    paw,
    peeping,
    shrunk,
)
from pawlour.art.common.pen import (
    INK,
    WHITE,
    both_sides,
    dot,
    line,
    patch,
    star,
    tube,
)
from pawlour.art.svg import circle, ellipse, path, placed, rect


def umbrella() -> str:
    hem = "q-20-14-40 0q-20-14-40 0q-20-14-40 0q-20-14-40 0Z"
    canopy = path("M-78-40C-68-118 72-118 82-40" + hem, "#4f5fd0")
    panel = path("M2-98Q-30-86-38-40q20-14 40 0q20-14 40 0Q34-86 2-98Z", WHITE)
    handle = tube("M2-50V52C2 74 32 74 32 54", pen.RED, 4)
    face = shrunk(cat(pen.ORANGE), 0.66, x=-42, y=12)
    drops = "".join(
        path(f"M{x} {y}c18 28-18 28 0 0Z", pen.BLUE, stroke_width=3)
        for x, y in ((68, -22), (42, -4), (62, 20))
    )
    return handle + canopy + panel + drops + face + paw(0, 36, pen.ORANGE)


def balloon() -> str:
    string = line("M40-14Q54 10 46 44", width=4)
    rubber = path("M40-22L32-8H48Z", "#e0262f") + ellipse(38, -54, 33, 38, "#e0262f")
    shine = line("M20-60Q20-74 32-78", WHITE, 6)
    face = shrunk(cat(pen.GREY, HAPPY_EYES, LAUGH) + CHEEKS, 0.78, x=-28, y=6, turn=-10)
    body = tube("M0 54L42 44", pen.GREY, 10) + path("M-40 36C-52 84 24 88 6 32Z", pen.GREY)
    return string + rubber + shine + body + face + paw(46, 42, pen.GREY)


def box() -> str:
    card = "#d9a05b"
    flaps = both_sides(path("M54 0L88-20L76-36L44-16Z", "#f0c587"))
    front = rect(-54, 0, 108, 62, card, rx=3)
    arrows = both_sides(line("M11 52V30M4 37L11 29L18 37", width=4))
    paws = both_sides(paw(32, 2, CHARCOAL))
    eyes = both_sides(circle(25, 0, 14, WHITE, stroke_width=3), dot(24, 0, 8))
    return flaps + peeping(CHARCOAL, 0.8, -34, eyes) + front + arrows + paws


def teacup() -> str:
    handle = tube("M48 6C92-12 88 44 38 38", WHITE, 7)
    cup = path("M-62-4H54C54 80-62 80-62-4Z", WHITE)
    spots = "".join(dot(x, y, 8, pen.RED) for x, y in ((-36, 18), (-4, 34), (28, 18)))
    saucer = path("M-58 54H54Q42 72 0 72Q-46 72-58 54Z", WHITE)
    face = shrunk(cat(pen.BROWN, SLEEPY_EYES), 0.78, x=-4, y=-38)
    return handle + face + saucer + cup + spots


def guitar() -> str:
    body = "M-44-30C-24-32-20-20-10-22C26-36 26 36-10 22C-20 20-24 32-44 30C-80 28-80-28-44-30Z"
    neck = rect(0, -6, 70, 12, "#6e4a3a") + rect(66, -10, 22, 20, pen.YELLOW, rx=5)
    strings = dot(-18, 0, 11) + line("M-50-11V11", width=7) + line("M-48 0H64", WHITE, 2.5)
    face = shrunk(cat("#7fa8e8", HAPPY_EYES, LAUGH), 0.74, x=-13, y=-36, turn=-7)
    player = ellipse(-14, 14, 34, 38, "#7fa8e8") + face
    return player + placed(
        path(body, pen.ORANGE),
        neck,
        strings,
        paw(44, 8, "#7fa8e8"),
        x=9,
        y=20,
        scale=0.92,
        turn=-26,
    )


def car() -> str:
    body = path("M-80 32V4Q-80-10-62-10H44Q86-6 84 32Z", "#e8433c")
    screen = path("M34-10V-46L58-8Z", pen.SKY)
    wheels = both_sides(circle(42, 36, 21, INK), dot(42, 36, 9, WHITE))
    face = shrunk(cat(SAND, mouth=LAUGH), 0.72, x=-18, y=-42)
    lamp = circle(73, 10, 7, pen.YELLOW, stroke_width=3)
    return placed(face, screen, body, lamp, wheels, y=-2, scale=0.96)


def boat() -> str:
    sail = line("M12-102V24", width=6) + path("M12-96Q66-60 84 6H12Z", WHITE)
    hull = path("M-80 22H80Q68 58 44 60H-44Q-68 58-80 22Z", "#b5532f")
    waves = tube("M-54 58q13 12 27 0q13 14 27 2q13 12 27-2q13 12 27 0", pen.BLUE, 6)
    face = shrunk(cat(pen.ORANGE), 0.66, x=-38, y=-10)
    return sail + patch(star(40, -24, 15, 7), pen.RED) + face + hull + waves


def watermelon() -> str:
    rind = path("M-80 2A80 74 0 0 0 80 2Z", "#2f9e4a")
    flesh = path("M-66 2A66 60 0 0 0 66 2Z", "#ff8087", stroke=WHITE) + line("M-80 2H80")
    pips = ((-42, 18), (-22, 36), (0, 18), (0, 46), (22, 36), (42, 18))
    seeds = "".join(ellipse(x, y, 2, 4, INK) for x, y in pips)
    face = shrunk(cat(WHITE, HAPPY_EYES, LAUGH) + CHEEKS, 0.72, y=-34)
    return placed(face, rind, flesh, seeds, x=2, y=-6, turn=-24)


def rainbow() -> str:
    bands = zip((80, 64, 48), ("#e8433c", pen.YELLOW, "#3f8fe8"), strict=True)
    bow = "".join(tube(f"M{-r}-4A{r} {r} 0 0 1 {r}-4", colour, 12) for r, colour in bands)
    cloud = path("M38 22C16 20 20-6 38-4C42-22 68-22 72-6C94-8 92 22 72 22Z", WHITE)
    return bow + cloud + shrunk(cat(SAND, HAPPY_EYES), 0.74, x=-26, y=28, turn=-10)
