"""What each refusal claims, judged from the player's view alone and with none of the rules' code.

A claim is given the attempt, and the groups of its pattern.
"""

from dataclasses import dataclass
from typing import Any

from pawlour.games.kooky_cats.rules.pieces import CATEGORIES, SPECIALS
from pawlour.games.kooky_cats.text.terms import card_name


@dataclass
class Attempt:
    seat: int
    verb: str
    given: list[str]
    view: dict
    options: Any
    legal: list[str]
    has_moved: bool  # Since its turn began, or the race did.

    def __getattr__(self, key):
        return self.view[key]

    def may(self, *verbs):
        return all(any(move.split()[0] == verb for move in self.legal) for verb in verbs)


ANY_GAME = {
    "The game is over.": lambda a: a.over,
    "It is not your turn.": lambda a: a.turn != a.seat and a.view.get("phase") != "race",
}
HAD_A_GO = {"You have had your go. Wait for the others.": lambda a: a.has_moved and not a.legal}


def cats(a):
    return [card for card in a.hand if card in CATEGORIES]


def laid_by(a, seats):
    return {each["category"]: each for seat in seats for each in a.sets[seat]}


def has_catfish(a):
    return laid_by(a, range(a.players)).get(a.given[0], {}).get("catfish", False)


KOOKY_CATS = HAD_A_GO | {
    "There is no seat .*": lambda a: int(a.given[0]) >= a.players,
    "You do not have the card (.*)\\.": lambda a, name: (
        name == card_name(a.verb) and a.verb not in a.hand
    ),
    "Choose another player, not yourself.": lambda a: a.given[0] == str(a.seat),
    "You can only ask for cats that you hold yourself.": lambda a: a.given[1] not in a.hand,
    "The stock is empty, so there is nothing to draw.": lambda a: not a.stock_size,
    "You can only pass when the stock is empty and .*": lambda a: a.stock_size or cats(a),
    "Ask or draw before you end your turn.": lambda a: a.may("ask", "draw"),
    "(Ask|Draw|Pass) before you end your turn.": lambda a, verb: a.may(verb.lower()),
    "A set needs all four cats of a Cat-egory.": lambda a: a.hand.count(a.given[0]) < 4,
    "Whoever wears the Cream must be given an answer.": lambda a: a.request and a.cream == a.turn,
    "To play Back'cat You! you must hold .*": lambda a: a.request["category"] not in a.hand,
    "Whoever wears the Cream is safe from this card.": lambda a: a.cream == int(a.given[0]),
    "That player is napping already.": lambda a: int(a.given[0]) in a.napping,
    "The Dodgy Dog can only take a set that this player has laid.": lambda a: (
        a.given[1] not in laid_by(a, [int(a.given[0])])
    ),
    "You can only swap with a laid set that has a Catfish.": lambda a: not has_catfish(a),
    "To free the Catfish you need .*": lambda a: has_catfish(a) and a.given[0] not in a.hand,
    "The Catfish makes a set with exactly three .*": lambda a: a.hand.count(a.given[-1]) != 3,
    "Special cards cannot be asked for, and make no set.": lambda a: set(a.given) & set(SPECIALS),
    "This game has no Cat-egory '(\\w+)'.*": lambda a, name: (
        name not in CATEGORIES[: a.options.categories]
    ),
    "You were asked for cats, so reply first.": lambda a: a.request["to"] == a.seat,
    "That is a reply: keep it until .*": lambda a: a.verb in a.hand and not a.request,
    "Nobody is asking you for cats, .*": lambda a: not a.request,
    "In this game sets are laid, and turns end, .*": lambda a: a.options.lay_down == "automatic",
    "Your turn is almost over: you can only lay a set or end it.": lambda a: (
        a.may("end") and all(move.startswith(("lay", "end")) for move in a.legal)
    ),
    "You can play only one special card in a turn.": lambda a: a.special_played,
}

CATOWL = HAD_A_GO | {
    "This game has no totems: say your answer.": lambda a: a.options.mode != "snatch",
    "Look at the card first. The die is rolled .*": lambda a: a.card and a.roll is None,
    "There is no card to study now: it is time to answer.": lambda a: a.may("pass"),
    "In Snatch! you answer with a totem, not with words.": lambda a: a.may("snatch"),
    "That was your first try. Try another answer.": lambda a: a.missed.split()[1:] == a.given,
    "The die asks how many, so say .*": lambda a: isinstance(a.roll, str) and a.may("say"),
    "The die shows a number, so say .*": lambda a: isinstance(a.roll, int) and a.may("say"),
}

WAYS = {"up": 1j, "right": 1, "down": -1j, "left": -1}


def spot(square):
    """The centre is 0."""
    return complex(ord(square[0]) - ord("b"), int(square[1]) - 2)


def is_off(place):
    return max(abs(place.real), abs(place.imag)) > 1


def cell(a):
    return spot(a.kitten["cell"])


def facing(a):
    return WAYS.get(a.kitten["facing"], 0)


def way_in(a):
    return spot(a.given[0]) - cell(a)


def covered(a):
    first = spot(a.given[0])
    return [first, first + WAYS[a.given[1]]] if a.verb == "big" else [first]


def boxed(a):
    return {spot(box["cell"]) for box in a.boxes}


def faces_off(a):
    if a.verb == "u-turn":
        return is_off(cell(a) - facing(a))
    return not is_off(covered(a)[-1]) and is_off(covered(a)[-1] + WAYS[a.given[1]])


def big_has_room(a):
    """With a card that turns and any footprints."""
    if a.options.movement == "stepping":
        return any(not is_off(cell(a) + 2 * way) for way in WAYS.values())
    may_reverse = a.options.reverse_between_turns and not a.played
    closed = boxed(a) | ({0} if a.round == 1 and a.turn == 0 and not a.played else set())
    return any(
        not {cell(a) + into, cell(a) + into + way} & closed
        and not is_off(cell(a) + into + 2 * way)
        and (may_reverse or way != -into)
        for into in ([facing(a)] if facing(a) else WAYS.values())
        for way in WAYS.values()
    )


def is_opening(a):
    return (a.round, a.turn) == (1, 0) and 0 in covered(a)


def turns_of(letters):
    clockwise = "urdl" * 2
    return [sorted(clockwise[clockwise.index(x) + turn] for x in letters) for turn in range(4)]


CATS_BACK_HOME = {
    "You have a kitten card that fits, .*": lambda a: set(a.legal) - {"u-turn"},
    "You have no (small|big) kitten that faces (\\w+)\\..*": lambda a, size, way: (
        way == a.given[1] and not {size, f"{size}-{way}"} & set(a.hand)
    ),
    "You have no (big|universal|box|U-turn)(?: kitten)?\\.": lambda a, card: (
        card.lower() == a.verb and not any(each.startswith(a.verb) for each in a.hand)
    ),
    "Choose a square next to the kitten.": lambda a: abs(way_in(a)) != 1,
    "The kitten can only walk to the square that it faces.": lambda a: (
        a.options.movement == "facing" and facing(a) not in (0, way_in(a))
    ),
    "The kitten walks the way that the card points.": lambda a: (
        a.options.movement == "stepping" and way_in(a) != WAYS[a.given[1]]
    ),
    "The kitten may not turn straight back.": lambda a: (
        WAYS[a.given[1]] == -facing(a) or (a.verb == "universal" and way_in(a) == -facing(a))
    ),
    "The card may not point at the square that the kitten is on now.": lambda a: (
        WAYS[a.given[1]] == -way_in(a)
    ),
    "A big kitten has no room while the kitten is on the centre square.": lambda a: (
        a.verb == "big" and cell(a) == 0 and not big_has_room(a)
    ),
    "The big kitten would hang off the map.": lambda a: a.verb == "big" and is_off(covered(a)[1]),
    "The kitten may not face off the map.": faces_off,
    "The kitten faces nowhere, so it cannot turn round.": lambda a: not facing(a),
    "There is a box on that square already.": lambda a: spot(a.given[0]) in boxed(a),
    "A box is in the way.": lambda a: boxed(a) & set(covered(a)),
    "In the first turn, no card may lie on the centre square.": lambda a: (
        is_opening(a) and a.options.opening_ban == "first-turn"
    ),
    "The first card may not lie on the centre square.": lambda a: is_opening(a) and not a.played,
    "A big kitten needs two footprints that point (\\w+)\\.": lambda a, way: (
        way == a.given[1] and a.hand.count(way) < 2
    ),
    "You need a footprint that points (\\w+)\\.": lambda a, way: (
        way == a.given[1] and way not in a.hand
    ),
    # The first prototype.
    "You do not have that cat card.": lambda a: a.verb not in a.hand,
    "Each cat needs a footprint that points its way.": lambda a: (
        sorted(a.given[0]) not in turns_of(a.verb.removeprefix("cats-"))
    ),
    "In this game, cat cards cannot be turned.": lambda a: (
        not a.options.cats_rotate and sorted(a.given[0]) != sorted(a.verb.removeprefix("cats-"))
    ),
    "You do not have a matching footprint for each cat.": lambda a: any(
        a.given[0].count(way[0]) > a.hand.count(way) for way in WAYS
    ),
}

CLAIMS = {"kooky-cats": KOOKY_CATS, "catowl": CATOWL, "cats-back-home": CATS_BACK_HOME}
