"""Thousands of games stepped in one call. It needs only NumPy."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import ArrayLike, NDArray

from pawlour.bots.levels import BuiltInBot
from pawlour.bots.lineups import entrant_for
from pawlour.engine.arguments import whole_number
from pawlour.engine.chance import Rng
from pawlour.engine.errors import IllegalMove, PawlourError
from pawlour.engine.ints import empty
from pawlour.engine.state import State
from pawlour.envs.episodes import Episode, Episodes
from pawlour.envs.task import GameOrName, Task, seed_number, shares

MOST_TABLES = 1_000_000
_BOTS_STREAM = -1


class BatchStep(NamedTuple):
    """A row for each table. Each call fills the same arrays again."""

    observations: NDArray[np.uint8]  # Of the seat to move.
    masks: NDArray[np.bool_]
    seats: NDArray[np.uint8]
    rewards: NDArray[np.float32]  # For each seat, of the game that the last move ended.
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    """`size` tables of one game. A table whose game ends is dealt a new one in the same step.

    `settings` are those of `gym_env` but for `render_mode`. With no `opponents`, every seat is the
    caller's.
    """

    def __init__(self, game: GameOrName, size: int, **settings: Any) -> None:
        self._set_up(Task(game, **settings), whole_number("size", size, MOST_TABLES))
        self._bots_rng: Rng | None = None

    def __getstate__(self) -> tuple[Task, list[Episode], Rng | None]:
        """The arrays are views of compiled buffers, and the next call fills them anew."""
        return self._task, self._episodes.each, self._bots_rng

    def __setstate__(self, state: tuple[Task, list[Episode], Rng | None]) -> None:
        task, each, bots_rng = state
        self._set_up(task, len(each))
        self._episodes.each, self._bots_rng = each, bots_rng
        self._step.seats[:] = [episode.seat for episode in each]

    def _set_up(self, task: Task, size: int) -> None:
        self._task = task
        self.game = task.game
        self.layout = task.layout
        self.size = size
        self._episodes = episodes = Episodes(task, size)
        players = self.game.players
        self._winners = np.frombuffer(episodes.winners, np.uint8)
        self._shares = np.array([shares(each, players) for each in range(2**players)], np.float32)
        self._step = BatchStep(
            observations=np.frombuffer(episodes.observations, np.uint8).reshape(self.size, -1),
            masks=np.frombuffer(episodes.masks, np.bool_).reshape(self.size, -1),
            seats=np.frombuffer(episodes.seats, np.uint8),
            rewards=np.zeros((self.size, players), np.float32),
            terminated=np.frombuffer(episodes.terminated, np.bool_),
            truncated=np.frombuffer(episodes.truncated, np.bool_),
        )

    def reset(self, seed: int | None = None) -> BatchStep:
        """Deal at every table. With no seed, the last seed's streams go on."""
        if seed is not None or self._bots_rng is None:
            seed = seed_number(seed)
            self._bots_rng = Rng(seed, _BOTS_STREAM)
            for table, episode in enumerate(self._episodes.each):
                episode.seed(seed, table)
        return self._after(self._episodes.reset)

    def step(self, actions: ArrayLike) -> BatchStep:
        """Make one move at each table. If any is illegal, none is made."""
        return self._after(self._episodes.step, self._checked(np.asarray(actions)))

    def bot_actions(self, bot: str = "random", iterations: int | None = None) -> NDArray[np.int64]:
        """What a built-in bot would play at each table, as a new array."""
        chooser = BuiltInBot(bot, 0, iterations)
        moves = self._episodes.choices(entrant_for(chooser, self.game), self._started())
        return np.array(self._task.seats.actions(memoryview(moves), self._step.seats))

    def _after(self, play: Callable[..., None], *arguments: object) -> BatchStep:
        self._blank_flags()
        try:
            play(*arguments)
        except BaseException:  # A failed opponent leaves its table waiting at its own seat.
            self._bots_rng = None
            raise
        return self._filled_in()

    def _started(self) -> Rng:
        if self._bots_rng is None:
            raise PawlourError("No game is in play: call reset() first.")
        return self._bots_rng

    def _checked(self, actions: NDArray[Any]) -> "vec[i64]":
        self._started()
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            raise IllegalMove(
                f"Actions are {self.size} whole numbers, one for each table, "
                f"not {actions.dtype} of shape {actions.shape}."
            )
        numbers = actions
        if self._task.relative:
            is_action = (actions >= 0) & (actions < self._task.actions)
            turned = self._task.seats.moves(actions * is_action, self._step.seats)
            numbers = np.where(is_action, turned, -1)
        moves = vec[i64](np.ascontiguousarray(numbers, np.int64))
        table = self._episodes.first_illegal(moves)
        if table >= 0:
            episode = self._episodes.each[table]
            state = State(self.game, episode.board.copy(), empty(0), ())
            raise self._task.refuse(state, episode.seat, int(actions[table]), f"Table {table}: ")
        return moves

    def _blank_flags(self) -> None:
        for flags in (self._step.masks, self._step.terminated, self._step.truncated):
            flags.fill(False)

    def _filled_in(self) -> BatchStep:
        self._shares.take(self._winners, axis=0, out=self._step.rewards, mode="clip")
        self._task.seats.turn(self._step.observations, self._step.masks, self._step.seats)
        return self._step
