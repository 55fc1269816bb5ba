"""Games in which the learner's plans are played out with every hand and habit known.

A true deal is a fair guess, and costs nothing to make. The playouts' rules of thumb see only their
own cards, so what a plan is worth on it never rests on peeking.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from pawlour import Game
from pawlour.bots.plan_values import describe_plan, describe_situation
from pawlour.bots.playouts import Playouts
from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, empty
from pawlour.engine.parts.bots import Policy
from pawlour.engine.parts.opponent_model import any_table

PLANS = 5  # For each decision: the first thought, and some of the others.
_SHUFFLES = 8
_WANDERS = 0.12  # How often the learner makes any move, to meet more than its own habits bring.


@dataclass
class Examples:
    """A row for each decision. Those with fewer plans than `PLANS` are padded."""

    situations: NDArray[np.int8]
    plans: NDArray[np.int8]
    outlooks: NDArray[np.float32]
    counts: NDArray[np.int8]

    def __len__(self) -> int:
        return len(self.counts)

    def __getitem__(self, rows: slice | NDArray[np.int64]) -> "Examples":
        return Examples(*(getattr(self, field.name)[rows] for field in fields(self)))

    @staticmethod
    def joined(parts: Sequence["Examples"]) -> "Examples":
        columns = ([getattr(part, field.name) for part in parts] for field in fields(Examples))
        return Examples(*map(np.concatenate, columns))


def practise(game: Game, seed: int, decisions: int, medium_tables: float) -> Examples:
    rng, choices, features = Rng(seed), random.Random(seed), empty(256)
    situations, described, outlooks, counts = [], [], [], []
    for policy, board, seat, (first, *others) in _decisions(game, medium_tables, rng, choices):
        plans = [first, *choices.sample(others, min(len(others), PLANS - 1))]
        padding = PLANS - len(plans)
        describe_situation(policy, board, seat, first, features)
        situations.append(features.to_list())
        rows = []
        for plan in plans:
            describe_plan(policy, board, seat, plan, plan is first, features)
            rows.append(features.to_list())
        described.append(rows + rows[:1] * padding)
        outlooks.append(_mean_outlooks(policy, board, seat, plans, rng) + [0.0] * padding)
        counts.append(len(plans))
        if len(counts) == decisions:
            break
    return Examples(
        np.array(situations, np.int8),
        np.array(described, np.int8),
        np.array(outlooks, np.float32),
        np.array(counts, np.int8),
    )


def any_rivals(game: Game, learner: int, medium_tables: float, rng: Rng) -> IntList:
    """Their habits: all `medium`'s at that share of tables, and else as the expert expects."""
    all_medium = medium_tables == 1 or rng.fraction() < medium_tables
    traits = [] if all_medium else game.spec.policy.traits()
    return any_table(traits, game.players, learner, rng)


def _decisions(
    game: Game, medium_tables: float, rng: Rng, choices: random.Random
) -> Iterator[tuple[Policy, Board, int, list[IntList]]]:
    moves = empty(64)
    while True:
        board, learner = game.blank_board(), choices.randrange(game.players)
        policy = game.spec.policy.facing(any_rivals(game, learner, medium_tables, rng))
        board.chance = rng
        board.deal()
        while not board.end_code:
            seat = board.any_actor(rng)
            board.list_moves(seat, moves)
            if moves.size == 1 or seat != learner:
                board.apply(seat, policy.playout(board, seat, moves, rng))
                continue
            move = policy.expert(board, seat, moves.copy(), rng)
            plans = game.spec.policy.plans(board, seat, moves, rng)  # Made before any guess.
            if len(plans) > 1:
                yield policy, board, seat, plans
            board.apply(seat, choices.choice(plans).at(0) if choices.random() < _WANDERS else move)


def _mean_outlooks(
    policy: Policy, board: Board, seat: int, plans: list[IntList], rng: Rng
) -> list[float]:
    playouts, shuffled = Playouts(policy, board, seat, rng), board.copy()
    shuffled.stop_noting()
    means = [0.0] * len(plans)
    for _shuffle in range(_SHUFFLES):
        shuffled.reshuffle(rng)
        playouts.assume(shuffled)
        for index, plan in enumerate(plans):
            means[index] += playouts.outlook_after(plan) / _SHUFFLES
    return means
