"""What a review says of a turn or a draw in Cats Back Home."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pawlour.engine.events import Json
from pawlour.engine.game import Game
from pawlour.engine.parts.coaching import Choice, Fortune, Remark
from pawlour.engine.parts.wording import listed
from pawlour.engine.state import Observation, State
from pawlour.games.cats_back_home.text.coaching import fewest_left, suggest
from pawlour.games.cats_back_home.text.terms import card_name, picture, pictures
from pawlour.i18n import N_, _, ngettext

_MOST_PICTURES = 4
_STEPS = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}
# The cards that nearly always fit.
_KEEP = {
    "box": N_("Keep your box for later."),
    "universal": N_("Keep your universal kitten for later."),
}


@dataclass(frozen=True)
class _Outcome:
    """Of a turn."""

    cards: Counter[str]  # Laid, by the first words of their moves.
    left: int  # Kitten cards, before any extra ones.
    extra: int
    wins: bool
    blocks: bool  # The kitten is left facing a box.


def choice(observation: Observation, names: Sequence[str]) -> Choice:
    return _Choice(observation, names)


class _Choice:
    def __init__(self, observation: Observation, names: Sequence[str]) -> None:
        self._observation = observation
        self._names = names
        self._seat = observation.viewer
        self._deal = observation.sample(0)  # A turn depends on no unseen card, so any will do.

    def correction(self, better: Sequence[str], played: Sequence[str]) -> Remark | None:
        good, poor = self._outcome(better), self._outcome(played)
        if not poor.left or good.extra > poor.extra:
            return None
        if not good.left:
            won = _("This way you lay all your kitten cards, and win!")
            home = _("This way you lay all your kitten cards, and get home!")
            return self.tell(better, won if good.wins else home)
        if poor.extra and not good.extra:
            took = _("You laid no card, so you took extra kittens. This way you take none.")
            return self.tell(better, took)
        if good.left < poor.left:
            fewer = ngettext(
                "This way you end your turn with {count} kitten card, not {more}.",
                "This way you end your turn with {count} kitten cards, not {more}.",
                good.left,
            )
            return self.tell(better, fewer.format(count=good.left, more=poor.left))
        if kept := [card for card in _KEEP if good.cards[card] < poor.cards[card]]:
            return self._keeping(kept[0], better, good, poor)
        if good.blocks and not poor.blocks:
            name = self._names[(self._seat + 1) % len(self._names)]
            blocked = _("This way {name} finds a box in front of the kitten.")
            return self.tell(better, blocked.format(name=name))
        if good.left == poor.left and good.cards["big"] > poor.cards["big"]:
            return self.tell(better, _("This way a big kitten goes, and they are hard to lay."))
        return None

    def _keeping(
        self, card: str, better: Sequence[str], good: _Outcome, poor: _Outcome
    ) -> Remark | None:
        if any(good.cards[each] > poor.cards[each] for each in _KEEP):
            return None
        why = _("It fits when other cards do not, so it can save you from extra kittens.")
        if better[0] != "end" or not self._observation.view["played"]:
            return self.tell(better, f"{_(_KEEP[card])} {why}")
        safe = _("You had laid a card already, so you did not need it yet.")
        return Remark(_(_KEEP[card]), (picture(card), "common/icon-hand"), f"{safe} {why}")

    def praise(self, played: Sequence[str], sequel: Sequence[Json]) -> Remark | None:
        made = self._outcome(played)
        laid = -self._deal.scores[self._seat] - made.left
        if not made.left:
            won = _("You found the way to lay all your kitten cards, and win!")
            home = _("You found the way to lay all your kitten cards, and get home!")
            return self.tell(played, won if made.wins else home)
        if laid > 1:
            many = ngettext(
                "You laid {count} kitten card in one turn.",
                "You laid {count} kitten cards in one turn.",
                laid,
            )
            return self.tell(played, many.format(count=laid))
        if laid and played[0] == "u-turn":
            return self.tell(played, _("Then you could lay a card, and took no extra kittens."))
        if made.cards["big"]:
            return self.tell(played, _("Big kittens are hard to lay, and you found a place."))
        if laid:
            return self.tell(played, _("You found a card that fits, and took no extra kittens."))
        return None

    def _outcome(self, turn: Sequence[str]) -> _Outcome:
        state, seat = self._deal.clone(), self._seat
        for move in turn:
            if move != "end":
                state.play(seat, move)
        left, blocks = -state.scores[seat], _faces_a_box(state)
        if turn[-1] == "end":
            state.play(seat, "end")
        cards = Counter(move.split()[0] for move in turn)
        return _Outcome(cards, left, -state.scores[seat] - left, seat in state.winners, blocks)

    def tell(self, turn: Sequence[str], reason: str) -> Remark:
        moves = [move for move in turn if move != "end"] or turn
        first, *rest = (suggest(self._observation, move, self._names) for move in moves)
        text, shown = first.text, [each.picture for each in (first, *rest)]
        if rest:
            cards = [card_name(each.picture.removeprefix(picture(""))) for each in rest]
            text += " " + _("Then play: {cards}.").format(cards=listed(cards))
        return Remark(text, tuple(shown[:_MOST_PICTURES]), reason)


def _faces_a_box(state: State) -> bool:
    if not state.game.options.has_map or state.game.options.movement != "facing":
        return False
    view = state.observe(None).view
    (column, row), (across, up) = (
        view["kitten"]["cell"],
        _STEPS.get(view["kitten"]["facing"], (0, 0)),
    )
    ahead = f"{chr(ord(column) + across)}{int(row) + up}"
    following = (view["turn"] + 1) % state.game.players  # Whose own boxes leave first.
    return any(box["cell"] == ahead and box["owner"] != following for box in view["boxes"])


def is_fortune(events: Sequence[Json], seat: int) -> bool:
    return any(e["type"] == "dealt" or (e["type"] == "drew" and e["seat"] == seat) for e in events)


def fortune(
    after: State, seat: int, events: Sequence[Json], names: Sequence[str]
) -> Fortune | None:
    if events[0]["type"] == "dealt":
        handy = [card for card in after.observe(seat).view["hand"] if card in _KEEP]
        return _handy(_("You are dealt: {cards}."), handy) if len(handy) > 1 else None
    draws = [event for event in events if event["type"] == "drew" and event["seat"] == seat]
    cards = [card for event in draws for card in event["cards"]]
    if draws[0]["deck"] != "footprint":
        handy = [card for card in cards if card in _KEEP]
        return _handy(_("Among your extra kittens you get: {cards}."), handy) if handy else None
    told = (e for e in events if e["type"] in ("rolled", "drew") and e["seat"] == seat)
    text = " ".join(after.game.wording.event(event, names, seat) for event in told)
    shown = pictures(*cards[:_MOST_PICTURES])
    left, without = (fewest_left(_exchanged(after, seat, gone), seat) for gone in ([], cards))
    if left >= without:
        return Fortune(text, shown, None, _missed(after, seat, cards, left) if left else None)
    if not left:
        return Fortune(text, shown, _("Now you can lay all your kitten cards!"))
    count = -after.scores[seat] - left
    good = ngettext(
        "Now you can lay {count} kitten card.", "Now you can lay {count} kitten cards.", count
    )
    return Fortune(text, shown, good.format(count=count))


def _missed(after: State, seat: int, drawn: list[str], left: int) -> str | None:
    """A card that would have done more than these. With none such, it was no bad luck."""
    deck = Counter(after.position()["decks"]["footprint"])
    lefts = {
        card: fewest_left(_exchanged(after, seat, drawn[:1], card), seat)
        for card, _count in sorted(deck.items(), key=lambda each: (-each[1], each[0]))
    }
    needed = min(lefts, key=lefts.__getitem__, default=None)
    if needed is None or lefts[needed] >= left:
        return None
    more = _("With another card you could have laid more: {card}.")
    every = _("With another card you could have laid all your kitten cards: {card}.")
    return (more if lefts[needed] else every).format(card=card_name(needed))


def _handy(text: str, cards: list[str]) -> Fortune:
    told = text.format(cards=listed([card_name(card) for card in cards]))
    return Fortune(told, pictures(*cards), _("Such a card fits when others do not."))


def _exchanged(state: State, seat: int, footprints: list[str], *others: str) -> State:
    """With these put back in the deck, and any others taken from it."""
    position = state.position()
    hand, deck = position["hands"][seat], position["decks"]["footprint"]
    for cards, source, target in ((footprints, hand, deck), (others, deck, hand)):
        for card in cards:
            source.remove(card)
            target.append(card)
    assert isinstance(state.game, Game)
    return state.game.from_position(position)
