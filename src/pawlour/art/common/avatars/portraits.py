"""Cats known by their own looks, or by something that they wear."""

from pawlour.art.common import pen
from pawlour.art.common.avatars.face import (
    CHARCOAL,
    CHEEKS,
    HAPPY_EYES,
    LAUGH,
    MUZZLE,
    NOSE,
    OPEN_EYES,
    POINTED_HEAD,
    ROUND_HEAD,
    SLEEPY_EYES,
    SMILE,
    TUFTED_HEAD,
    WHISKERS,
    WINK,
    cat,
    ears,
    head,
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
    scallop,
    star,
    tube,
)
from pawlour.art.svg import circle, ellipse, path, placed, rect


def ginger() -> str:
    stripes = line("M0-44V-24M-16-42L-13-28M16-42L13-28", "#c9560f", 7)
    return head(pen.ORANGE, TUFTED_HEAD) + stripes + MUZZLE + OPEN_EYES + LAUGH + CHEEKS


def bow() -> str:
    loops = both_sides(path("M0 0C14-26 38-26 38 0C38 22 14 20 0 0Z", pen.PURPLE))
    bow = placed(loops, circle(0, 0, 9, pen.YELLOW), y=-52, scale=1.1)
    lashes = both_sides(line("M31-3L39-8", width=3.5))
    return head("#7fdcc6") + MUZZLE + OPEN_EYES + lashes + SMILE + CHEEKS + bow


def wizard() -> str:
    fur = "#4a4263"
    eyes = both_sides(circle(25, 4, 13, pen.YELLOW, stroke_width=3), dot(24, 4, 7))
    hat = (
        path("M-36-36Q-16-74-4-96Q16-104 36-86Q20-86 18-76L36-36Z", "#7a55e8")
        + path("M-56-28Q0-56 56-28Q0-16-56-28Z", "#7a55e8")
        + patch(star(1, -61, 14, 6), pen.YELLOW)
    )
    muzzle = ellipse(0, 30, 21, 15, "#cfc8e6", stroke="none")
    return head(fur, TUFTED_HEAD) + muzzle + eyes + SMILE + hat


def pirate() -> str:
    scarf = (
        path("M56-14L82-22L76-2L84 16L62 8Z", pen.RED)
        + path("M-62-8C-56-66 56-66 62-8Q0-32-62-8Z", pen.RED)
        + "".join(dot(x, y, 4.5, WHITE) for x, y in ((-36, -29), (-13, -39), (12, -32), (36, -31)))
    )
    eye_patch = line("M-62 12L10-18", width=4) + ellipse(-25, 3, 13, 12, INK)
    return head(pen.GREY) + MUZZLE + OPEN_EYES + eye_patch + SMILE + scarf


def lion() -> str:
    face = (
        both_sides(circle(44, -42, 17, pen.YELLOW), dot(45, -43, 7, pen.BROWN))
        + path(ROUND_HEAD, pen.YELLOW)
        + MUZZLE
        + OPEN_EYES
        + LAUGH
    )
    return path(scallop(0, -10, 76, 13), "#c9622a") + placed(face, y=-6, scale=0.88)


def big_ears() -> str:
    dark = "#6e4a3a"
    tall = both_sides(
        path("M10-40Q38-78 66-80Q78-40 50-2Z", dark), patch("M30-38L59-66Q62-42 50-22Z", PINK)
    )
    mask = ellipse(0, 24, 25, 25, "#c69a76", stroke="none")
    eyes = both_sides(circle(24, 0, 12, pen.BLUE, stroke_width=3), dot(23, 0, 6.5))
    return tall + path(POINTED_HEAD, pen.CREAM) + mask + eyes + SMILE


def headphones() -> str:
    band = tube("M-66 0C-70-88 70-88 66 0", pen.YELLOW, 7)
    cups = both_sides(rect(54, -18, 26, 50, pen.RED, rx=13))
    return band + head("#7fa8e8") + MUZZLE + HAPPY_EYES + LAUGH + cups


def chef() -> str:
    hat = path(
        "M-34-34V-56C-62-60-54-94-26-86C-18-106 18-106 26-86C54-94 62-60 34-56V-34Q0-42-34-34Z",
        WHITE,
    ) + line("M-13-56V-68M13-56V-68", width=4)
    return head(pen.BROWN) + MUZZLE + OPEN_EYES + SMILE + WHISKERS + hat


def glasses() -> str:
    fur = "#e8c48c"
    folded = both_sides(path("M22-48Q52-68 68-26Q42-22 22-48Z", pen.BROWN))
    lenses = both_sides(circle(27, 0, 22, WHITE, stroke_width=7))
    face = path(ROUND_HEAD, fur) + folded + lenses + OPEN_EYES + placed(SMILE, y=8)
    return placed(face, y=-8, scale=1.12)


def party() -> str:
    hat = (
        path("M-25-42L0-92L25-42Q0-32-25-42Z", pen.TEAL)
        + line("M-13-60L14-53M-5-76L6-73", WHITE, 5)
        + circle(0, -94, 9, pen.YELLOW)
    )
    return ears(PINK, WHITE) + path(ROUND_HEAD, PINK) + MUZZLE + HAPPY_EYES + LAUGH + hat


def flower() -> str:
    patches = patch("M-4-47C-40-47-63-20-63 6Q-14 34-4-47Z", pen.ORANGE)
    flower = path(scallop(42, -44, 22, 6), pen.YELLOW) + circle(42, -44, 10, pen.RED)
    outline = line(ROUND_HEAD)
    coat = ears(pen.ORANGE) + path(ROUND_HEAD, WHITE) + patches + outline
    return coat + OPEN_EYES + SMILE + CHEEKS + flower


def nightcap() -> str:
    cap = (
        path("M-50-30C-46-84 34-100 70-40L62-26L48-44L50-30Z", "#4f6fe0")
        + tube("M-50-27Q0-46 50-27", WHITE, 9)
        + circle(71, -22, 12, WHITE)
    )
    return head("#c9b2ff", TUFTED_HEAD) + MUZZLE + SLEEPY_EYES + SMILE + CHEEKS + cap


def cowboy() -> str:
    crown = path("M-36-40L-30-88Q-18-102 0-88Q18-102 30-88L36-40Z", "#a8622f")
    band = path("M-34-58H34L36-40H-36Z", pen.YELLOW)
    brim = path("M-84-56Q-60-38 0-44Q60-38 84-56C88-4-88-4-84-56Z", "#a8622f")
    face = path(TUFTED_HEAD, pen.CREAM) + WINK + SMILE + CHEEKS
    scarf = path("M-44 46H44L0 78Z", pen.RED)
    return scarf + shrunk(face, 0.92, y=8) + crown + band + brim


def viking() -> str:
    horns = both_sides(path("M46-20C88-26 84-66 58-88Q64-52 34-48Z", WHITE))
    helmet = path("M-52-20C-52-84 52-84 52-20Z", pen.GREY) + rect(-8, -70, 16, 50, pen.YELLOW, rx=4)
    rim = rect(-58, -26, 116, 16, pen.YELLOW, rx=8)
    face = path(TUFTED_HEAD, "#e07b39") + MUZZLE + OPEN_EYES + LAUGH + WHISKERS
    return shrunk(face, 0.95, y=16) + horns + helmet + rim


def propeller() -> str:
    blades = both_sides(path("M0-78C30-94 62-94 62-80C62-66 30-68 0-78Z", pen.RED))
    cap = path("M-36-20C-36-68 36-68 36-20Q0-30-36-20Z", pen.BLUE)
    panel = path("M0-56Q-16-44-14-24H14Q16-44 0-56Z", pen.YELLOW)
    face = shrunk(cat(pen.CREAM, mouth=LAUGH) + CHEEKS, 0.92, y=22)
    return face + line("M0-78V-56", width=7) + cap + panel + blades + circle(0, -78, 7, pen.YELLOW)


def mushroom() -> str:
    cap = path("M-82-24C-80-124 80-124 82-24Q80-10 0-16Q-80-10-82-24Z", "#e0362f")
    spots = ((-52, -42, 13), (-22, -74, 12), (0, -40, 11), (26, -72, 13), (54, -40, 12))
    face = path(TUFTED_HEAD, pen.CREAM) + OPEN_EYES + SMILE + CHEEKS + WHISKERS
    return shrunk(face, 0.88, y=20) + cap + "".join(dot(*spot, WHITE) for spot in spots)


def bird() -> str:
    body = "M-42-78L-20-68Q-8-66-6-78C-4-108 34-104 32-76C34-34-38-32-42-78Z"
    chick = (
        line("M-6-48V-30M8-48V-30")
        + path("M30-88L48-80L30-72Z", pen.ORANGE, stroke_width=4)
        + path(body, pen.YELLOW)
        + line("M-16-60Q0-50 8-66", width=4)
        + dot(17, -83, 4.5)
    )
    eyes = both_sides(circle(25, 0, 14, WHITE, stroke_width=3), dot(23, -5, 8))
    return shrunk(cat(CHARCOAL, eyes), 0.95, y=16) + chick


def snorkel() -> str:
    pipe = tube("M10 40Q72 52 68 0V-62", pen.YELLOW, 10) + rect(57, -74, 22, 18, pen.RED, rx=5)
    glass = "M-30-24H30Q52-24 52-2Q52 20 28 20Q14 20 0 8Q-14 20-28 20Q-52 20-52-2Q-52-24-30-24Z"
    mask = line("M-62-2H62", width=12) + path(glass, WHITE, stroke_width=10) + OPEN_EYES
    face = head(pen.ORANGE) + MUZZLE + mask + placed(NOSE, y=4) + ellipse(4, 38, 12, 8, pen.RED)
    bubbles = circle(26, -84, 10, WHITE, stroke_width=3) + circle(0, -70, 7, WHITE, stroke_width=3)
    return shrunk(face, 0.92, x=-14, y=8) + placed(pipe, x=-6, y=5) + bubbles


def clown() -> str:
    hair = both_sides(path(scallop(58, -26, 26, 7), "#1f9e8e"))
    ruff = "M-40 30L-58 54L-34 56L-30 73L-12 65L0 79L12 65L30 73L34 56L58 54L40 30Z"
    grin = path("M-36 18Q0 34 36 18C30 54-30 54-36 18Z", PINK, stroke_width=4)
    paint = both_sides(line("M26-26V6", pen.BLUE, 6)) + placed(OPEN_EYES, y=-12)
    face = head(WHITE) + paint + grin + circle(0, 10, 18, "#d01626") + dot(-6, 4, 4.5, WHITE)
    return path(ruff, pen.YELLOW) + hair + shrunk(face, 0.88, y=-4)
