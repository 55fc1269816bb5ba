"""What a review says of a choice or a draw in Kooky Cats."""

from collections import Counter
from collections.abc import Sequence

from pawlour.engine.events import Json
from pawlour.engine.parts.coaching import Choice, Fortune, Remark
from pawlour.engine.state import Observation, State
from pawlour.games.kooky_cats.rules.pieces import CATEGORIES, SET_SIZE
from pawlour.games.kooky_cats.text.coaching import Case, suggest
from pawlour.games.kooky_cats.text.terms import card_name, counted, picture
from pawlour.i18n import N_, _

_FAIR_HOPE = 0.15  # To miss a card that was less likely than this is no bad luck.
_SETS = ("catfish", "swap")
_SPECIALS = (*_SETS, "dog", "catnap")
_REFUSALS = ("tongue", "backcat")
_WHAT_IT_IS_FOR = {
    "catfish": N_("It makes a set of any three cats that match."),
    "dog": N_("It can chase away somebody's set."),
    "catnap": N_("It makes somebody miss a turn."),
    "tongue": N_("It lets you keep cats that you are asked for."),
    "backcat": N_("It lets you take the cats of somebody who asks for yours."),
}


def choice(observation: Observation, names: Sequence[str]) -> Choice:
    return _Choice(observation, names)


class _Choice:
    def __init__(self, observation: Observation, names: Sequence[str]) -> None:
        self._observation = observation
        self._names = names

    def correction(self, better: Sequence[str], played: Sequence[str]) -> Remark | None:
        good, poor = (Case(self._observation, turn[0], self._names) for turn in (better, played))
        if _throws_the_game(good):
            return None
        if _throws_the_game(poor):
            return self._remark(good, _("Your move ends the game while somebody else is ahead."))
        if poor.verb in ("ask", "draw"):
            return self._remark(good, _than_a_try(good, poor))
        if poor.verb in _SPECIALS:
            return self._remark(good, _than_a_special(good, poor))
        return self._remark(good, _than_a_reply(good, poor))

    def praise(self, played: Sequence[str], sequel: Sequence[Json]) -> Remark | None:
        case = Case(self._observation, played[0], self._names)
        if case.verb == "ask" and not _got_cats(case, sequel):
            return None  # However sound it was, nobody would call it her best.
        if case.verb == "ask" and not case.sure_cats():
            why = _for_a_guess(case)
            return self._remark(case, why and why + " " + _("It worked!"))
        if case.verb == "catnap":
            is_clever = case.view["scores"][case.other] == max(case.view["scores"]) > 0
        else:
            is_clever = case.verb in ("ask", *_SPECIALS) or (
                case.verb in _REFUSALS and case.held > 0
            )
        return self._remark(case, _why(case)) if is_clever and not _throws_the_game(case) else None

    def _remark(self, case: Case, reason: str | None) -> Remark | None:
        return self.tell([case.move], reason) if reason else None

    def tell(self, turn: Sequence[str], reason: str) -> Remark:
        case = Case(self._observation, turn[0], self._names)
        told = suggest(self._observation, case.move, self._names)
        pictures = [told.picture, *([picture(case.category)] if case.category else [])]
        return Remark(told.text, tuple(dict.fromkeys(pictures)), reason, told.to)


def _why(case: Case) -> str:
    return case.worded(case.reason())


def _got_cats(ask: Case, sequel: Sequence[Json]) -> bool:
    return any(event["type"] == "gave" and event["to"] == ask.view["seat"] for event in sequel)


def _for_a_guess(ask: Case) -> str | None:
    *_rest, second, most = sorted(ask.view["hand"].count(cats) for cats in CATEGORIES)
    if not (ask.held == most or ask.bonus()) or not _is_a_hope(ask):
        return None
    if ask.held == SET_SIZE - 1 or ask.bonus():
        return _why(ask)
    nearest = _("You have {your_cats}, so that is your nearest set.")
    tied = _("You have {your_cats}, and {name} might have more.")
    return ask.worded(nearest if most > second else tied) if ask.held > 1 else None


def _is_a_hope(ask: Case) -> bool:
    return ask.held < SET_SIZE and not ask.lacks(ask.other) and ask.might_hold(ask.other)


def _throws_the_game(case: Case) -> bool:
    """Only a hand that is nearly empty can end it."""
    if min(case.view["hand_sizes"]) > SET_SIZE or case.verb in ("draw", "pass"):
        return False
    if case.verb == "ask" and not case.sure_cats():
        return False
    return all(case.loses_at_once(case.observation.sample(seed)) for seed in range(4))


def _than_a_try(good: Case, poor: Case) -> str | None:
    """`poor` is a request or a draw."""
    asks = poor.verb == "ask"
    if asks and poor.sure_cats():
        return None  # She gets another turn, in which she can still do the other.
    if good.verb in _SPECIALS and not (good.verb in _SETS and good.category == poor.category):
        return _why(good) + " " + _("You still get the rest of your turn.")
    is_hopeless = asks and poor.lacks(poor.other)
    if is_hopeless:
        fault = poor.worded(_("You could tell that {name} had no {cats}."))
    elif asks:
        fault = poor.worded(_("Asking {name} for {cats} was only a guess."))
    else:
        fault = _("A card from the stock could be anything.")
    if good.verb in _SETS or (good.verb == "ask" and good.sure_cats()):
        return f"{_why(good)} {fault}"
    if good.verb == "draw" and asks and not poor.shown_by(poor.view["seat"]):
        return poor.worded(_("Asking told everyone that you have {cats}. Drawing keeps it secret."))
    if good.verb != "ask":
        return None
    hope = _than_a_guess(good, poor) if asks else _than_a_draw(good)
    if is_hopeless:
        hope = fault + " " + good.worded(_("{name} might have {cats}."))
    return hope if hope and _is_a_hope(good) else None


def _than_a_draw(good: Case) -> str | None:
    if good.held < 2:
        return None
    return good.worded(_("You have {your_cats}. If {name} has none, you still get to draw."))


def _than_a_guess(good: Case, poor: Case) -> str | None:
    if good.held > poor.held:
        return _("You have {many} and only {few}, so that set is nearer.").format(
            many=counted(good.category, good.held), few=counted(poor.category, poor.held)
        )
    if good.held == poor.held and good.bonus() > poor.bonus():
        return _("You have the Kooky Token for {these}, and not for {those}.").format(
            these=card_name(good.category), those=card_name(poor.category)
        )
    return None


def _than_a_special(good: Case, poor: Case) -> str | None:
    scores = good.view["scores"]
    if poor.verb == "catfish" and good.verb == "ask":
        is_there = good.category == poor.category and good.sure_cats()
        return _why(good) + " " + _("You keep the Catfish for another set.") if is_there else None
    if good.verb == poor.verb == "catnap" and scores[good.other] > scores[poor.other]:
        return _("{name} has more points than {other}.").format(
            name=good.names[good.other], other=good.names[poor.other]
        )
    if good.verb == poor.verb != "catnap" and good.points() > poor.points():
        return _("That set is worth {more} points, and the other only {fewer}.").format(
            more=good.points(), fewer=poor.points()
        )
    return None


def _than_a_reply(good: Case, poor: Case) -> str | None:
    if poor.verb == "answer" and poor.held and good.verb in _REFUSALS:
        return _why(good) + " " + _("Answering gave yours away.")
    if poor.verb == "tongue" and good.verb == "backcat":
        return good.worded(_("Both cards let you keep your {cats}, but this gets {name}'s too!"))
    if poor.verb == "tongue" and good.verb == "answer" and not poor.held:
        return good.worded(_("You had no {cats} to lose, so you could save your special card."))
    return None


def is_fortune(events: Sequence[Json], seat: int) -> bool:
    return any(e["type"] == "dealt" or (e["type"] == "drew" and e["seat"] == seat) for e in events)


def fortune(
    after: State, seat: int, events: Sequence[Json], names: Sequence[str]
) -> Fortune | None:
    position = after.position()
    hand = Counter(position["hands"][seat])
    laid = [e["category"] for e in events if e["type"] == "laid" and e["seat"] == seat]
    drew = next((event for event in events if event["type"] == "drew"), None)
    if drew is None:
        return _dealt(hand + Counter(laid * SET_SIZE), position["tokens"][seat])
    card = drew["card"]
    one = counted(card, 1) if card in CATEGORIES else card_name(card)
    text, pictures = _("You draw: {card}.").format(card=one), (picture(card),)
    if card in laid:
        return Fortune(text, pictures, _("That makes a set!"))
    if card in _WHAT_IT_IS_FOR:
        return Fortune(text, pictures, _(_WHAT_IT_IS_FOR[card]))
    stock = position["stock"]
    needed = [cats for cats in stock if hand[cats] == SET_SIZE - 1 and cats in CATEGORIES]
    bad = None
    if card not in needed and len(needed) >= _FAIR_HOPE * (len(stock) + 1):
        last = _("The last of your {cats} was one of only {count} cards left in the stock.")
        many = _("Of the {count} cards left in the stock, {good} would have made you a set.")
        missed = many if len(needed) > 1 else last
        bad = missed.format(cats=card_name(needed[0]), good=len(needed), count=len(stock) + 1)
    return Fortune(text, pictures, _use_of(card, hand[card], after.observe(seat), names), bad)


def _use_of(card: str, held: int, seen: Observation, names: Sequence[str]) -> str | None:
    has_token = card in seen.view["tokens"]
    if held > 1:
        now = _("Now you have {cats}.").format(cats=counted(card, held))
        return now + " " + _("You have their Kooky Token.") if has_token else now
    for seat, shown in enumerate(seen.memory["holds"]):
        if card in shown and seat != seen.seat:
            ask = _("{name} has shown {cats}, and now you may ask for them.")
            return ask.format(name=names[seat], cats=card_name(card))
    return _("You have their Kooky Token.") if has_token else None


def _dealt(hand: Counter[str], tokens: list[str]) -> Fortune:
    cats = max(CATEGORIES, key=lambda each: (hand[each] + (each in tokens), hand[each]))
    text = _("You are dealt {cats}.").format(cats=counted(cats, hand[cats]))
    good = None
    if hand[cats] == SET_SIZE:
        good = _("That makes a set!")
    elif hand[cats] > 1 and cats in tokens:
        good = _("You have their Kooky Token.")
    elif hand[cats] == SET_SIZE - 1:
        good = _("You need just one more for a set.")
    return Fortune(text, (picture(cats),) * hand[cats], good)
