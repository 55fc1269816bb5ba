"""Figures from a separate implementation, whose players shed the longest chain that they can."""

from statistics import median

import pytest

from tests.games.cats_back_home.staging import load

SIZES = [120, pytest.param(1500, marks=pytest.mark.long)]


def longest_chain(state, seat):
    """The moves that shed the most kitten cards, and of those the fewest."""
    best, most = [], 0
    for move in state.moves(seat):
        if move != "end":
            after = state.clone()
            after.play(seat, move)
            chain, shed = longest_chain(after, seat)
            shed += move != "u-turn"
            if (shed, -len(chain) - 1) > (most, -len(best)):
                best, most = [move, *chain], shed
    return best, most


def played_out(game, seed, until=lambda state: False):
    state = game.new(seed=seed)
    while not state.is_over and not until(state):
        [seat] = state.actors
        for move in longest_chain(state, seat)[0]:
            state.play(seat, move)
        if not state.is_over:
            state.play(seat, "end")
    return state


@pytest.mark.parametrize("games", SIZES)
@pytest.mark.parametrize(("players", "rounds"), [(2, 7), (3, 6), (4, 5)])
@pytest.mark.slow_interpreted
def test_the_final_game_ends_at_home_as_soon_and_as_punishingly_as_it_should(
    players, rounds, games
):
    ends = [played_out(load(players), seed) for seed in range(games)]
    events = [event["type"] for state in ends for event in state.observe(None).events]
    # About one game in 2,000 deadlocks: others hold the footprints for each kitten that would fit.
    assert sum(state.end_reason != "home" for state in ends) <= games // 500
    assert median(state.position()["round"] for state in ends) == pytest.approx(rounds, abs=1)
    assert 0.40 <= events.count("punished") / events.count("turn") <= 0.48


def test_the_fourth_prototype_first_runs_short_of_footprints_in_round_four():
    def short_draw(state):
        events = state.observe(None).events
        turn = max(index for index, event in enumerate(events) if event["type"] == "turn")
        drawn = sum(event["count"] for event in events[turn:] if event["type"] == "drew")
        return events[turn]["round"] > 1 and drawn < 2

    game = load(4, edition="prototype-4")
    stops = [played_out(game, seed, short_draw) for seed in range(30)]
    assert median(state.position()["round"] for state in stops if not state.is_over) == 4
