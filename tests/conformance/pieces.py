"""Each game's cards and secrets, read from its position alone and not from its own code."""

import copy
from collections import Counter

from tests.games.kooky_cats.staging import cards_of as kooky_cards


def redeal(piles, choices):
    """Shuffle these lists together, keeping their sizes."""
    pool = [card for pile in piles for card in pile]
    choices.shuffle(pool)
    for pile in piles:
        pile[:] = [pool.pop() for _ in pile]


def others(items, seat):
    return [item for owner, item in enumerate(items) if owner != seat]


def kooky_secrets(position, seat, choices):
    redeal([position["stock"], *others(position["hands"], seat)], choices)
    redeal(others(position["tokens"], seat), choices)


def catowl_cards(position):
    won = [card for pile in position["won"] for card in pile]
    shown = [position["card"]] if position["card"] else []
    cards = position["stack"] + shown + won + position.get("out", [])
    return Counter(tuple(sorted(card)) for card in cards)


def catowl_secrets(position, seat, choices):
    redeal([position["stack"]], choices)


def home_deck(card):
    if card.startswith(("big", "cats")):
        return card.partition("-")[0]
    return "small" if card.startswith("small") or card in ("box", "universal") else "footprint"


def home_cards(position):
    piles = [*position["hands"], *position["decks"].values()]
    cards = Counter(card for pile in piles for card in pile)
    cards["box"] += len(position.get("boxes", []))
    for laid in position.get("trail", []):
        cards[laid["card"]] += 1
        if laid["footprint"]:
            cards[laid["footprint"]] += 2 if home_deck(laid["card"]) == "big" else 1
    cards.update(position.get("played_cards", []) + position.get("played_footprints", []))
    return +cards


def home_secrets(position, seat, choices):
    hands = others(position["hands"], seat)
    for name, deck in position["decks"].items():
        held = [[card for card in hand if home_deck(card) == name] for hand in hands]
        redeal([deck, *held], choices)
        for hand, cards in zip(hands, held, strict=True):
            hand[:] = [card for card in hand if home_deck(card) != name] + cards


CARDS = {"kooky-cats": kooky_cards, "catowl": catowl_cards, "cats-back-home": home_cards}
SECRETS = {"kooky-cats": kooky_secrets, "catowl": catowl_secrets, "cats-back-home": home_secrets}


def cards_in(position):
    return CARDS[position["game"]](position)


def with_other_secrets(position, seat, choices):
    changed = copy.deepcopy(position)
    SECRETS[position["game"]](changed, seat, choices)
    return changed
