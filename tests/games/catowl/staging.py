"""Staged games of Catowl, and a second, plain reading of its cards."""

import pawlour

ATTRIBUTES = ["blue", "orange", "spotted", "striped", "cat", "owl"]
TOTEMS = ["orange-cat", "striped-owl", "blue-spotted"]
SIX_GAMES = [(mode, variant) for mode in ("count", "remember", "snatch") for variant in (1, 2)]

# The publisher's example: 1 orange, 2 cats, 3 striped, 4 spotted, 5 owls, 6 blue.
EXAMPLE = [
    "blue-striped-owl",
    "blue-spotted-cat",
    "orange-spotted-owl",
    "blue-spotted-owl",
    "blue-striped-cat",
    "blue-spotted-owl",
    "blue-striped-owl",
]


def count(card, attribute):
    return sum(attribute in animal.split("-") for animal in card)


def right_moves(card, roll, mode):
    """Each answer that the rules' words allow, worked out without the game's code."""
    if isinstance(roll, str):
        return [f"say {count(card, roll)}"]
    if len(card) == 1:
        fits = [totem for totem in TOTEMS if not any(count(card, a) for a in totem.split("-"))]
        return [f"snatch {totem}" for totem in fits]
    attributes = [attribute for attribute in ATTRIBUTES if count(card, attribute) == roll]
    if mode != "snatch":
        return [f"say {attribute}" for attribute in attributes]
    return [f"snatch {totem}" for a in attributes for totem in TOTEMS if a in totem.split("-")]


def right_move(state):
    position = state.position()
    if position["phase"] == "study":
        return "ready"
    [move] = right_moves(position["card"], position["roll"], state.game.options.mode)
    return move


def cards_of(position):
    shown = [position["card"]] if position["card"] else []
    won = [card for pile in position["won"] for card in pile]
    return [*shown, *position["stack"], *won, *position.get("out", [])]


def dealt_cards(seed=0, **options):
    return cards_of(pawlour.load("catowl", **options).new(seed=seed).position())


OTHERS = sorted(card for card in dealt_cards() if card != EXAMPLE)


def staged(mode, variant, roll, won=(0, 0, 0), options=None, **changes):
    """A game of six cards and its position. The example is open; `won` says how many each has."""
    game = pawlour.load(
        "catowl", len(won), **{"mode": mode, "variant": variant, "cards": 6, **(options or {})}
    )
    spare = iter(OTHERS[: 5 + (changes.get("card", EXAMPLE) is None)])
    position = {
        "game": "catowl",
        "options": game.changed_options,
        "won": [[next(spare) for _ in range(cards)] for cards in won],
        "stack": list(spare),
        "card": EXAMPLE,
        "roll": roll,
        "phase": "study" if roll is None else "race" if mode == "snatch" else "answer",
        "answers": [],
        "turn": 0,
        "opened": 1 + sum(won),
        "over": False,
    }
    return game, position | changes


def stage(*args, **changes):
    game, position = staged(*args, **changes)
    return game.from_position(position)


def kinds(state):
    return [event["type"] for event in state.observe(None).events]
