import gc
import json
import pickle
import random

import pawlour
from tests.conformance.cases import each_case, moments, random_move, viewers
from tests.conformance.pieces import cards_in, with_other_secrets


def told(state, seat):
    seen = state.observe(seat)
    return json.dumps([seen.view, seen.events, seen.moves, seen.memory])


def twins(game, choices):
    """Pairs of states that differ only in what one viewer cannot know."""
    for state in list(moments(game, most=6))[:-1]:
        position = state.position()
        for seat in {None, state.actors[0], choices.randrange(game.players)}:
            try:
                other = game.from_position(with_other_secrets(position, seat, choices))
            except pawlour.BadPosition:
                continue  # Such a deal cannot occur: it left a whole set in a hand, say.
            yield seat, game.from_position(position), other


@each_case
def test_secrets_leave_no_trace_in_an_observation(game):
    for seat, state, other in twins(game, random.Random(0)):
        assert told(state, seat) == told(other, seat)
        assert pickle.dumps(state.observe(seat)) == pickle.dumps(other.observe(seat))
        assert state.observe(seat).sample(5).position() == other.observe(seat).sample(5).position()
        if seat is not None:
            for move in game.move_texts[::7]:
                assert state.refusal(seat, move) == other.refusal(seat, move)


@each_case
def test_events_tell_a_seat_no_more_than_the_table_shows(game):
    choices = random.Random(1)
    for seat, state, other in twins(game, choices):
        mover, move = random_move(state, choices)
        if move in other.moves(mover):
            state.play(mover, move)
            other.play(mover, move)
            if state.observe(seat).view == other.observe(seat).view:
                assert told(state, seat) == told(other, seat)


@each_case
def test_an_observation_is_a_snapshot_with_no_link_to_the_state(game):
    state = game.new(seed=0)
    seen = state.observe(0)
    before = told(state, 0)
    reached, waiting = set(), [seen]
    while waiting:
        item = waiting.pop()
        if id(item) not in reached and item is not game and not isinstance(item, type):
            reached.add(id(item))
            waiting += gc.get_referents(item)
    assert reached.isdisjoint({id(state), id(state.board), id(state.board.chance)})
    seen.view.clear()
    seen.events.clear()
    if not state.is_over:
        state.play(*random_move(state, random.Random(0)))
    assert json.dumps([seen.view, seen.events, seen.moves, seen.memory]) == before


@each_case
def test_a_sample_looks_the_same_to_its_seat_and_is_a_whole_game(game):
    choices = random.Random(2)
    for state in moments(game, most=6):
        seat = choices.choice(viewers(game))
        sample = pickle.loads(pickle.dumps(state.observe(seat))).sample(seed=3)
        assert told(sample, seat) == told(state, seat)
        position = sample.position()
        assert game.from_position(position).position() == position
        assert cards_in(position).total() == cards_in(state.position()).total()
