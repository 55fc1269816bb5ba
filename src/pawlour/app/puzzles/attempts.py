"""An attempt at a puzzle is its moves so far. The page keeps them, and the app plays them anew."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field

from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.engine.json_models import Model
from pawlour.engine.parts.puzzles import Puzzles
from pawlour.engine.refusal import Refusal
from pawlour.engine.spec import AnySpec
from pawlour.engine.state import State
from pawlour.games.by_name import load_game
from pawlour.i18n import _
from pawlour.records.event_text import worded

MOST_HINTS = 999
_DAILY = re.compile(r"day-(\d{4}-\d\d-\d\d)")

Move = Annotated[str, Field(max_length=100)]


class Moves(Model):
    moves: list[Move] = Field(default=[], max_length=100)


class Attempt(Moves):
    hints: int = Field(default=0, ge=0, le=MOST_HINTS)


class Wish(Moves):
    move: Move


class Standing(BaseModel):
    view: Json
    legal: list[str]  # Empty at a dead end, and once it is solved.
    events: list[Json]  # Of the last move, each with its sentence.
    solved: bool
    next: str | None = None  # Once it is solved: the puzzle to go on to, if any is left.


class Hint(BaseModel):
    back: int  # How many moves to take back first.
    move: str
    text: str  # What that move does.


class Reason(BaseModel):
    text: str | None  # None if the move is legal.


def puzzles_of(spec: AnySpec) -> Puzzles:
    return spec.need(spec.puzzles)


def game_of(spec: AnySpec) -> Game:
    return load_game(spec.name, puzzles_of(spec).players, {})


def day_of(puzzle_id: str) -> date | None:
    with suppress(ValueError):
        if match := _DAILY.fullmatch(puzzle_id):
            return date.fromisoformat(match[1])
    return None


def no_such_puzzle() -> Refusal:
    return Refusal("not-found", _("There is no such puzzle."))


def standing(spec: AnySpec, puzzle_id: str, moves: list[str]) -> Standing:
    *earlier, state = _states(spec, puzzle_id, moves)
    return Standing(
        view=state.observe(0).view,
        legal=[move for move in state.moves(0) if move not in puzzles_of(spec).barred],
        events=_told(spec, state, earlier[-1].history_length if earlier else 0),
        solved=state.winners == [0],
    )


def hint(spec: AnySpec, puzzle_id: str, moves: list[str]) -> Hint:
    states, layout = _states(spec, puzzle_id, moves), _layout(spec, puzzle_id)
    if not states[-1].is_over:
        for back, state in enumerate(reversed(states)):
            if (code := puzzles_of(spec).best_move(layout, state.board)) is not None:
                move, before = state.game.move_texts[code], state.history_length
                state.play(0, move)
                sentence = _told(spec, state, before)[0]["text"]
                text = _("Follow the hand. {move}").format(move=sentence)
                return Hint(back=back, move=move, text=text)
    raise Refusal("not-now", _("This puzzle is solved already."))


def why_not(spec: AnySpec, puzzle_id: str, wish: Wish) -> Reason:
    return Reason(text=_refusal(spec, _states(spec, puzzle_id, wish.moves)[-1], wish.move))


def _told(spec: AnySpec, state: State, start: int) -> list[Json]:
    game = game_of(spec)
    return worded(game, state.history(start), 0, [""] * game.players, 0)


def _refusal(spec: AnySpec, state: State, move: str) -> str | None:
    if " ".join(move.lower().split()) in puzzles_of(spec).barred:
        return _("That move is no part of a puzzle.")
    return state.refusal(0, move)


def _layout(spec: AnySpec, puzzle_id: str) -> str:
    puzzles = puzzles_of(spec)
    if day := day_of(puzzle_id):
        return puzzles.daily(day)
    for chapter in puzzles.ladder():
        for puzzle in chapter.puzzles:
            if puzzle.id == puzzle_id:
                return puzzle.layout
    raise no_such_puzzle()


def _states(spec: AnySpec, puzzle_id: str, moves: list[str]) -> list[State]:
    """At the start, and after each move."""
    puzzles = puzzles_of(spec)
    position = {"game": spec.name, **puzzles.position(_layout(spec, puzzle_id)), "over": False}
    states = [game_of(spec).from_position(position)]
    for move in moves:
        if reason := _refusal(spec, states[-1], move):
            raise Refusal("illegal-move", reason)
        states.append(states[-1].clone())
        states[-1].play(0, move)
    return states
