# Compiled by mypyc.
"""How Cats Back Home is played without search."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, empty, filled
from pawlour.engine.parts.bots import LONGEST_PLAYOUT, Policy
from pawlour.engine.parts.value_net import ValueNet
from pawlour.games.cats_back_home.bots import child_model, planner
from pawlour.games.cats_back_home.bots import first_prototype_planner as first_planning
from pawlour.games.cats_back_home.bots.features import describe_table, describe_turn
from pawlour.games.cats_back_home.bots.habits import plans_this_turn, play_unplanned
from pawlour.games.cats_back_home.bots.turn_plans import likely_turns
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.first_prototype.board import CatsBoard
from pawlour.games.cats_back_home.rules.pieces import MOST_PLAYERS

_POINTS_A_CATS_MOVE: Final = 15  # What a move of the first prototype costs to plan.
_ALL_MEDIUM: Final = filled(MOST_PLAYERS, 0)


@final
class HomePolicy(Policy):
    def __init__(self, value_net: ValueNet, habits: IntList = _ALL_MEDIUM) -> None:
        self._value_net = value_net
        self._habits = habits

    def easy(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return child_model.move(board, moves, rng)

    def medium(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        if moves.size == 1:
            return moves.at(0)
        if isinstance(board, HomeBoard):
            return planner.Planner(board, planner.MEDIUM_EFFORT).move()
        assert isinstance(board, CatsBoard)
        return first_planning.planned_move(board, seat, moves)

    def facing(self, habits: IntList) -> Policy:
        return HomePolicy(self._value_net, habits) if habits.size else self

    def plans(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> list[IntList]:
        if isinstance(board, HomeBoard):
            return likely_turns(board, empty(0), rng)
        return super().plans(board, seat, moves, rng)

    def plans_with(self, board: Board, move: i64, rng: Rng) -> list[IntList]:
        if isinstance(board, HomeBoard) and move != codes.END:
            return likely_turns(board, filled(1, move), rng)
        return super().plans_with(board, move, rng)

    def value_net(self, board: Board) -> ValueNet | None:
        """Where the map is never cleared, cards run out, and `medium` does better than the net."""
        return self._value_net if isinstance(board, HomeBoard) and board.setup.recycles else None

    def net_reads_hands(self) -> bool:
        return False

    def describe_table(self, guess: Board, seat: i64, features: IntList) -> None:
        assert isinstance(guess, HomeBoard)
        describe_table(guess, seat, features)

    def describe_plan(self, guess: Board, seat: i64, plan: IntList, features: IntList) -> None:
        assert isinstance(guess, HomeBoard)
        describe_turn(guess, seat, plan, features)

    def play_out(self, board: Board, searcher: i64, moves: IntList, rng: Rng) -> i64:
        if not isinstance(board, HomeBoard):
            return _POINTS_A_CATS_MOVE * super().play_out(board, searcher, moves, rng)
        plans, played = planner.Planner(board, planner.PLAYOUT_EFFORT), i64(0)
        luck = rng.word()
        while not board.end_code and played < LONGEST_PLAYOUT:
            habits = self._habits.at(board.turn)
            if not board.legal_choices():
                board.apply(board.turn, codes.END)
                played += 1
            elif plans_this_turn(board, habits, luck, rng):
                played += plans.play()
            else:
                played += play_unplanned(board, habits, moves, rng)
        return played + plans.points

    def work_a_thought(self) -> i64:
        return 2_400_000
