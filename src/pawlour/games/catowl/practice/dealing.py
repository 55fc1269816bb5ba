"""A round of Catowl for one learner. Each card is made just before it is opened."""

from random import Random
from typing import cast

from pawlour.engine.chance import ScriptedChance
from pawlour.engine.events import Json
from pawlour.engine.ints import filled
from pawlour.engine.parts.practice import Answer
from pawlour.engine.state import State
from pawlour.games.catowl.formats.notation import solution
from pawlour.games.catowl.options import CatowlOptions
from pawlour.games.catowl.practice.cards import choose_roll, make_card
from pawlour.games.catowl.practice.ladders import kinds_for
from pawlour.games.catowl.rules.board import CatowlBoard
from pawlour.games.catowl.rules.codes import STUDY
from pawlour.games.catowl.rules.deck import STANDARD
from pawlour.games.catowl.text.wording import explanation
from pawlour.i18n import _


def _parts(state: State) -> tuple[CatowlBoard, CatowlOptions]:
    return cast(CatowlBoard, state.board), cast(CatowlOptions, state.game.options)


def deal(state: State, step: int, chance: Random) -> None:
    board, _options = _parts(state)
    # These only show how many cards are left. None is ever opened.
    board.stack = filled(board.setup.cards, STANDARD.at(0))
    _prepare(state, step, chance, new_card=True)
    board.next_card()


def judge(state: State, move: str) -> Answer | None:
    board, options = _parts(state)
    if board.phase == STUDY:
        return None
    solved = solution(board.card, board.roll, options.races)
    facts = {
        "mode": options.mode,
        "variant": options.variant,
        "card": " ".join(solved["card"]),
        "roll": str(solved["roll"]),
        "number": solved["count"],
        "attribute": solved["attribute"],
        "move": move,
        "right_move": solved["answer"],
    }
    return Answer(move == solved["answer"], facts)


def play(state: State, move: str, step: int, chance: Random) -> None:
    board, _options = _parts(state)
    answers, won = board.phase != STUDY, board.won.size
    if answers and not board.stack.size:
        board.setup.max_cards = board.opened  # The round ends even if she misses this one.
    else:
        _prepare(state, step, chance, new_card=answers)
    state.play(0, move)
    if answers and board.won.size == won:
        board.stack.remove_at(0)  # The rules put a missed card there, to come round again.


def _prepare(state: State, step: int, chance: Random, *, new_card: bool) -> None:
    board, options = _parts(state)
    kind, card = kinds_for(options)[step], board.card
    if new_card:
        card = make_card(kind, board.setup, chance)
        board.stack.put(board.stack.size - 1, card)
    board.chance = ScriptedChance([choose_roll(card, kind, board.setup, chance)])


def retell(told: Json) -> Json:
    """Nothing goes under the stack, and every round ends alike."""
    event = told["event"]
    if event["type"] == "settled" and event["winner"] is None:
        return told | {"event": event | {"put_away": True}, "text": explanation(event)}
    return told | {"text": _("Well played!")} if event["type"] == "ended" else told
