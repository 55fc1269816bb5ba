"""A child finds her own cat among the others, on a small screen and without colour."""

import re
from itertools import combinations

import numpy as np
import pytest

from pawlour.art.common import AVATAR_NAMES, PICTURES
from pawlour.art.common.avatars.face import badge, cat
from pawlour.art.common.pen import INK, ORANGE, YELLOW, dot
from pawlour.records.names import CAT_NAMES
from tests.art.pixels import difference, render, seen

SMALL_PX = 48
LEAST_DIFFERENCE = 0.1

CATS = {name: draw() for name, draw in PICTURES.items() if name.startswith("avatar-")}
BOTS = {name: draw() for name, draw in PICTURES.items() if name.startswith("bot-")}


def outline(svg):
    """As in a colouring book, so that no choice of colours can make two drawings differ."""
    return re.sub(rf"(?!{INK})#[0-9a-f]{{6}}", "#ffffff", svg)


def alike_in_grey(faces):
    greys = (seen(image, "grey") for image in render(faces.values(), SMALL_PX))
    pairs = combinations(zip(faces, greys, strict=True), 2)
    return {(one, other) for (one, a), (other, b) in pairs if difference(a, b) < LEAST_DIFFERENCE}


def lookalikes(faces):
    outlines = {name: outline(svg) for name, svg in faces.items()}
    return alike_in_grey(faces) | alike_in_grey(outlines)


def spilling(faces):
    """Those that draw outside their disc, which a round crop would cut."""
    svgs = (badge(YELLOW, ""), *faces.values())
    disc, *images = render([svg.replace("0 0 200 200", "-10 -10 220 220") for svg in svgs], 220)
    spills = (np.max(image[..., 3] - disc[..., 3]) > 0.5 for image in images)
    return [name for name, spill in zip(faces, spills, strict=True) if spill]


def test_each_of_forty_cats_or_more_has_a_description_and_a_name_of_its_own():
    assert len(CATS) == len(set(AVATAR_NAMES)) == len(set(CAT_NAMES)) >= 40


def test_each_cat_differs_from_every_other_and_from_the_bots_in_grey_and_in_outline():
    assert lookalikes(CATS | BOTS) <= set(combinations(BOTS, 2))


@pytest.mark.parametrize("extra", ["", dot(0, -30, 9)], ids=["recoloured", "and-with-a-spot"])
def test_the_measure_catches_a_twin_in_much_darker_colours(extra):
    twins = {"one": badge(YELLOW, cat(ORANGE)), "twin": badge("#204080", cat("#603010") + extra)}
    assert lookalikes(twins | {"other": CATS["avatar-12"]}) == {("one", "twin")}


def test_every_face_stays_inside_its_disc():
    too_wide = badge(YELLOW, dot(96, -14, 6))
    assert spilling(CATS | BOTS | {"too wide": too_wide}) == ["too wide"]
