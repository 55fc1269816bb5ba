"""What Catowl's practice is called, and how a learner's progress is put into words."""

from pawlour.engine.parts.practice import Ladder, Practice, Topic
from pawlour.games.catowl.options import CatowlOptions
from pawlour.games.catowl.practice import dealing
from pawlour.games.catowl.practice.ladders import FULL_DECK, GAMES, LADDERS, kinds_for
from pawlour.games.catowl.practice.teaching import TEACHING
from pawlour.games.catowl.rules.pieces import ANIMALS, ATTRIBUTES, SIDES, TOTEMS
from pawlour.games.catowl.terms import MODE_PICTURES, name_of, picture
from pawlour.i18n import N_, _


def _label(options: CatowlOptions) -> str:
    if options.races:
        variant = _("Card hidden") if options.hides else _("Card in sight")
    else:
        variant = _("How many?") if options.rolls_attributes else _("Which ones?")
    return f"{name_of(options.mode)} {variant}"


def _topic(kind: str, fact: int | str) -> Topic:
    return Topic(kind, str(fact), ((kind, fact),), name_of(str(fact)), picture(f"die-{fact}"))


def _topics() -> dict[str, list[Topic]]:
    games = [
        Topic("skill", ladder.name, ladder.options, _label(game), MODE_PICTURES[game.mode])
        for ladder, game in zip(LADDERS, GAMES.values(), strict=True)
    ]
    numbers = [_topic("number", number) for number in range(1, SIDES + 1)]
    looks = [_topic("attribute", look) for look in ATTRIBUTES]
    magic = Topic(
        "attribute", "magic", (("attribute", None),), _("Magic cards"), "common/icon-star"
    )
    return {_("By game"): games, _("By number"): numbers, _("By look"): [*looks, magic]}


def _ability(ladder: Ladder, step: int) -> str:
    game = GAMES[ladder.name]
    kind = kinds_for(game)[step]
    if kind == FULL_DECK:
        return _("play with the full deck")
    if step == 0:
        if game.rolls_attributes:
            return _("count two or three animals of one kind")
        return _("tell that two animals are of one kind")
    if game.hides:
        words = _("remember up to {most} on a card of {animals} animals")
    elif game.rolls_attributes:
        words = _("count up to {most} on a card of {animals} animals")
    else:
        words = _("match numbers up to {most} on a card of {animals} animals")
    return words.format(most=kind.most, animals=kind.animals)


def _novelty(ladder: Ladder, step: int) -> str:
    if step == 0:
        return _("two or three animals of one kind")
    below, kind = kinds_for(GAMES[ladder.name])[step - 1 : step + 1]
    if kind == FULL_DECK:
        return _("the full deck")
    if kind.animals > below.animals:
        return _("cards of {animals} animals").format(animals=kind.animals)
    if kind.most > below.most:
        return _("numbers up to {most}").format(most=kind.most)
    return _("animals that differ in more ways")


PRACTICE = Practice(
    title=N_("Catowl practice"),
    blurb=N_("Ten cards, all by yourself. They grow as you do."),
    chart_help=N_("Tap a game, a number or a look below to chart it alone."),
    options={"deck": "fresh", "cards": 10, "fines": "off"},
    choices=("mode", "variant", "study_seconds"),
    facts=("mode", "variant", "card", "roll", "number", "attribute", "move", "right_move"),
    ladders=LADDERS,
    # In an order that changes their look from each to the next.
    stickers=[
        *(picture(ANIMALS[animal]) for animal in (6, 1, 4, 3, 0, 7, 2, 5)),
        *(picture(f"totem-{totem}") for totem in TOTEMS),
    ],
    topics=_topics,
    ability=_ability,
    novelty=_novelty,
    deal=dealing.deal,
    judge=dealing.judge,
    play=dealing.play,
    retell=dealing.retell,
    teaching=TEACHING,
)
