"""Who sits where, from `--players`, `--bots` and `--names`."""

from pydantic import ValidationError

from pawlour.bots import bot
from pawlour.cli.house_rules import load_game
from pawlour.engine.errors import BadOptions, quoted
from pawlour.engine.game import Game
from pawlour.games.registry import is_game
from pawlour.i18n import _
from pawlour.table.refusal import first_fault
from pawlour.table.room import Player
from pawlour.table.seating import BOT_NAMES

_A_PERSON = ("person", "human", "me", "you")


def gather(
    name: str, players: int | None, rules: list[str] | None, bots: str | None, names: str | None
) -> tuple[Game, list[Player]]:
    """Bots take the last seats, unless their list also places each `person`."""
    given_names = _items(names or "")
    people = len(given_names) or 1
    listed = [] if (bots or "").strip().lower() == "none" else _items(bots or "")
    levels = [None if word.lower() in _A_PERSON else bot(word).name for word in listed]
    if players is None and None in levels:
        players = len(levels)
    elif players is None and is_game(name) and (levels or people > 1):
        players = people + len(levels)
    game = load_game(name, players, rules)

    if bots is None:
        levels = ["easy"] * (game.players - people)
    if None not in levels:
        levels = [None] * (game.players - len(levels)) + levels
    if len(levels) != game.players:
        message = _("--bots fills {listed} seats, but the game has {players}.")
        raise BadOptions(message.format(listed=len(levels), players=game.players), "bots")
    if len(given_names) > levels.count(None):
        message = _("--names has more names ({names}) than there are people ({people}).")
        raise BadOptions(message.format(names=len(given_names), people=levels.count(None)), "names")
    return game, _named(levels, given_names)


def _items(listed: str) -> list[str]:
    return [item.strip() for item in listed.split(",") if item.strip()]


def _named(levels: list[str | None], given: list[str]) -> list[Player]:
    people = iter(given)
    bots = (name for name in BOT_NAMES if name not in given)
    seats = []
    for seat, level in enumerate(levels):
        name = next(bots if level else people, _("Player {number}").format(number=seat))
        try:
            seats.append(Player.model_validate({"name": name, "avatar": seat, "bot": level}))
        except ValidationError as error:
            raise BadOptions(f"{quoted(name)}: {first_fault(error)}", "names") from None
    return seats
