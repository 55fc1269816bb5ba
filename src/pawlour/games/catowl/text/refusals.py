"""Which rule of Catowl forbids a move."""

from pawlour.engine.errors import did_you_mean, quoted, suggestion
from pawlour.games.catowl.formats.notation import MOVE_CODES
from pawlour.games.catowl.rules import codes
from pawlour.games.catowl.rules.board import CatowlBoard
from pawlour.games.catowl.rules.pieces import ATTRIBUTES, FIRST_NUMBER, TOTEMS
from pawlour.i18n import _

_VERBS = ("say", "snatch", "pass", "ready")


def refusal(seen: CatowlBoard, seat: int, words: list[str]) -> str:
    verb, given = words[0], " ".join(words[1:])
    if verb not in _VERBS:
        unknown = _("There is no move {move}.").format(move=quoted(verb))
        return f"{unknown} {suggestion(verb, _VERBS)}"
    if verb in ("pass", "ready") and given:
        return _("Write this move as: {form}.").format(form=verb)
    if verb == "snatch" and not seen.setup.races:
        return _("This game has no totems: say your answer.")
    if seen.phase == codes.STUDY:
        return _("Look at the card first. The die is rolled once you are ready.")
    if verb == "ready":
        return _("There is no card to study now: it is time to answer.")
    if verb == "snatch":
        unknown = _("There is no totem {name}.").format(name=quoted(given))
        return f"{unknown} {suggestion(given, TOTEMS)}"
    if seen.setup.races:
        return _("In Snatch! you answer with a totem, not with words.")
    if MOVE_CODES.get(" ".join(words)) == seen.missed:
        return _("That was your first try. Try another answer.")
    if seen.setup.die != FIRST_NUMBER:
        return _("The die asks how many, so say a number from 1 to 6.")
    choices = _("The die shows a number, so say blue, orange, spotted, striped, cat or owl.")
    return f"{choices} {did_you_mean(given, ATTRIBUTES)}".rstrip()
