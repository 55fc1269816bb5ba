# Compiled by mypyc.
"""Counts what every game has, as bots play: turns, choices, leads, endings, wins and cards."""

from typing import final

from mypy_extensions import i64

from pawlour.bots.match import Watcher
from pawlour.engine import gauge as counts
from pawlour.engine.board import Board
from pawlour.engine.gauge import MOST_KINDS, TENTHS, Gauge, parts_won
from pawlour.engine.ints import empty, filled, has, size_of
from pawlour.engine.log import MAX_SEATS


@final
class Meter(Watcher):
    def __init__(self, gauge: Gauge) -> None:
        self.turns: i64 = 0  # In the latest game.
        self._gauge = gauge
        self._first_seat: i64 = 0
        self._had_choice = False
        self._last_sole_leader: i64 = 0  # As a set.
        self._leaders = empty(256)  # At the deal, and after each turn.
        self._kinds_dealt = filled(MAX_SEATS, 0)
        self._legal = empty(64)

    def take_counts(self) -> list[int]:
        """All that was counted since the last call."""
        taken = self._gauge.counts.to_list()
        self._gauge.counts = filled(len(taken), 0)
        return taken

    def dealt(self, board: Board, number: i64, first_seat: i64) -> None:
        self.turns = 0
        self._first_seat = first_seat
        self._last_sole_leader = 0
        self._leaders.clear()
        self._note_leaders(board)
        for seat in range(board.players):
            self._kinds_dealt.put(seat, self._gauge.kinds_dealt(board, seat))
        self._gauge.dealt(board)

    def moving(self, board: Board, seat: i64, move: i64) -> None:
        if not self._had_choice:
            board.list_moves(seat, self._legal)
            choices: i64 = 0
            for index in range(self._legal.size):
                if not self._gauge.does_nothing(self._legal.at(index)):
                    choices += 1
            self._had_choice = choices > 1
        self._gauge.moving(board, seat, move)

    def moved(self, board: Board, seat: i64, move: i64) -> None:
        if self._gauge.moved(board, seat, move) or board.ending:
            self.turns += 1
            self._gauge.count_if(counts.NO_CHOICE, not self._had_choice)
            self._had_choice = False
            self._note_leaders(board)

    def _note_leaders(self, board: Board) -> None:
        leaders = board.leaders()
        self._leaders.push(leaders)
        if size_of(leaders) == 1 and leaders != self._last_sole_leader:
            self._gauge.count_if(counts.LEAD_CHANGES, self._last_sole_leader != 0)
            self._last_sole_leader = leaders

    def ended(self, board: Board) -> None:
        gauge, winners = self._gauge, board.leaders()
        gauge.count(counts.GAMES)
        gauge.count(counts.TURNS, self.turns)
        gauge.count(counts.ENDINGS + board.ending - 1)
        gauge.count_if(counts.TIES, size_of(winners) > 1)
        for tenth in range(i64(1), i64(TENTHS)):
            leaders = self._leaders.at(self.turns * tenth // TENTHS)
            gauge.count_if(counts.WINNER_BEHIND + tenth, leaders & winners == 0)
        for seat in range(board.players):
            self._credit(board, seat)
        gauge.ended(board)

    def _credit(self, board: Board, seat: i64) -> None:
        gauge, won = self._gauge, parts_won(board, seat)
        place = (seat + board.players - self._first_seat) % board.players
        gauge.count(counts.SEAT_WINS + seat, won)
        gauge.count(counts.BOT_WINS + place, won)
        for kind in range(i64(MOST_KINDS)):
            gauge.count(counts.STUCK + kind, gauge.held(board, seat, kind))
            if has(self._kinds_dealt.at(seat), kind):
                gauge.count(counts.DEALT + MAX_SEATS * kind + seat)
                gauge.count(counts.DEALT_WINS + MAX_SEATS * kind + seat, won)
