"""What the expert makes of another player's choice."""

from collections import Counter

import pytest

import pawlour
from pawlour.engine.chance import Rng
from pawlour.engine.ints import empty, members_of
from pawlour.games.kooky_cats.bots import habits
from pawlour.games.kooky_cats.bots.inference import likelihood
from pawlour.games.kooky_cats.bots.inference.lapses import seen_to_forget
from pawlour.games.kooky_cats.rules.pieces import CATEGORIES
from tests.games.kooky_cats.staging import play, stage

REPLIES = ("answer", "tongue")


def is_odd(choice, state, seat):
    held = [CATEGORIES.index(name) for name in state.position()["tokens"][seat]]
    return choice.is_odd(state.board.hands.at(seat), sum(map(likelihood.any_of, held)))


def test_of_all_requests_and_the_draw_only_mediums_own_choice_is_not_odd():
    state, bot, compared = pawlour.load("kooky-cats").new(seed=2), pawlour.bot("medium", 0), 0
    while state.position()["stock"] and not state.is_over:
        seat = state.actors[0]
        move = bot.choose(state.observe(seat))
        if move.startswith(("ask", "draw")):
            compared += 1
            askable = {each.split()[2] for each in state.moves(seat) if each.startswith("ask")}
            options = {
                name: likelihood.request(state.board, seat, CATEGORIES.index(name))
                for name in askable
            }
            options["draw"] = likelihood.draw(state.board, seat)
            usual = [name for name, choice in options.items() if not is_odd(choice, state, seat)]
            assert usual == [move.split()[-1]]
        state.play(seat, move)
    assert compared > 30


def test_a_reply_is_odd_if_it_passes_up_a_backcat_or_misjudges_a_tongue():
    for hand, usual in [
        ("cool fat", ["answer"]),
        ("cool fat tongue", ["answer"]),
        ("cool cool tongue", ["tongue"]),
        ("cool cool tongue backcat", []),
    ]:
        state = stage("cool alley", hand, "copy", tokens=[[], [], []])
        play(state, "ask 1 cool")
        cool = CATEGORIES.index("cool")
        replies = {name: likelihood.reply(state.board, cool, name == "tongue") for name in REPLIES}
        assert [name for name in REPLIES if not is_odd(replies[name], state, 1)] == usual


@pytest.mark.parametrize("levels", [(4, 0, 1, 1, 1, 0), (4, 0, 3, 2, 0, 1), (3, 0, 2, 0, 2, 2)])
def test_a_choice_is_as_likely_as_playouts_make_it(levels):
    state = stage("cool cool fat space", "fat alley", "copy copy fancy", "sleepy", turn=1)
    play(state, "ask 2 fat", "answer", "draw", "draw")
    board, rng, texts = state.board, Rng(0), state.game.move_texts
    own = sum(trait.at(level) for trait, level in zip(habits.TRAITS, levels, strict=True))
    made = Counter(texts[habits.habitual_move(board, 0, own, empty(9), rng)] for _ in range(4000))
    assert len(made) > 5
    for move in state.moves(0):
        choice = likelihood.draw(board, 0)
        if move != "draw":
            choice = likelihood.request(board, 0, CATEGORIES.index(move.split()[2]))
            choice.put_to(board, 0, int(move.split()[1]))
        assert choice.chance(board.hands.at(0), 0, own) == pytest.approx(
            made[move] / 4000, abs=0.025
        )


def test_only_a_player_who_was_known_to_hold_the_cats_is_seen_to_forget():
    state = stage("cool fat", "cool alley", "cool copy", "fancy", stock="space " * 4)
    play(state, "ask 3 cool", "answer", "ask 3 cool", "answer", "draw", "draw")
    assert seen_to_forget(state.board) == 0
    play(state, "ask 3 fat", "answer", "ask 0 cool", "answer")
    assert members_of(seen_to_forget(state.board)) == [0]
