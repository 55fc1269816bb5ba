"""The big card: one of practice's questions, for a whole class at once."""

from collections import Counter
from random import Random

from pydantic import BaseModel

from pawlour.app.classes.lesson import BigCard, Plan
from pawlour.app.classes.lesson_plans import ladder_of
from pawlour.app.practice.rounds import practice_of
from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.engine.ints import empty
from pawlour.engine.parts.practice import Ladder
from pawlour.engine.spec import AnySpec
from pawlour.engine.state import State
from pawlour.games.by_name import load_game
from pawlour.table.room.model import new_id

_STRIDE = 2  # One step is too little for a class to notice.


class ShownCard(BaseModel):
    id: str
    game: str
    view: Json
    question: str
    moves: list[str]
    # The teacher is told everyone's, and a tablet its own.
    answers: dict[str, int]
    # Once it is revealed.
    right_move: str | None
    facts: Json | None
    level: int  # From 1.
    levels: int


def deal(last: BigCard | None, plan: Plan | None, harder: int, chance: Random) -> BigCard:
    """Of the way that the class is playing, unless that has a clock."""
    playing = last or (plan if plan and plan.way else None)
    spec, practice = practice_of(playing.game if playing else None)
    for ladder in (ladder_of(spec, playing.way if playing else None), *practice.ladders):
        step = (last.step if last else ladder.ordinary // 2) + harder * _STRIDE
        step, game = max(0, min(step, ladder.top)), _game(spec, ladder)
        state = State(game, game.blank_board(), empty(64), ())
        practice.deal(state, step, chance)
        view = state.observe(0).view
        if game.timing(view).kind == "turn":
            break
    answers = {move: practice.judge(state, move) for move in state.moves(0)}
    move, facts = next((move, it.facts) for move, it in answers.items() if it and it.is_right)
    return BigCard(
        id=new_id(),
        game=spec.name,
        way=ladder.name,
        step=step,
        view=view,
        moves=list(answers),
        right_move=move,
        facts=facts,
    )


def shown(card: BigCard, tablet: str | None = None) -> ShownCard:
    spec, _practice = practice_of(card.game)
    ladder = ladder_of(spec, card.way)
    given = [moves for each, moves in card.answers.items() if tablet in (None, each)]
    return ShownCard(
        id=card.id,
        game=card.game,
        view=card.view,
        question=_game(spec, ladder).wording.prompt(card.view, [""], 0),
        moves=card.moves,
        answers=Counter(move for moves in given for move in moves),
        right_move=card.right_move if card.revealed else None,
        facts=card.facts if card.revealed else None,
        level=card.step + 1,
        levels=ladder.top + 1,
    )


def _game(spec: AnySpec, ladder: Ladder) -> Game:
    return load_game(spec.name, 1, {**spec.need(spec.practice).options, **dict(ladder.options)})
