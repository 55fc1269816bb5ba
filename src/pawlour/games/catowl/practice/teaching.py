"""Catowl for a teacher: numbers and looks as skills, and cards to look back at or to print."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pawlour.engine.events import Json
from pawlour.engine.parts.teaching import Piece, Question, Sign, Strand, Teaching
from pawlour.games.catowl.art.cards import HEIGHT, PLACES, PLACES_OF, WIDTH
from pawlour.games.catowl.formats.notation import solution
from pawlour.games.catowl.practice.cards import choose_roll, make_card
from pawlour.games.catowl.practice.ladders import GAMES, kinds_for
from pawlour.games.catowl.rules.pieces import ANIMALS, ATTRIBUTES, SIDES, TOTEMS
from pawlour.games.catowl.terms import name_of, picture, question
from pawlour.i18n import _

_NUMBERS = [str(number) for number in range(1, SIDES + 1)]
_FACES = [*_NUMBERS, *ATTRIBUTES]
_GROUNDS = {1: "empty-magic", len(PLACES): "empty"}


def _number(number: int) -> Strand:
    at_home = _(
        "Put out some spoons or buttons, and ask for exactly {number}. "
        "Count them together, touching each one."
    )
    return Strand(
        name=f"number-{number}",
        fact="number",
        values=(number,),
        size=number,
        label=_("The number {number}").format(number=number),
        pictures=[picture(f"die-{number}")],
        lesson=_("counting out {number}").format(number=number),
        at_home=at_home.format(number=number),
    )


def _look(name: str, pair: Sequence[str], label: str, lesson: str, at_home: str) -> Strand:
    return Strand(
        name=name,
        fact="attribute",
        values=tuple(pair),
        label=label,
        pictures=[picture(f"answer-{look}") for look in pair],
        lesson=lesson,
        at_home=at_home,
    )


def _strands() -> dict[str, list[Strand]]:
    looks = [
        _look(
            "colour",
            ATTRIBUTES[:2],
            _("Colours"),
            _("telling blue from orange"),
            _("Sort blue and orange things into two piles, and count each pile together."),
        ),
        _look(
            "coat",
            ATTRIBUTES[2:4],
            _("Coats"),
            _("telling spots from stripes"),
            _("Hunt for spots and stripes on socks and clothes, and count each sort together."),
        ),
        _look(
            "species",
            ATTRIBUTES[4:],
            _("Animals"),
            _("telling cats from owls"),
            _("Mix up two sorts of toy animal, sort them again, and count each sort together."),
        ),
    ]
    return {_("Numbers"): [_number(n) for n in range(1, SIDES + 1)], _("Looks"): looks}


def _sign(move: object) -> Sign:
    said = str(move).partition(" ")[2]
    if said in TOTEMS:
        return Sign(picture(f"totem-{said}"), name_of(said))
    if said in _FACES:
        return Sign(picture(f"answer-{said}"), name_of(said))
    return Sign("common/icon-pass", _("No answer"))


def _question(animals: Sequence[str], roll: str, attribute: object, right_move: object) -> Question:
    asked = question(int(roll) if roll in _NUMBERS else roll)
    return Question(
        width=WIDTH,
        height=HEIGHT,
        ground=picture(_GROUNDS.get(len(animals), "empty-0")),
        pieces=[
            Piece(picture(name), x, y, 2 * radius, turn, attribute in name.split("-"))
            for name, (x, y, radius, turn) in zip(animals, PLACES_OF[len(animals)], strict=True)
        ],
        described=", ".join(map(name_of, animals)),
        asks=Sign(picture(f"die-{roll}"), asked if len(animals) > 1 else _("Magic cards")),
        right=_sign(right_move),
    )


def _replay(facts: Json) -> Question | None:
    animals, roll = str(facts.get("card")).split(), facts.get("roll")
    if len(animals) not in PLACES_OF or not set(animals) <= set(ANIMALS) or roll not in _FACES:
        return None
    shown = _question(animals, roll, facts.get("attribute"), facts.get("right_move"))
    return replace(shown, given=_sign(facts.get("move")))


def _exercise(ladder: str, step: int, chance: Random) -> Question:
    """Paper can neither hide a card nor race, so it is Count! with that game's die and cards."""
    game = GAMES["count-1" if GAMES[ladder].rolls_attributes else "count-2"]
    kind, setup = kinds_for(game)[step], game.setup(1)
    card = make_card(kind, setup, chance)
    solved = solution(card, setup.die + choose_roll(card, kind, setup, chance), races=False)
    asked = _question(solved["card"], str(solved["roll"]), solved["attribute"], solved["answer"])
    choices = _NUMBERS if game.rolls_attributes else ATTRIBUTES
    return replace(asked, choices=[_sign(f"say {choice}") for choice in choices])


def _at_home(ladder: str, step: int) -> str:
    game = GAMES[ladder]
    if game.hides:
        words = _(
            "Put out {animals} small toys of two sorts. Look at them together, cover them with "
            "a cloth, and ask how many there were of one sort."
        )
    else:
        words = _(
            "Put out {animals} small toys of two sorts, and ask how many there are of one sort. "
            "Then swap, and let your child ask you."
        )
    return words.format(animals=kinds_for(game)[step].animals)


TEACHING = Teaching(strands=_strands, replay=_replay, exercise=_exercise, at_home=_at_home)
