import pytest

from pawlour.fair import most_help
from tests.games.cats_back_home.staging import load


def dealt(game):
    return [tuple(counts.values()) for counts in game.new(seed=1).observe(None).view["counts"]]


def test_help_deals_more_footprints_and_fewer_kittens():
    assert dealt(load(4, help=[0, 2, 3, 9])) == [(3, 2, 5), (3, 2, 7), (3, 1, 7), (1, 0, 10)]


def test_the_first_prototype_gives_a_footprint_for_each_step():
    assert dealt(load(edition="prototype-1", help=[0, 7])) == [(10, 5), (10, 12)]


@pytest.mark.parametrize(
    ("options", "hand"),
    [
        ({"hand_small": 0, "hand_big": 3}, (0, 1, 10)),
        ({"hand_small": 3, "hand_big": 0}, (1, 0, 10)),
        ({"footprints": 20}, (1, 0, 6)),
        ({"edition": "prototype-1"}, (10, 17)),
    ],
)
def test_every_seat_can_have_the_most_help_and_keeps_a_kitten(options, hand):
    game = load(4, **options)
    assert dealt(game.with_help([most_help(game)] * 4)) == [hand] * 4


def test_rules_with_nothing_to_spare_offer_none():
    assert most_help(load(4, hand_small=1, hand_big=0, hand_footprints=10)) == 0
