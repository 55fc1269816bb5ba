"""A game with its player count and options settled. It turns boards into text and JSON."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from pawlour.engine.arguments import integer
from pawlour.engine.board import Board
from pawlour.engine.errors import BadOptions, BadPosition, IllegalMove, PawlourError, quoted
from pawlour.engine.event_log import ENDED, kind_of, seat_of
from pawlour.engine.events import Json
from pawlour.engine.ints import empty, has, members_of
from pawlour.engine.options import plain_value
from pawlour.engine.parts.wording import Wording
from pawlour.engine.positions import require
from pawlour.engine.spec import AnySpec, Timing
from pawlour.i18n import _

_LONGEST_MOVE = 100


class Ruleset:
    def __init__(
        self,
        spec: AnySpec,
        players: int,
        options: Mapping[str, Any],
        variant_name: str | None = None,
    ) -> None:
        self.spec = spec
        self.name = spec.name
        self.variant_name = variant_name
        self.players = _checked_players(spec, plain_value(players))
        self._given = spec.options.tidy(options)
        self.options = self._fitted(self._given)
        if not self.options.help:
            self._given.pop("help", None)
        self._blank: Board = spec.blank_board(self.options, self.players)
        self.move_texts = spec.move_texts(self.options, self.players)
        self.move_codes = {text: code for code, text in enumerate(self.move_texts)}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.spec, self.players, self._given, self.variant_name)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self._given.items())
        return f"pawlour.load({self.name!r}, players={self.players}{options})"

    @property
    def changed_options(self) -> Json:
        """The options that were given, in their proper spelling."""
        return dict(self._given)

    @property
    def help(self) -> tuple[int, ...]:
        """Each seat's steps of help."""
        return self.options.help or (0,) * self.players

    def with_help(self, steps: Sequence[int] = ()) -> Self:
        """The same rules with other help, or with none."""
        if tuple(steps) == self.options.help:
            return self
        options = {**self._given, "help": steps}
        return type(self)(self.spec, self.players, options, self.variant_name)

    def moved_on(self, seats: int) -> Self:
        """For when every player has moved so many seats on, and taken their help along."""
        steps, cut = self.options.help, -seats % self.players
        return self.with_help(steps[cut:] + steps[:cut])

    @property
    def head_starts_ms(self) -> list[int]:
        """What each seat's help takes off its reaction in a race."""
        part = self.spec.help
        return [part.head_start_ms(self.options, n) if part and n else 0 for n in self.help]

    def _fitted(self, given: Mapping[str, Any]) -> Any:
        options = self.spec.options.parse(given).fitted(self.players)
        if not options.help:
            return options
        most = self.spec.help.most(options, self.players) if self.spec.help else 0
        _check_help(options.help, self.players, most)
        return options if any(options.help) else options.model_copy(update={"help": ()})

    @cached_property
    def wording(self) -> Wording:
        return self.spec.wording(self.options, self.players)

    def blank_board(self) -> Board:
        return self._blank.copy()

    def timing(self, view: Json) -> Timing:
        return self.spec.timing(self.options, view)

    def end_reason(self, end_code: int) -> str | None:
        return self.spec.end_reasons[end_code - 1] if end_code else None

    def write_position(self, board: Board) -> Json:
        return {
            "game": self.name,
            "options": self.changed_options,
            **self.spec.write_position(board),
            "over": board.end_code != 0,
        }

    def write_view(self, seen: Board, seat: int | None) -> Json:
        over = seen.end_code != 0
        return {
            "game": self.name,
            "seat": seat,
            "players": self.players,
            "turn": seen.turn,
            "actors": [] if over else members_of(seen.actors()),
            "scores": [seen.score(each) for each in range(self.players)],
            "over": over,
            "winners": members_of(seen.leaders()) if over else [],
            "end_reason": self.end_reason(seen.end_code) if over else None,
            **self.spec.write_view(seen, seat),
        }

    def drawing(self, views: list[Json]) -> str | None:
        return self.spec.draw(views) if self.spec.draw else None

    def describe(self, event: tuple[int, ...]) -> Json:
        head, *numbers = event
        if (kind := kind_of(head)) == ENDED:
            reason, winners = self.end_reason(numbers[0]), members_of(numbers[1])
            return {"type": "ended", "reason": reason, "winners": winners}
        return self.spec.describe(self.options, kind, seat_of(head), numbers)

    def no_such_seat(self, seat: object) -> PawlourError:
        message = _("There is no seat {seat}: seats are 0 to {last}.")
        return PawlourError(message.format(seat=quoted(seat), last=self.players - 1))

    def illegal(self, board: Board, seat: Any, move: object) -> IllegalMove:
        """The error for a refused move, worked out from what the seat may see."""
        if integer(seat) not in range(self.players):
            return IllegalMove(str(self.no_such_seat(seat)))
        if board.end_code:
            return IllegalMove(_("The game is over."))
        seat = int(seat)
        seen = board.seen_by(seat)
        if not has(board.actors(), seat):
            view = self.write_view(seen, seat)
            if view["turn"] == seat or self.timing(view).kind == "race":
                return IllegalMove(_("You have had your go. Wait for the others."))
            return IllegalMove(_("It is not your turn."))
        if not isinstance(move, str) or not move.split() or len(move) > _LONGEST_MOVE:
            message = _("{move} is not a move. A move is text, such as {example}.")
            moves = empty(32)
            seen.list_moves(seat, moves)
            example = repr(self.move_texts[moves.at(0)])
            return IllegalMove(message.format(move=quoted(move), example=example))
        return IllegalMove(self.spec.refusal(seen, seat, move.lower().split()))

    def read_position(self, position: Mapping[str, Any], *, check_rules: bool = True) -> Board:
        """Its structure is always checked."""
        if not isinstance(position, Mapping):
            raise BadPosition(f"A position is a JSON object, not {quoted(position)}.")
        rest = dict(position)
        name = rest.pop("game", None)
        require(name == self.name, f"'game' is {quoted(name)}, not {self.name!r}")
        self._check_options(rest.pop("options", self._given))
        board = self.blank_board()
        self.spec.read_position(rest, board, check_rules)
        return board

    def _check_options(self, stated: object) -> None:
        if not isinstance(stated, Mapping):
            raise BadPosition("In the position, 'options' is not a JSON object.")
        if stated == self._given:
            return
        try:
            theirs = self._fitted(stated)
        except BadOptions as error:
            raise BadPosition(f"In the position, 'options' are wrong. {error}") from None
        wrong = [
            f"{name} is {getattr(theirs, name)!r} but the game's is {ours!r}"
            for name, ours in self.options
            if getattr(theirs, name) != ours
        ]
        require(not wrong, "the options differ: " + "; ".join(wrong))


def _check_help(steps: Sequence[int], players: int, most: int) -> None:
    if len(steps) != players:
        message = _("The option help needs one number for each seat: {players}, not {given}.")
        raise BadOptions(message.format(players=players, given=len(steps)), "help", "players")
    if max(steps) > most:
        message = _("With these rules a seat's help is 0 to {most} steps, not {steps}.")
        raise BadOptions(message.format(most=most, steps=quoted(max(steps))), "help")


def _checked_players(spec: AnySpec, players: object) -> int:
    if type(players) is not int or not spec.min_players <= players <= spec.max_players:
        message = _("{title} is for {fewest} to {most} players, not {players}.").format(
            title=spec.title,
            fewest=spec.min_players,
            most=spec.max_players,
            players=quoted(players),
        )
        raise BadOptions(message, "players")
    return players
