"""Fits the Kooky Cats expert's rules of thumb by policy iteration, from weights of zero.

In each round it plays against three `medium` with the weights so far. At each of its decisions one
move and its alternative are played out on the same shuffles. A worth is linear in its weights, so
least squares on those differences gives the next weights. With `--habits` it keeps the stored
weights against `medium`, and fits what each of a table's leanings adds to them.
"""

import argparse
import json
import os
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray

import pawlour
from pawlour.cli.outputs import Kind, Outputs
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import empty, filled, members_of
from pawlour.games.kooky_cats.bots import expert_policy as expert
from pawlour.games.kooky_cats.bots.expert_weights import WEIGHTS_FILE, FittedWeights, Weights
from pawlour.games.kooky_cats.bots.habits import LEANINGS, distrust_tells, tables_leaning
from pawlour.games.kooky_cats.bots.policy import KookyPolicy
from pawlour.games.kooky_cats.rules import codes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.pieces import categories_held, count
from pawlour.workers import WorkerPool
from training.practice import any_rivals

Floats = NDArray[np.float64]

_STORED = json.loads(WEIGHTS_FILE.read_bytes())
_GROUPS = {name: len(rows[0]) for name, rows in _STORED.items()}
_SHAPE = (1 + LEANINGS, sum(_GROUPS.values()))
_GAME = pawlour.load("kooky-cats")
_PARTS = 8  # Fixed, so that any number of workers gives the same fit.
_SHUFFLES = 12
_WANDERS = 0.1
_RIDGE = 1.0
_LEANINGS_RIDGE = 10.0
_MEMORY = 0.35  # What is left of the earlier rounds' examples in each next round.
_LEANINGS_MEMORY = 0.8  # With less, it swings between waiting too long and not waiting.


def _grouped(weights: Floats) -> dict[str, list[list[float]]]:
    parts = np.split(weights, np.cumsum(list(_GROUPS.values()))[:-1], axis=1)
    return {name: part.tolist() for name, part in zip(_GROUPS, parts, strict=True)}


def _comparisons(
    weights: Weights, board: KookyBoard, seat: int, legal: list[int]
) -> Iterator[tuple[int, int]]:
    """Each move that the rules of thumb weigh here, with what it is weighed against."""
    hand = board.hands.at(seat)
    if board.asked != NOBODY:
        replies = legal if count(hand, board.wanted) else ()
        yield from ((move, codes.ANSWER) for move in replies if move != codes.ANSWER)
        return
    wanted = categories_held(hand) & ~board.ever_laid
    sure = wanted & categories_held(board.known.held_by_others(seat))
    keep_the_turn = [move for move in legal if move >= codes.GIVE_NAP] + [
        codes.pair(board.known.chief_holder(category, seat), category)
        for category in members_of(sure)
    ]
    # While a good move is still to come, whatever ends the turn would be blamed for losing it.
    due = {move for move in keep_the_turn if expert.worth_of(weights, board, seat, move) > 0}
    gamble = expert.best_gamble(weights, board, seat, wanted & ~sure)
    if gamble != expert.NO_IDEA:
        yield from ((move, gamble) for move in keep_the_turn if due <= {move})
    if due or weights.gambles_plainly or not board.stock.size:
        return
    for category in members_of(wanted & ~sure):
        if (asked := expert.likeliest(board, seat, category)) != NOBODY:
            yield codes.pair(asked, category), codes.DRAW


def _gain(
    policy: KookyPolicy, board: KookyBoard, seat: int, move: int, other: int, rng: Rng
) -> float:
    """In points of winning chance."""
    moves, shuffled, gain = empty(64), board.copy(), 0.0
    for _shuffle in range(_SHUFFLES):
        shuffled.reshuffle(rng)
        luck = rng.word()
        for sign, first in ((1, move), (-1, other)):
            played = shuffled.copy()
            played.chance = Rng(luck)
            played.apply(seat, first)
            policy.play_out(played, seat, moves, Rng(luck))
            gain += sign * policy.outlook(played, seat)
    return 100 * gain / _SHUFFLES


def _practise(weights: Floats, seed: int, examples: int, habits: bool) -> tuple[Floats, Floats]:
    """The normal equations of so many examples."""
    rng, choices, moves = Rng(seed), random.Random(seed), empty(64)
    fitted, net = FittedWeights(_grouped(weights)), _GAME.spec.policy.value_net(_GAME.blank_board())
    assert net is not None
    cases: list[tuple[KookyBoard, int, int]] = []
    gains, leanings = [], []
    while len(cases) < examples:
        board, learner = cast(KookyBoard, _GAME.blank_board()), choices.randrange(_GAME.players)
        rivals = any_rivals(_GAME, learner, 0 if habits else 1, rng)
        policy = KookyPolicy(net, rivals, fitted)
        table = [1.0, *(tables_leaning(rivals, _GAME.players, each) for each in range(LEANINGS))]
        board.chance = rng
        board.stop_noting()
        board.deal()
        distrust_tells(board, rivals)
        while not board.end_code:
            seat = board.any_actor(rng)
            board.list_moves(seat, moves)
            if seat != learner:
                board.apply(seat, policy.playout(board, seat, moves, rng))
                continue
            pairs = list(_comparisons(policy.weights(board), board, seat, moves.to_list()))
            move = policy.expert(board, seat, moves, rng)
            if pairs:
                tried, other = choices.choice(pairs)
                cases.append((board.copy(), seat, tried))
                gains.append(_gain(policy, board, seat, tried, other, rng))
                leanings.append(table)
                move = tried if choices.random() < _WANDERS else move
            board.apply(seat, move)

    def worths(row: Floats) -> Floats:
        rows = FittedWeights(_grouped(np.broadcast_to(row, _SHAPE)))
        weights = rows.against(filled(_GAME.players, 0), _GAME.players)
        return np.array([expert.worth_of(weights, *case) for case in cases])

    # A move that ends the game has a worth of its own, and so no features.
    fixed = worths(np.zeros(_SHAPE[1]))
    facts = np.stack([worths(one) - fixed for one in np.eye(_SHAPE[1])], axis=1)
    features = np.einsum("ij,ik->ijk", leanings, facts).reshape(len(cases), -1)
    return features.T @ features, features.T @ np.array(gains)


def fit(rounds: int, examples: int, workers: int, habits: bool) -> dict[str, list[list[float]]]:
    weights, width = np.zeros(_SHAPE), _SHAPE[1]
    if habits:
        weights[0] = np.concatenate([rows[0] for rows in _STORED.values()])
    kept = weights.flatten()
    free = slice(width, None) if habits else slice(width)
    ridge = (_LEANINGS_RIDGE if habits else _RIDGE) * np.eye(weights.size)
    memory = _LEANINGS_MEMORY if habits else _MEMORY
    left, right = np.zeros_like(ridge), np.zeros(weights.size)
    with WorkerPool(workers) as pool:
        for number in range(rounds):
            practise = partial(_practise, weights, examples=examples // _PARTS, habits=habits)
            parts = list(pool.map(practise, range(number * _PARTS, (number + 1) * _PARTS)))
            left = memory * left + sum(part[0] for part in parts)
            right = memory * right + sum(part[1] for part in parts)
            fitted = np.linalg.solve((left + ridge)[free, free], (right - left @ kept)[free])
            weights.flat[free] = fitted.round(1)
            print(f"Round {number + 1} of {rounds}", flush=True)
    return _grouped(weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("scripts/fit-expert", description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--examples", type=int, default=200_000, help="in each round")
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--habits", action="store_true", help="against players of all habits")
    given = parser.parse_args()
    if min(given.rounds, given.workers, given.examples // _PARTS) < 1:
        parser.error(f"it needs a round, a worker and {_PARTS} examples at least")
    outputs = Outputs()
    outputs.add(given.output, Kind(rb'\A\{\s*"tongue":'))
    fitted = fit(given.rounds, given.examples, given.workers, given.habits)
    lines = ",\n".join(f' "{name}": {json.dumps(rows)}' for name, rows in fitted.items())
    lines = lines.replace("], [", "],\n   [")
    outputs.write([(given.output, f"{{\n{lines}\n}}\n".encode())])
