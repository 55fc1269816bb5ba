from collections import Counter

import pytest

import pawlour
from pawlour.engine.chance import Rng
from pawlour.games.cats_back_home.bots.inference.replay import past_turns
from pawlour.games.cats_back_home.bots.planner import MEDIUM_EFFORT, Planner
from pawlour.games.cats_back_home.rules.pieces import DECK_COUNT, spread
from tests.games.cats_back_home.staging import load, play, stage


def turn_of(state, level="medium"):
    bot, made = pawlour.bot(level, seed=0), []
    while state.actors == [0]:
        made.append(bot.choose(state.observe(0)))
        play(state, made[-1])
    return made


def test_medium_finds_a_win_that_needs_a_u_turn_and_the_right_footprint_for_a_universal():
    state = stage("small-left universal box up left u-turn", boxes=[("a1", 1), ("b2", 1)])
    assert turn_of(state)[:2] == ["u-turn", "universal c1 up"]
    assert state.winners == [0]


def test_medium_lays_a_box_in_the_kittens_way_rather_than_be_punished():
    assert turn_of(stage("box big big left", "small-up big up")) == ["box a1", "end"]


def test_medium_saves_its_box_when_another_card_wards_off_the_punishment():
    assert turn_of(stage("box big big big up up", "big " * 6)) == ["big a1 up", "end"]


def test_medium_keeps_a_u_turn_that_gains_nothing():
    assert turn_of(stage("big u-turn")) == ["end"]


def test_medium_can_plan_with_a_hand_that_has_too_many_chains_to_try():
    counts = {"small_kittens": 120, "universals": 12, "footprints": 120, "u_turns": 12}
    state = load(hand_small=60, hand_footprints=60, **counts).new(seed=0)
    assert pawlour.bot("medium").choose(state.observe(0)) in state.moves(0)[:-1]


def test_in_the_first_prototype_medium_lays_its_hardest_card_and_saves_the_rest():
    first = {"edition": "prototype-1"}
    state = stage("cats-u cats-ur cats-urdl up right down", options=first)
    assert [move.split()[0] for move in turn_of(state)] == ["cats-ur", "end"]
    state = stage("cats-ur cats-dl cats-u up right down left left", options=first)
    turn_of(state)
    assert state.winners == [0]


def easy_moves(state):
    seen = state.observe(0)
    return Counter(pawlour.bot("easy", seed=seed).choose(seen) for seed in range(200))


@pytest.mark.parametrize("hand", ["big big up up", "box big", "universal big left"])
def test_easy_sometimes_overlooks_a_card_that_takes_counting_or_has_its_own_rule(hand):
    assert 40 < easy_moves(stage(hand))["end"] < 100


def test_easy_lays_a_plain_kitten_that_fits_whatever_else_she_could_do():
    state = stage("small-up big box universal up up u-turn")
    assert len(state.moves(0)) > 5
    assert set(easy_moves(state)) == {"small a1 up"}


def test_easy_may_think_herself_done_after_one_card():
    chosen = easy_moves(stage("small-up big up u-turn", played=True))
    assert set(chosen) == {"small a1 up", "end"}
    assert 25 < chosen["end"] < 75


def test_easy_turns_the_kitten_round_only_when_she_is_stuck():
    assert set(easy_moves(stage("big u-turn"))) == {"u-turn", "end"}
    assert set(easy_moves(stage("big u-turn", played=True))) == {"end"}


def test_easy_sees_the_fullest_card_of_the_first_prototype_first_and_always_sees_one_cat():
    state = stage("cats-u cats-uur up up right", options={"edition": "prototype-1"})
    chosen = Counter(move.split()[0] for move in easy_moves(state).elements())
    assert chosen["cats-uur"] > chosen["cats-u"] > chosen["end"] == 0


@pytest.mark.parametrize("edition", ["final", "prototype-4", "prototype-1"])
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("medium", "easy")])
@pytest.mark.slow_interpreted
def test_each_level_beats_the_one_below(edition, better, worse):
    result = pawlour.simulate(load(edition=edition), [better, worse], games=600, seed=0)
    assert result.wins[0] > 0.54


def plans(state):
    seen, texts = state.observe(0), state.game.move_texts
    found = state.game.spec.policy.plans(seen.seen, 0, seen.move_codes(), Rng(0))
    return [[texts[move] for move in plan.to_list()] for plan in found]


def test_the_expert_weighs_each_different_whole_turn_once_and_mediums_first():
    state = stage("box big big up up", "big " * 6)
    first, *others = plans(state)
    assert first == turn_of(state.clone()) == ["big a1 up", "end"]
    assert len(others) == len({tuple(plan) for plan in others}) == 8
    # A box can go where the kitten was, as well as where it ends up.
    assert ["box c1", "big a1 up", "end"] in others
    assert ["big a1 up", "box a3", "end"] in others
    assert ["end"] in others


def test_the_expert_weighs_nothing_else_once_it_sees_a_win():
    assert plans(stage("big box up up")) == [["big a1 up", "box a3"]]


def test_no_turn_that_the_expert_weighs_ends_while_a_card_must_be_played():
    state = stage("box big big up up", "big " * 6, options={"must_play": True})
    for plan in plans(state):
        assert play(state.clone(), *plan)["turn"] == 1


@pytest.mark.parametrize("options", [{}, {"movement": "stepping", "must_play": True}])
def test_a_playout_that_plans_once_a_turn_plays_as_medium_does(options):
    state, bot = load(4, **options).new(seed=5), pawlour.bot("medium")
    quick = state.clone()
    while not state.is_over:
        for _ in range(Planner(quick.board, MEDIUM_EFFORT).play()):
            play(state, bot.choose(state.observe(state.actors[0])))
        assert quick.position() == state.position()


@pytest.mark.parametrize(("level", "odd"), [("medium", {False}), ("random", {False, True})])
def test_a_past_turn_is_odd_only_if_medium_would_have_played_that_hand_otherwise(level, odd):
    state, bot, hands = load(3).new(seed=1), pawlour.bot(level, seed=0), []
    move = "end"
    while not state.is_over and state.position()["round"] < 6:
        seat = state.actors[0]
        if move == "end" and state.scores[seat] >= -8:  # Larger hands are not read.
            hands.append([spread(state.board.held(seat, deck), deck) for deck in range(DECK_COUNT)])
        move = bot.choose(state.observe(seat))
        play(state, move)
    turns = past_turns(state.observe(None).seen, -1, 0)
    assert len(turns) >= len(hands) - 1 > 6
    for turn, hand in zip(turns, hands, strict=False):
        for card in (card for bunch in hand for card in bunch.to_list()):
            turn.hold(card, 1)
    assert {turn.is_odd() for turn in turns} == odd


def share_of_guesses_with_a_box(state, seat, as_medium=False):
    rng, seen = Rng(0), state.observe(None).seen
    guesser = state.game.spec.beliefs.guesser(seen, -1, rng)
    holds = []
    while len(holds) < 260:
        hand = state.game.write_position(guesser.guess(rng))["hands"][seat]
        if not as_medium or guesser.habits.at(seat) == 0:
            holds.append("box" in hand)
    return sum(holds[110:]) / 150


@pytest.mark.slow_interpreted
def test_a_punishment_tells_of_no_box_unless_the_player_has_proved_careless():
    state = next(
        state
        for state in map(load(2).new, range(100))
        if state.position()["hands"][0].count("box") == 2
    )
    play(state, "end", "end", "end", "end")
    assert share_of_guesses_with_a_box(state, 0, as_medium=True) < 0.2  # Mostly the one drawn.
    # Nobody who plays like `medium` boxes twice, after being punished rather than box once.
    for _ in range(2):
        play(state, min(move for move in state.moves(0) if move.startswith("box")))
    play(state, "end", "end", "end", "end", "end", "end", "end", "end")
    assert share_of_guesses_with_a_box(state, 0) > 0.35
