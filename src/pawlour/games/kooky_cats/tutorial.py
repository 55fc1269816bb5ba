"""The guided first game of Kooky Cats: asking, attacks, replies and the Catfish, and a swap."""

from collections import Counter
from collections.abc import Sequence

from pawlour.engine.events import Json
from pawlour.engine.spec import Lesson, Step
from pawlour.games.kooky_cats.options import KookyOptions
from pawlour.games.kooky_cats.view import hand_names
from pawlour.i18n import N_

LEARNER, RIVAL = 0, 1
TOKENS = (("cool", "space", "fluffy"), ("alley", "copy", "sporty"))


def staged(
    hands: Sequence[str],
    next_draws: str = "",
    sets: Sequence[str] = (),
    cream: int | None = None,
    turn: int = LEARNER,
    fishy: str | None = None,
) -> Json:
    """A position for two, from cards named with spaces between. The rest are in the stock."""
    held = [hand.split() for hand in hands]
    laid = [names.split() for names in sets] or [[], []]
    stock = Counter(hand_names(KookyOptions.model_validate({}).fitted(2).setup(2).deck))
    stock.subtract([*held[0], *held[1], *next_draws.split(), *(laid[0] + laid[1]) * 4])
    if fishy:
        stock.update({fishy: 1, "catfish": -1})
    return {
        "game": "kooky-cats",
        "options": {},
        "hands": held,
        "tokens": [
            [token for token in own if token not in done]
            for own, done in zip(TOKENS, laid, strict=True)
        ],
        "sets": [
            [{"category": name, "catfish": name == fishy, "token": name in own} for name in done]
            for own, done in zip(TOKENS, laid, strict=True)
        ],
        "stock": [*next_draws.split(), *stock.elements()],
        "discard": [],
        "cream": cream,
        "napping": [],
        "turn": turn,
        "special_played": False,
        "request": None,
        "idle_turns": 0,
        "over": False,
    }


def _asking() -> Lesson:
    return Lesson(
        {"players": 2},
        staged(["cool cool cool fancy sleepy", "cool sleepy fat grumpy alley"], "space"),
        [
            Step(
                LEARNER,
                "ask 1 cool",
                N_("Collect four of a kind! Tap your Cool Cats, then the other player."),
            ),
            Step(RIVAL, "answer"),
            Step(LEARNER, "ask 1 fancy", N_("You got a cat, so go again. Ask for Fancy Cats.")),
            Step(RIVAL, "answer"),
            Step(RIVAL, "ask 0 sleepy"),
            Step(LEARNER, "answer", N_("Now you are asked. Hand over your Sleepy Cat.")),
        ],
        N_("Each set scores, and more with its token. The first set wins the Cream!"),
    )


def _attacks() -> Lesson:
    return Lesson(
        {"players": 2},
        staged(
            ["catnap fancy space", "sleepy sleepy grumpy alley"],
            "dog",
            sets=["cool", "fat"],
            cream=LEARNER,
        ),
        [
            Step(LEARNER, "catnap 1", N_("A Catnap skips a turn. Tap it, then the other player.")),
            Step(LEARNER, "draw", N_("You can draw instead of asking. Tap the pile.")),
            Step(LEARNER, "dog 1 fat", N_("The Dodgy Dog chases a set away. Send it!")),
        ],
        N_("Nobody can do that to you while you wear the Cream."),
    )


def _tricks() -> Lesson:
    return Lesson(
        {"players": 2},
        staged(
            [
                "tongue backcat catfish space space space scaredy fancy",
                "space scaredy scaredy curious",
            ],
            "grumpy fluffy alley",
            turn=RIVAL,
        ),
        [
            Step(RIVAL, "ask 0 space"),
            Step(LEARNER, "tongue", N_("Keep your cats! Tap Cat's Got My Tongue, then the asker.")),
            Step(
                LEARNER,
                "catfish space",
                N_("The Catfish is a fourth cat. Tap it, then your three."),
            ),
            Step(LEARNER, "draw", N_("Now draw a card.")),
            Step(RIVAL, "ask 0 scaredy"),
            Step(LEARNER, "backcat", N_("Play Back'cat You! to take the asker's cats instead.")),
        ],
        N_("You play those two cards when you are asked."),
    )


def _swapping() -> Lesson:
    hands = ["fat cool cool cool fancy", "sleepy sleepy grumpy alley"]
    return Lesson(
        {"players": 2},
        staged(hands, sets=["space", "fat"], cream=LEARNER, fishy="fat"),
        [
            Step(
                LEARNER,
                "swap fat cool",
                N_("Swap your Fat Cat for that Catfish, and lay it with your three Cool Cats!"),
            )
        ],
        N_("When someone runs out of cards, the most points wins. You are ready to play!"),
    )


def lessons() -> list[Lesson]:
    return [_asking(), _attacks(), _tricks(), _swapping()]
