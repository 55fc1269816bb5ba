from itertools import combinations
from math import dist
from xml.etree import ElementTree

import numpy as np
import pytest

from pawlour.art.svg import document, placed
from pawlour.games.catowl.art import card, cards
from pawlour.games.catowl.art.animals import RADIUS, drawing
from pawlour.games.catowl.rules.pieces import ANIMALS, MOST_ANIMALS
from pawlour.games.pictures import picture
from tests.art.pixels import EYES, difference, render, seen

SAFE_MARGIN = 30


@pytest.fixture(scope="module")
def small_animals():
    """As small as an animal gets on the smallest phone."""
    images = render([picture(f"catowl/{name}") for name in ANIMALS], 40)
    return dict(zip(ANIMALS, images, strict=True))


def test_each_animal_stays_inside_its_circle():
    side = 3 * RADIUS
    roomy = [
        document(side, side, placed(drawing(name), x=side / 2, y=side / 2)) for name in ANIMALS
    ]
    for name, image in zip(ANIMALS, render(roomy, side), strict=True):
        rows, columns = np.nonzero(image[..., 3] > 0.5)
        assert np.hypot(rows + 0.5 - side / 2, columns + 0.5 - side / 2).max() <= RADIUS, name


@pytest.mark.parametrize("size", range(2, MOST_ANIMALS + 1))
def test_the_circles_stay_big_and_never_overlap_or_reach_the_cut(size):
    places = cards.PLACES_OF[size]
    assert len(places) == size
    for one, other in combinations(places, 2):
        assert dist(one[:2], other[:2]) >= one.radius + other.radius
    for x, y, radius, _ in places:
        assert min(x, y, cards.WIDTH - x, cards.HEIGHT - y) - radius >= SAFE_MARGIN
        assert 2 * radius >= 0.3 * cards.WIDTH


@pytest.mark.parametrize(
    ("name", "places"), [("empty", cards.PLACES), ("empty-magic", (cards.MAGIC_PLACE,))]
)
def test_an_empty_card_tells_the_browser_the_printed_places(name, places):
    circles = ElementTree.fromstring(picture(f"catowl/{name}")).findall(".//*[@data-turn]")
    keys = ("cx", "cy", "r", "data-turn")
    assert tuple(tuple(float(circle.get(key)) for key in keys) for circle in circles) == places


@pytest.mark.parametrize("eye", EYES)
def test_one_changed_attribute_shows_plainly_on_a_small_animal(small_animals, eye):
    for one, other in combinations(ANIMALS, 2):
        change = difference(seen(small_animals[one], eye), seen(small_animals[other], eye))
        assert change > 0.07, (one, other)


@pytest.mark.parametrize("eye", EYES)
def test_every_blue_animal_is_darker_than_every_orange_one(small_animals, eye):
    lightness = {
        name: np.median(seen(image, eye)[image[..., 3] > 0.9].mean(axis=-1))
        for name, image in small_animals.items()
    }
    blue = [value for name, value in lightness.items() if name.startswith("blue")]
    orange = [value for name, value in lightness.items() if name.startswith("orange")]
    assert max(blue) + 0.05 < min(orange)


@pytest.mark.parametrize("ink_saving", [False, True])
def test_backgrounds_fill_the_bleed(ink_saving):
    drawn = [
        card(ANIMALS[:7], SAFE_MARGIN, ink_saving),
        card(ANIMALS[:1], SAFE_MARGIN, ink_saving),
        cards.back(SAFE_MARGIN, ink_saving),
    ]
    assert all(image[..., 3].min() == 1 for image in render(drawn, 69))


@pytest.mark.parametrize(
    ("animals", "cause"), [(ANIMALS * 2, "1 to 12 animals, not 16"), (["green-dog"], "green-dog")]
)
def test_a_card_that_cannot_exist_is_refused_with_the_cause(animals, cause):
    with pytest.raises(ValueError, match=cause):
        card(animals)
