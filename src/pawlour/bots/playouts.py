# Compiled by mypyc.
"""Games played out in a bot's head, from guesses at what it cannot see."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import LONGEST_PLAYOUT, Beliefs, Board, RulesOfThumb
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, empty

NO_MOVE: Final = -1


@final
class Playouts:
    """Moves tried on one guess meet the same cards and the same luck, so they compare fairly."""

    def __init__(
        self, beliefs: Beliefs, thumb: RulesOfThumb, seen: Board, viewer: i64, rng: Rng
    ) -> None:
        self.count: i64 = 0
        self.moves_made: i64 = 0
        self._thumb = thumb
        self._viewer = viewer
        self._rng = rng
        self._guesser = beliefs.guesser(seen, viewer, rng)
        self._guess = seen
        self._spare = seen.copy()
        self._scratch = empty(64)
        self._chance = Rng()
        self._choices = Rng()
        self._chance_word: i64 = 0
        self._choices_word: i64 = 0

    def guess_again(self) -> None:
        """Deal the unseen cards afresh. This comes before the first playout."""
        self._guess = self._guesser.guess(self._rng)
        self.roll_again()

    def roll_again(self) -> None:
        """Keep the deal, but change the luck."""
        self._chance_word = self._rng.word()
        self._choices_word = self._rng.word()

    def after(self, move: i64) -> Board:
        """How the game ends if the viewer makes this move, or NO_MOVE. The board is reused."""
        board = self._spare = self._guess.copy_over(self._spare)
        self._chance.restart(self._chance_word)
        self._choices.restart(self._choices_word)
        board.chance = self._chance
        if move != NO_MOVE:
            board.apply(self._viewer, move)
            self.moves_made += 1
        self.moves_made += self._thumb.play_out(board, self._viewer, self._scratch, self._choices)
        self.count += 1
        return board


@final
class NoThumb(RulesOfThumb):
    """Plays any game at random: the yardstick by which engines and searches are compared."""

    def medium(self, board: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return rng.pick(moves)

    def play_out(self, board: Board, searcher: i64, moves: IntList, rng: Rng) -> i64:
        board.stop_remembering()
        for played in range(i64(LONGEST_PLAYOUT)):
            if board.ending:
                return played
            seat = board.any_actor(rng)
            board.apply(seat, board.random_move(seat, moves, rng))
        return LONGEST_PLAYOUT
