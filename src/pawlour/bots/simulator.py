# Compiled by mypyc.
"""The loop in which bots play whole games. Unless a user_bot plays, it makes no text or events."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from pawlour.bots.players import MEDIUM, RANDOM, BotPlayer, PolicyPlayer
from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, bit, empty, filled, has, int_list, lowest, size_of
from pawlour.engine.parts.counters import WHOLE_WIN
from pawlour.engine.state import State

if TYPE_CHECKING:
    from pawlour.bots.user_bots import UserBot
    from pawlour.engine.game import Game

# Each game has its own streams of the seed: the deal's, and one that seeds bots and races.
_STREAMS_A_GAME: Final = 2
_RACE_STREAM: Final = 1
_TIE_BREAKS: Final = 1 << 20


def chance_of_game(seed: int, number: int) -> Rng:
    """With `game.new_with`, this deals and rolls as that game of a match did."""
    return Rng(seed, number * _STREAMS_A_GAME)


@mypyc_attr(allow_interpreted_subclasses=True)
class Watcher:
    """Is shown the true board all through each game, and leaves it as it is."""

    def dealt(self, board: Board, number: i64, first_seat: i64) -> None:
        """Game `number` begins. The first entrant has `first_seat`, and the others follow."""

    def moving(self, board: Board, seat: i64, move: i64) -> None:
        """The move is about to be made."""

    def moved(self, board: Board, seat: i64, move: i64) -> None:
        """The move has been made."""

    def ended(self, board: Board) -> None:
        """The game is over."""


@final
class Entrant:
    """One of those who play: a player, or else a user's own bot."""

    def __init__(
        self, player: BotPlayer | None, head_start_ms: i64 = 0, user_bot: UserBot | None = None
    ) -> None:
        self.player = player
        self.head_start_ms = head_start_ms
        self.user_bot = user_bot
        self.plays_blind = isinstance(player, PolicyPlayer) and player.level == RANDOM
        self.never_guesses = isinstance(player, PolicyPlayer) and player.level <= MEDIUM
        self.rng = Rng()


@final
class Simulator:
    """Numbered games, each of which depends only on the seed and its number.

    Entrants move one seat on with each game, if `rotate`. `wins` is in their order, and so is the
    game's help, which they take along.
    """

    def __init__(
        self,
        game: Game,
        entrants: list[Entrant],
        seed: int,
        watcher: Watcher | None = None,
        rotate: bool = True,
    ) -> None:
        self.wins = filled(len(entrants), 0)  # In parts of WHOLE_WIN.
        self.moves: i64 = 0
        self._games: list[Game] = [game.moved_on(seats) for seats in range(len(entrants))]
        self._blanks: list[Board] = [each.blank_board() for each in self._games]
        self._spares: list[Board] = [blank.copy() for blank in self._blanks]
        self._head_starts_ms = int_list(game.head_starts_ms)
        self._entrants = entrants
        self._seed = seed
        self._watcher = watcher
        self._rotate = rotate
        self._has_guests = any(entrant.user_bot is not None for entrant in entrants)
        self._all_blind = all(entrant.plays_blind for entrant in entrants)
        self._none_guesses = all(entrant.never_guesses for entrant in entrants)
        self._state: State | None = None
        self._first_seat: i64 = 0
        self._legal = empty(64)
        self._race_times = filled(len(entrants), 0)
        self._race_rng = Rng()

    def play(self, first: i64, games: i64) -> None:
        """Play so many games, numbered from `first`."""
        for number in range(first, first + games):
            seat = self._first_seat_in(number)
            if self._watcher is None and not self._has_guests:  # Then nobody keeps the board.
                self._deal_and_play(self._blanks[seat].copy_over(self._spares[seat]), number)
            else:
                self.play_game(number)

    def play_game(self, number: i64) -> Board:
        """Play one game, and return its last board."""
        return self._deal_and_play(self._blanks[self._first_seat_in(number)].copy(), number)

    def _deal_and_play(self, board: Board, number: i64) -> Board:
        self._prepare(board, number)
        board.deal()
        watcher = self._watcher
        if watcher is not None:
            watcher.dealt(board, number, self._first_seat)
        self._play_to_the_end(board)
        if watcher is not None:
            watcher.ended(board)
        winners = board.leaders()
        for seat in range(board.players):
            if has(winners, seat):
                self.wins.add(self._place_of(seat), WHOLE_WIN // size_of(winners))
        return board

    def play_on(self, start: Board, number: i64) -> Board:
        """Finish a copy of a game in progress, seated as game `number`, unwatched and uncounted."""
        board = start.copy()
        watcher, moves = self._watcher, self.moves
        self._watcher = None
        self._prepare(board, number)
        self._play_to_the_end(board)
        self._watcher, self.moves = watcher, moves
        return board

    def _prepare(self, board: Board, number: i64) -> None:
        streams = number * _STREAMS_A_GAME
        board.chance = chance_of_game(self._seed, number)
        self._race_rng = Rng(self._seed, streams + _RACE_STREAM)
        self._first_seat = self._first_seat_in(number)
        for seat in range(board.players):
            self._entrant_at(seat).rng.restart(self._race_rng.word())
        if self._all_blind and self._watcher is None:
            board.stop_remembering()
        elif self._none_guesses and self._watcher is None:
            board.stop_noting()
        if self._has_guests:
            self._state = State(self._games[self._first_seat], board, empty(256), ())

    def _first_seat_in(self, number: i64) -> i64:
        return number % self.wins.size if self._rotate else 0

    def _place_of(self, seat: i64) -> i64:
        place = seat - self._first_seat
        return place if place >= 0 else place + self.wins.size

    def _entrant_at(self, seat: i64) -> Entrant:
        return self._entrants[self._place_of(seat)]

    def _play_to_the_end(self, board: Board) -> None:
        at_random = self._all_blind and self._watcher is None
        rngs = [self._entrant_at(seat).rng for seat in range(board.players)]
        legal = self._legal
        while not board.end_code:
            actors = board.actors()
            if actors & (actors - 1):
                self._race(board, actors)
            elif at_random:
                board.move_at_random(legal, rngs[lowest(actors)])
                self.moves += 1
            else:
                self._move(board, lowest(actors))

    def _race(self, board: Board, racers: i64) -> None:
        """The racers move, quickest first, until the rules call on anyone else."""
        for seat in range(board.players):
            if has(racers, seat):
                time = self._reaction_ms(board, seat) - self._entrant_at(seat).head_start_ms
                time -= self._head_starts_ms.at(self._place_of(seat))
                self._race_times.put(seat, time * _TIE_BREAKS + self._race_rng.below(_TIE_BREAKS))
        while not board.end_code and board.actors() == racers:
            seat = _quickest(self._race_times, racers)
            racers ^= bit(seat)
            self._move(board, seat)

    def _reaction_ms(self, board: Board, seat: i64) -> i64:
        entrant = self._entrant_at(seat)
        player, user_bot, state = entrant.player, entrant.user_bot, self._state
        if player is not None:
            return player.reaction_ms(board.seen_by(seat), seat, entrant.rng)
        assert user_bot is not None and state is not None
        time: i64 = user_bot.reaction_ms(state.observe(seat), entrant.rng)
        return time

    def _move(self, board: Board, seat: i64) -> None:
        move = self._choose(board, seat)
        self.moves += 1
        watcher = self._watcher
        if watcher is None:
            board.apply(seat, move)
        else:
            watcher.moving(board, seat, move)
            board.apply(seat, move)
            watcher.moved(board, seat, move)

    def _choose(self, board: Board, seat: i64) -> i64:
        entrant = self._entrant_at(seat)
        if entrant.plays_blind:
            return board.random_move(seat, self._legal, entrant.rng)
        player = entrant.player
        if player is None:
            return self._ask_guest(entrant, seat)
        board.list_moves(seat, self._legal)
        if self._legal.size == 1:
            return self._legal.at(0)
        return player.choose(board.seen_by(seat), seat, self._legal, entrant.rng)

    def _ask_guest(self, entrant: Entrant, seat: i64) -> i64:
        user_bot, state = entrant.user_bot, self._state
        assert user_bot is not None and state is not None
        move: i64 = user_bot.choose(state, seat, entrant.rng)
        return move


def _quickest(times: IntList, racers: i64) -> i64:
    quickest = lowest(racers)
    for seat in range(quickest + 1, times.size):
        if has(racers, seat) and times.at(seat) < times.at(quickest):
            quickest = seat
    return quickest
