# Compiled by mypyc.
"""The environments' inner loop: games with one seat to move at a time, alone or by the thousand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pawlour.bots.simulator import Entrant
from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.errors import BadOptions
from pawlour.engine.ints import IntList, empty, filled, has, lowest
from pawlour.engine.parts.encoding import Encoding, History, RowWriter
from pawlour.engine.state import State

if TYPE_CHECKING:
    from pawlour.envs.task import Task

_ANYONE: Final = -1
_OPPONENTS_STREAMS: Final = -2  # Downwards from here, one for each table.
_MOST_IDLE_GAMES: Final = 10_000
_ROWS_A_SHEET: Final = 32  # Few enough to stay in the processor's cache until they are copied.


@final
class Episode:
    """One table's games, one after another. Like a board, it trusts its caller.

    Unless it `is_watched`, it keeps only what its observations need. It stops only where a learner
    has to move: at `learner`'s seat if the task has opponents, and else at any.
    """

    def __init__(self, task: Task, is_watched: bool) -> None:
        self._task = task
        self._encoding: Encoding = task.encoding
        self._max_moves: i64 = task.max_moves or -1
        self._speeds: IntList = task.speeds
        self._is_watched = is_watched or task.has_user_bots
        self._skips_forced: bool = task.skip_forced
        self._moves_itself: bool = task.skip_forced or bool(task.opponents)
        self._opponents = Rng()
        self.learner: i64 = _ANYONE
        self._deals = Rng()
        self._races = Rng()
        self._history = History(task.history)
        self.board: Board = self._encoding.blank.copy()
        self.log = empty(16)
        self.last_move_began: i64 = 0  # In the log.
        self._unread: i64 = 0
        self.moves: i64 = 0
        self.seat: i64 = 0
        self.legal = empty(16)
        self.terminated = False
        self.truncated = False

    def __reduce__(self) -> tuple[Any, ...]:
        this: Any = self
        return Episode, (self._task, self._is_watched), this.__getstate__()

    def seed(self, seed: int, table: int) -> None:
        """Table 0 deals as `game.new(seed)` does. A race never shifts a deal."""
        self._deals = Rng(seed, 2 * table)
        self._races = Rng(seed, 2 * table + 1)
        self._opponents = Rng(seed, _OPPONENTS_STREAMS - table)

    def deal(self) -> None:
        """A game that ends before a learner can move, as with very large hands, is dealt again."""
        for _game in range(_MOST_IDLE_GAMES):
            self._take(self._encoding.blank.copy_over(self.board))
            self.board.deal()
            self._catch_up()
            self._play_on()
            if not (self.terminated or self.truncated):
                return
        raise BadOptions(f"{_MOST_IDLE_GAMES:,} games in a row ended before a learner could move.")

    def start_from(self, board: Board) -> None:
        self._take(board)
        self._catch_up()
        self._play_on()

    def play(self, move: i64) -> None:
        self.last_move_began = self.log.size
        self._apply(move)
        if self._moves_itself:
            self._play_on()

    def _apply(self, move: i64) -> None:
        self._unread = self.log.size
        self.board.apply(self.seat, move)
        self.moves += 1
        self._catch_up()

    def _play_on(self) -> None:
        while self.legal.size:
            is_learners = self.learner in (_ANYONE, self.seat)
            if is_learners and not (self._skips_forced and self.legal.size == 1):
                return
            self._apply(self.legal.at(0) if is_learners else self._opponents_move())

    def _opponents_move(self) -> i64:
        entrants: list[Entrant] = self._task.entrants
        entrant = entrants[(self.seat - self.learner - 1) % self.board.players]
        return self.move_of(entrant, self._opponents)

    def move_of(self, entrant: Entrant, rng: Rng) -> i64:
        """What it would play for the seat to move. A user's bot needs a watched game."""
        player, user_bot = entrant.player, entrant.user_bot
        if user_bot is not None:
            state = State(self._task.game, self.board, self.log, ())
            move: i64 = user_bot.choose(state, self.seat, rng)
            return move
        if player is None or entrant.plays_blind or self.legal.size == 1:
            return rng.pick(self.legal)
        return player.choose(self.board.seen_by(self.seat), self.seat, self.legal.copy(), rng)

    def winners(self) -> i64:
        if not self.board.end_code:
            return 0
        return self.board.leaders()

    def write(self, seat: i64, row: RowWriter) -> None:
        self._encoding.row(self.board, self._history, seat, row)

    def mark_legal(self, masks: bytearray, start: i64) -> None:
        legal = self.legal
        for index in range(legal.size):
            masks[int(start + legal.at(index))] = 1

    def _take(self, board: Board) -> None:
        self.board = board
        board.chance = self._deals
        board.log = self.log
        if not self._is_watched and not self._encoding.reads_knowledge and self.learner == _ANYONE:
            board.stop_remembering()
        self.log.clear()
        self._history.clear()
        self.last_move_began = self._unread = self.moves = 0

    def _catch_up(self) -> None:
        board, encoding = self.board, self._encoding
        encoding.read_log(self.log, self._unread, self._history)
        if not self._is_watched:
            self.log.clear()
        over = board.end_code != 0 or self.moves == self._max_moves
        self.terminated = board.end_code != 0 and board.end_code != encoding.cut_off
        self.truncated = over and not self.terminated
        if over:
            self.legal.clear()
        else:
            actors = board.actors()
            self.seat = self._quickest(actors) if actors & (actors - 1) else lowest(actors)
            board.list_moves(self.seat, self.legal)

    def _quickest(self, racers: i64) -> i64:
        """Reaction times are exponential, so each racer is next in proportion to its speed."""
        total: i64 = 0
        for seat in range(self._speeds.size):
            if has(racers, seat):
                total += self._speeds.at(seat)
        ticket = self._races.below(total)
        while ticket >= self._speeds.at(lowest(racers)):
            ticket -= self._speeds.at(lowest(racers))
            racers &= racers - 1
        return lowest(racers)


@final
class Episodes:
    """Many tables, and a byte or a row of bytes about each. The caller blanks the flags."""

    def __init__(self, task: Task, size: int) -> None:
        self.each = [Episode(task, False) for _table in range(size)]
        for table in range(size if task.opponents else 0):
            self.each[table].learner = table % task.game.players if task.seat is None else task.seat
        if not task.has_user_bots:  # Each move's events are read at once, so one log serves all.
            for episode in self.each:
                episode.log = self.each[0].log
        self._actions: i64 = task.actions
        self._sheet: Final = RowWriter()
        self._chosen: Final = filled(size, 0)
        self._row_size: int = task.layout.size
        self.observations = bytearray(size * self._row_size)
        self._rows = memoryview(self.observations)  # A bytearray would copy each sheet twice.
        self.masks: Final = bytearray(size * task.actions)
        self.seats: Final = bytearray(size)
        self.winners: Final = bytearray(size)
        self.terminated = bytearray(size)
        self.truncated = bytearray(size)

    def reset(self) -> None:
        for table in range(i64(len(self.each))):
            self.each[table].deal()
            self._show(table, self.each[table], 0)

    def first_illegal(self, actions: vec[i64]) -> i64:
        for table in range(len(actions)):
            if self.each[table].legal.find(actions[table]) < 0:
                return table
        return -1

    def step(self, actions: vec[i64]) -> None:
        """Make a move at each table, deal again where it ends the game, and observe them all."""
        for table in range(len(actions)):
            episode = self.each[table]
            episode.play(actions[table])
            winners = episode.winners()
            if episode.terminated or episode.truncated:
                ended = self.terminated if episode.terminated else self.truncated
                ended[int(table)] = 1
                episode.deal()
            self._show(table, episode, winners)

    def choices(self, entrant: Entrant, rng: Rng) -> vec[i64]:
        """What a bot would play at each table."""
        for table in range(self._chosen.size):
            episode = self.each[table]
            if entrant.plays_blind:
                self._chosen.put(table, rng.pick(episode.legal))
            else:
                self._chosen.put(table, episode.move_of(entrant, rng))
        return self._chosen.items

    def _show(self, table: i64, episode: Episode, winners: i64) -> None:
        episode.write(episode.seat, self._sheet)
        episode.mark_legal(self.masks, table * self._actions)
        self.seats[int(table)] = int(episode.seat)
        self.winners[int(table)] = int(winners)
        if (table + 1) % _ROWS_A_SHEET == 0 or table + 1 == self._chosen.size:
            rows, end = self._sheet.take(), int(table + 1) * self._row_size
            self._rows[end - len(rows) : end] = rows
