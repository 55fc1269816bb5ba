"""Games that differ only in what a seat cannot know look the same to it, in every environment."""

import random

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import pawlour
from pawlour.engine.encoding import History, Sheet
from pawlour.envs.moments import Moment
from pawlour.envs.task import Task
from tests.conformance.cases import each_case, moments
from tests.conformance.pieces import with_other_secrets
from tests.envs import spiel
from tests.envs.playing import any_action, each_count_and_edition, each_edition, is_over


def twins(game, choices):
    for state in list(moments(game, most=5))[:-1]:
        position = state.position()
        for seat in {state.actors[0], choices.randrange(game.players)}:
            other = with_other_secrets(position, seat, choices)
            try:
                game.from_position(other)
            except pawlour.BadPosition:
                continue  # Such a deal cannot occur.
            yield seat, position, other


def told_by_pettingzoo(env, seat):
    agent = f"player_{seat}"
    arrays = {name: array.tolist() for name, array in env.observe(agent).items()}
    refusals = []
    if agent == env.agent_selection and not is_over(env):
        for action in (arrays["action_mask"].index(0), *range(1, env.action_space(agent).n, 23)):
            if not arrays["action_mask"][action]:
                with pytest.raises(pawlour.IllegalMove) as refusal:
                    env.step(action)
                refusals.append(str(refusal.value))
    return arrays, refusals, env.infos[agent], env.rewards, env.agent_selection, env.render()


def told_by_openspiel(state, seat):
    return (
        state.observation_tensor(seat),
        state.observation_string(seat),
        state.information_state_string(seat),
        state.legal_actions_mask(seat),
        state.current_player(),
    )


@each_case
def test_an_encoding_reads_nothing_that_the_seats_own_board_lacks(game):
    encoding, sheet = Task(game).encoding, Sheet()
    for state in moments(game, most=4):
        for seat in range(game.players):
            encoding.row(state.board, History(), seat, sheet)
            from_truth = sheet.take()
            encoding.row(state.observe(seat).seen, History(), seat, sheet)
            assert sheet.take() == from_truth


@each_count_and_edition
def test_pettingzoo_shows_no_secret_before_or_after_a_move(game):
    choices, secrets_differed = random.Random(0), False
    envs = [pawlour.envs.raw_env(game, render_mode="ansi") for _ in range(2)]
    for seat, *positions in twins(game, choices):
        secrets_differed |= positions[0] != positions[1]
        for env, position in zip(envs, positions, strict=True):
            env.reset(seed=0, options={"position": position})
        for _move in range(4):
            one, other = (env.game_state().observe(seat) for env in envs)
            if (one.view, one.events) != (other.view, other.events):
                break  # The rules have shown the seat a difference.
            assert told_by_pettingzoo(envs[0], seat) == told_by_pettingzoo(envs[1], seat)
            if is_over(envs[0]):
                break
            action = any_action(envs[0], choices)
            if not envs[1].last()[0]["action_mask"][action]:
                break
            for env in envs:
                env.step(action)
    assert secrets_differed


@each_edition
def test_openspiel_shows_no_secret_of_a_position(game):
    spiel_game, task = spiel.load(game), Task(game)
    kind = pyspiel.IIGObservationType(True, True, pyspiel.PrivateInfoType.NONE)
    spectator = make_observation(spiel_game, kind)
    for seat, *positions in twins(game, random.Random(1)):
        told = []
        for position in positions:
            state, inner = spiel_game.new_initial_state(), game.from_position(position)
            state.moment = Moment(task, inner, inner.actors[0])
            told.append((told_by_openspiel(state, seat), spectator.string_from(state, seat)))
        assert told[0] == told[1]


@each_edition
def test_a_resampled_state_looks_the_same_with_all_its_history_and_is_another(game):
    choices, differed = random.Random(2), False
    for number, state in enumerate(spiel.decisions(spiel.load(game), choices, most=90)):
        if number % 9 == 0:
            seat = choices.randrange(game.players)
            other = state.resample_from_infostate(seat, choices.random)
            assert told_by_openspiel(other, seat) == told_by_openspiel(state, seat)
            assert other.history() == []  # The true one holds the shuffle.
            differed |= str(other) != str(state)
    assert differed


def test_a_drawn_card_is_told_to_its_owner_alone():
    game = pawlour.load("kooky-cats")
    position = game.new(seed=0).position()
    swapped = position | {"stock": position["stock"][::-1]}
    told = []
    for start in (position, swapped):
        env = pawlour.envs.raw_env(game, render_mode="ansi")
        env.reset(options={"position": start})
        env.step(game.move_codes["draw"])
        told.append([told_by_pettingzoo(env, seat) for seat in range(4)])
    assert [one == other for one, other in zip(*told, strict=True)] == [False, True, True, True]
