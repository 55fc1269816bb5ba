"""Cats dressed up as other creatures."""

from pawlour.art.common import pen
from pawlour.art.common.avatars.face import (
    CHARCOAL,
    CHEEKS,
    HAPPY_EYES,
    LAUGH,
    MUZZLE,
    OPEN_EYES,
    ROUND_HEAD,
    SMILE,
    WHISKERS,
    WINK,
    cat,
    head,
    peeping,
    shrunk,
)
from pawlour.art.common.pen import (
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


def bunny() -> str:
    ear = ellipse(0, 0, 16, 42, WHITE) + ellipse(0, 0, 7, 29, PINK, stroke="none")
    teeth = rect(-9, 28, 18, 17, WHITE, rx=3, stroke_width=3) + line("M0 26V44", width=3)
    face = path(ROUND_HEAD, WHITE) + OPEN_EYES + teeth + SMILE + CHEEKS + WHISKERS
    return both_sides(placed(ear, x=25, y=-58, turn=12)) + shrunk(face, 0.88, y=24)


def unicorn() -> str:
    horn = path("M-13-34L0-118L13-34Z", pen.YELLOW) + line("M-10-56L8-64M-6-78L4-83", width=4)
    mane = path("M10-44C70-70 104-10 76 22Q84 52 52 66Q58 44 30 30Z", PINK)
    streak = line("M58-26Q82-2 64 22Q70 38 64 48", "#7a55e8", 7)
    fringe = path("M34-36C20-60-36-54-40-16Q-22-18-12-30Q-8-20 0-18Q20-22 34-36Z", PINK)
    face = shrunk(cat(WHITE) + CHEEKS, 0.84, y=4)
    sparkle = patch(star(20, -84, 16, 5, 4), WHITE)
    return sparkle + placed(mane, streak, face, horn, fringe, x=-6, y=13, scale=0.94, turn=-24)


def reindeer() -> str:
    antlers = both_sides(tube("M16-24Q22-58 54-80M30-58L20-90M38-66Q56-52 72-60", pen.CREAM, 8))
    nose = circle(0, 15, 11, pen.RED, stroke_width=4)
    return shrunk(cat(pen.BROWN) + nose, 0.88, y=24) + antlers


def frog() -> str:
    skin = "#3fae4f"
    eyes = both_sides(circle(36, -66, 23, skin), circle(36, -67, 14, WHITE), dot(34, -67, 8))
    hood = ellipse(0, -4, 70, 62, skin) + line("M-46-34Q0-14 46-34")
    legs = both_sides(
        placed(ellipse(0, 0, 17, 30, skin), x=64, y=16, turn=24),
        path("M38 42L22 66L38 62L46 68L52 56L64 54L54 40Z", skin),
    )
    return legs + hood + eyes + peeping(pen.CREAM, 0.62, 24, HAPPY_EYES, LAUGH)


def shark() -> str:
    skin = "#5f86bd"
    fins = path("M-24-58Q-10-98 26-104Q14-80 26-58Z", skin) + both_sides(
        path("M60-10Q86 0 88 24L60 24Z", skin)
    )
    body = path("M0-68C84-68 96 72 0 72C-96 72-84-68 0-68Z", skin) + both_sides(dot(36, -42, 6))
    mouth = ellipse(0, 18, 56, 46, "#8f2440")
    teeth = both_sides(
        path("M0-28L9-8L18-26L27-6L36-18L42 2L51-2Q36-28 0-28Z", WHITE, stroke_width=3),
        path("M0 64L9 48L18 62L28 45L36 53L42 36L50 38Q36 64 0 64Z", WHITE, stroke_width=3),
    )
    return fins + body + mouth + peeping(pen.ORANGE, 0.64, 20) + teeth


def dinosaur() -> str:
    skin = "#58c77a"
    plates = path(
        "M-2-90L28-96L24-70L50-66L36-44L60-32L42-16L68-6L52 12L74 14L60 36H0Z", pen.ORANGE
    )
    body = path(
        "M-14-88C20-92 28-50 36-22Q46 22 86 6C78 84-66 104-48 10L-30-36H-58C-86-36-84-74-56-74"
        "H-42Q-34-86-14-88Z",
        skin,
    )
    teeth = path("M-72-52L-64-40L-56-52L-48-40L-40-52L-32-40L-24-54Z", WHITE, stroke_width=3)
    eye = circle(-14, -68, 9, WHITE, stroke_width=3) + dot(-16, -68, 4.5)
    return plates + body + teeth + eye + shrunk(cat(pen.CREAM, mouth=LAUGH), 0.66, x=-6, y=26)


def elephant() -> str:
    skin = "#a9b0c9"
    flaps = both_sides(
        path("M30-50C86-96 110-10 72 30Q50 44 36 10Z", skin),
        ellipse(68, -18, 13, 26, PINK, stroke="none"),
    )
    trunk = "M0 6V40C0 72 38 70 40 46"
    face = shrunk(head(skin) + OPEN_EYES + CHEEKS, 0.82, y=-16)
    nose = tube(trunk, skin, 18) + dot(0, 2, 15, skin) + line("M-4 26H4M-4 38H4", width=3)
    return flaps + face + both_sides(path("M16 12Q20 30 36 30L28 8Z", WHITE, stroke_width=4)) + nose


def butterfly() -> str:
    wings = both_sides(
        path("M8 4C80-14 84 60 44 62Q14 62 8 4Z", pen.ORANGE),
        path("M8-4C16-104 98-84 88-24Q80 10 8-4Z", "#7a55e8"),
        dot(62, -44, 14, WHITE),
        dot(47, 40, 9, WHITE),
        line("M5-34Q6-70 18-86"),
        dot(19, -87, 7),
    )
    body = ellipse(0, 44, 12, 28, CHARCOAL)
    return wings + body + peeping(pen.YELLOW, 0.64, -4)


def octopus() -> str:
    arms = "M30 0Q62 24 78 4Q86-10 74-18M24 10Q38 52 58 44Q68 38 64 30M10 10Q6 70 30 66"
    face = head(pen.PURPLE) + MUZZLE + OPEN_EYES + SMILE + CHEEKS
    return both_sides(tube(arms, pen.PURPLE, 11)) + shrunk(face, 0.84, y=-28)


def crab() -> str:
    shell = "#f0503f"
    legs = tube("M44 20L72 16L80 28M40 34L60 40L62 52M28 42L40 54V64", shell, 4)
    claw = path("M0 26C-32 24-32-20-10-30L0 0L14-28C34-14 30 26 0 26Z", shell)
    arm = tube("M44 6Q66-6 58-32", shell, 8) + placed(claw, x=52, y=-54, turn=-6)
    return both_sides(legs, arm) + shrunk(cat(shell, mouth=LAUGH), 0.76, y=18)


def snail() -> str:
    foot = path("M-66 0Q-70 54-30 54H58Q76 48 80 24L-20 0Z", pen.CREAM)
    whorl = line("M30-14C44-14 44-36 28-38C2-38 0 2 28 6C66 8 72-48 34-58", width=6)
    shell = circle(28, -18, 57, "#d9803a") + whorl
    return foot + shell + shrunk(cat(pen.CREAM) + CHEEKS, 0.64, x=-46, y=-2, turn=-8)


def mermaid() -> str:
    fin = path("M60 0Q28-12 36-44Q54-38 62-22Q72-38 90-38Q92-8 60 0Z", PINK)
    tail = path("M-54 10C-62 90 72 96 68-6H54C46 30 10 34 2 10Z", "#1fa898")
    scales = line("M-42 34q8 12 16 0q8 12 16 0M-20 50q8 12 16 0q8 12 16 0q8 8 16-4", WHITE, 3.5)
    body = rect(-52, -20, 52, 40, pen.ORANGE, rx=12)
    face = shrunk(cat(pen.ORANGE, WINK) + CHEEKS, 0.72, x=-24, y=-36, turn=-6)
    return placed(body, tail, scales, fin, face, scale=0.95)
