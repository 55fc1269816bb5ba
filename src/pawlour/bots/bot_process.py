"""The program in which a user's own bot runs: pickled questions in, lines of JSON out."""

import faulthandler
import json
import os
import pickle
import random
import sys
import traceback
from functools import lru_cache
from importlib import import_module
from inspect import signature
from typing import Any

from pawlour.bots.own import Question
from pawlour.engine.arguments import is_amount
from pawlour.engine.errors import did_you_mean, quoted

SECONDS_TO_LOAD = 120
SECONDS_A_MOVE = 10
_MOST_SECONDS = 1_000_000
_MOST_SEATED = 32


class _Misfit(Exception):
    """Her code ran, but is not what a bot must be. The message follows "it"."""


_game = lru_cache(maxsize=64)(pickle.loads)


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, pickled: bytes) -> Any:
        return _game(pickled)


def serve(name: str, folder: str) -> None:
    # Her print and input must not meet the pipes.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.insert(0, folder)
    faulthandler.enable(answers, all_threads=False)

    def within(seconds: float) -> None:
        """This watchdog needs no GIL, so it also ends a stall in compiled code."""
        faulthandler.dump_traceback_later(seconds, exit=True, file=answers)

    @lru_cache(maxsize=_MOST_SEATED)
    def seated(player: object) -> Any:
        within(SECONDS_TO_LOAD)
        make = _class_named(name, folder)
        _seed(0)
        return make()

    while questions.peek(1):
        question: Question = _Unpickler(questions).load()
        try:
            bot = seated(question.player)
            within(_seconds_for(bot))
            answer = {"value": _answer(bot, question)}
        except _Misfit as misfit:
            answer = {"error": str(misfit)}
        except BaseException as error:
            answer = {"error": f"raised an error.\n{_told(error)}"}
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(answer), file=answers, flush=True)


def _class_named(name: str, folder: str) -> Any:
    module, _colon, inside = name.partition(":")
    try:
        found: Any = import_module(module)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):  # It is one that hers imports.
            raise
        raise _Misfit(f"is not in {folder}, nor installed. {error}.") from None
    for part in inside.split("."):
        if not hasattr(found, part):
            public = (each for each in dir(found) if not each.startswith("_"))
            where = getattr(found, "__file__", None) or module
            raise _Misfit(f"is not in {where}. {did_you_mean(part, public)}".strip())
        found = getattr(found, part)
    if not callable(found):
        raise _Misfit(f"is an object. Name its class, {type(found).__name__}.")
    try:
        signature(found).bind()
    except TypeError as error:
        raise _Misfit(f"is called with no arguments to make each bot, and is {error}.") from None
    except ValueError:  # A compiled class may not tell its arguments.
        pass
    return found


def _seconds_for(bot: object) -> float:
    seconds: Any = getattr(bot, "seconds_a_move", SECONDS_A_MOVE)
    if not (is_amount(seconds) and 0 < seconds <= _MOST_SECONDS):
        wanted = f"a number above 0, up to {_MOST_SECONDS:,}"
        raise _Misfit(f"has seconds_a_move = {quoted(seconds)}, and not {wanted}.")
    return float(seconds)


def _answer(bot: Any, question: Question) -> object:
    if not question.method:
        if not callable(getattr(bot, "choose", None)):
            raise _Misfit("has no method choose(observation).")
        return hasattr(bot, "reaction_ms")
    _seed(question.seed)
    value = getattr(bot, question.method)(question.observation)
    if question.method == "choose" and not isinstance(value, str):
        advice = " pawlour.envs.decode turns an action into a move." if is_amount(value) else ""
        raise _Misfit(f"chose {quoted(value)}, and not one of observation.moves.{advice}")
    return value if isinstance(value, str) else float(value) if is_amount(value) else repr(value)


def _seed(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _told(error: BaseException) -> str:
    """With only her own part of the traceback."""
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [
        frame
        for frame in told.stack
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    return "".join(told.format()).strip()
