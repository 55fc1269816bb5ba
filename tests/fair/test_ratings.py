import json

import pytest

import pawlour
from pawlour import fair
from pawlour.bots import LEVELS
from pawlour.fair import Rating
from tests.fair.ways import WAYS, each_way
from tests.games.catowl.staging import right_move

COUNT = pawlour.load("catowl", players=2)


def counted(game, misses):
    """A game of Count! in which seat 0 passes so many times, and nobody else does."""
    state = game.new(seed=1)
    while not state.is_over:
        [seat] = state.actors
        state.play(seat, "pass" if seat == 0 and misses > 0 else right_move(state))
        misses -= seat == 0
    return state


def two(game=COUNT, little=False):
    return [fair.first_rating(game, little), fair.first_rating(game, False)]


def test_each_way_has_a_name_that_house_rules_and_help_do_not_change():
    assert len({fair.way_of(game) for game in WAYS}) == len(WAYS)
    assert fair.way_of(pawlour.load("catowl", cards=8, help=[1, 0, 0, 0])) == "catowl/count-1"


@each_way
def test_with_no_history_the_little_ones_get_help_at_any_table(game):
    strengths = [fair.bot_rating(game, level).strength for level in LEVELS]
    assert strengths == sorted(set(strengths))
    for players in range(game.spec.min_players, game.spec.max_players + 1):
        table = pawlour.load(game.name, players, **game.changed_options)
        first, *others = fair.fair_help(
            table, [fair.first_rating(table, n > 0) for n in range(players)]
        )
        assert first == 0 and all(0 < steps <= fair.most_help(table) for steps in others)


def test_help_stops_at_the_top_of_the_ladder():
    assert fair.fair_help(COUNT, [Rating(-500, 1), Rating(0, 1)]) == [fair.most_help(COUNT), 0]


def test_a_heavy_loss_earns_more_help_than_a_narrow_one():
    narrow, heavy = (
        fair.fair_help(COUNT, fair.rated(COUNT, two(), counted(COUNT, n))) for n in (2, 8)
    )
    assert 0 < narrow[0] < heavy[0] and narrow[1] == heavy[1] == 0


def test_a_win_that_help_explains_does_not_pass_for_skill():
    game = COUNT.with_help([20, 0])
    state = counted(game, 4)
    after = fair.rated(game, two(), state)
    assert state.winners == [0] and after[0].strength < after[1].strength


def test_help_eases_off_as_she_improves_and_a_bot_stays_as_it_is():
    bot = fair.bot_rating(COUNT, "expert")
    ratings, given = [fair.first_rating(COUNT, True), bot], []
    for misses in [10] * 8 + [0] * 16:
        game = COUNT.with_help(fair.fair_help(COUNT, ratings))
        given.append(game.help[0])
        ratings = json.loads(json.dumps(fair.rated(game, ratings, counted(game, misses))))
    assert given[2] >= given[8] - 3 >= 7
    assert given[8:] == sorted(given[8:], reverse=True) and given[-1] <= 3  # No points: only tries.
    assert Rating(*ratings[1]) == bot


def test_a_game_alone_changes_nothing():
    alone = pawlour.load("catowl", players=1)
    ratings = [fair.first_rating(alone, True)]
    assert fair.rated(alone, ratings, counted(alone, 3)) == ratings
    assert fair.close_bots(alone, ratings[0]) == []


def test_ratings_need_a_finished_game_and_one_for_each_seat():
    with pytest.raises(pawlour.PawlourError, match="finished"):
        fair.rated(COUNT, two(), COUNT.new(seed=1))
    with pytest.raises(pawlour.BadOptions, match="2 ratings, not 1"):
        fair.fair_help(COUNT, two()[:1])


@each_way
def test_close_bots_are_the_nearest_level_and_never_random(game):
    table = pawlour.load(game.name, 3, **game.changed_options)
    chosen = [fair.close_bots(table, fair.bot_rating(table, level)) for level in LEVELS]
    assert chosen == [[level] * 2 for level in ("easy", "easy", "medium", "expert")]


@pytest.mark.long
@each_way
def test_the_fitted_numbers_still_even_easy_and_medium_out(game):
    """If not, the rules or the bots have changed: run scripts/fit-help."""
    game = game.with_help(fair.fair_help(game, two(game, little=True)))
    assert 0.38 < pawlour.simulate(game, ["easy", "medium"], games=2000, seed=2).wins[0] < 0.62
