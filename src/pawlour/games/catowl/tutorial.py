"""The guided first game of Catowl: five cards that pass through the three games."""

from pawlour.engine.spec import Lesson, Step
from pawlour.games import load
from pawlour.games.catowl.deck import STANDARD
from pawlour.games.catowl.notation import FACES, animal_names, solution
from pawlour.i18n import N_

LEARNER, FRIEND = 0, 1

_ORDINARY = STANDARD.to_list()[:6]
_MAGIC = ["orange-spotted-cat"]


def _lesson(
    number: int, mode: str, variant: int, roll: int | str | None, steps: list[Step], closing: str
) -> Lesson:
    """The learner has won each earlier lesson's card, and the next one's is on the stack."""
    *cards, friends_card = map(animal_names, _ORDINARY)
    if mode == "snatch":
        cards[-1] = _MAGIC
    options = {"mode": mode, "variant": variant, "cards": 6}
    position = {
        "game": "catowl",
        "options": options,
        "stack": cards[number + 1 :],
        "card": cards[number],
        "roll": roll,
        "phase": {"count": "answer", "remember": "study", "snatch": "race"}[mode],
        "answers": [],
        "won": [cards[:number], [friends_card]],
        "turn": LEARNER,
        "opened": number + 2,
        "over": False,
    }
    return Lesson({**options, "players": 2}, position, steps, closing)


def _remembering() -> Lesson:
    look = Step(LEARNER, "ready", N_("Remember! Look hard at the card, then tap the closed eye."))
    closing = N_("The first who is right takes the card. Now for the quick game!")
    lesson = _lesson(2, "remember", 2, None, [look], closing)
    # The die falls only after the card is hidden, so play that far to see what it asks.
    state = load("catowl", **lesson.options).from_position(lesson.position, seed=0)
    state.play(LEARNER, look.move)
    asked = solution(_ORDINARY[2], FACES.index(state.position()["roll"]), races=False)
    steps = [
        look,
        Step(LEARNER, asked["answer"], N_("How many were like the die? Tap that number.")),
        Step(FRIEND, f"say {asked['count'] % 6 + 1}", N_("Everyone answers. Then we check.")),
    ]
    return Lesson(lesson.options, lesson.position, steps, closing)


def lessons() -> list[Lesson]:
    how_many = N_("Count! The die shows a cat. Count the cats, and tap how many.")
    which = N_("Now the die shows 1. There is just one owl, so tap the owl.")
    snatch = N_("Snatch! The die shows 1, and there is one cat. Quick, tap the cat totem!")
    magic = N_("A magic card! Forget the die. Tap the totem that is nothing like this animal.")
    return [
        _lesson(
            0,
            "count",
            1,
            "cat",
            [Step(LEARNER, "say 2", how_many)],
            N_("A right answer wins the card. There is another die, too."),
        ),
        _lesson(
            1,
            "count",
            2,
            1,
            [Step(LEARNER, "say owl", which)],
            N_("Well counted! Can you do it with the card hidden?"),
        ),
        _remembering(),
        _lesson(
            3,
            "snatch",
            1,
            1,
            [Step(LEARNER, "snatch orange-cat", snatch)],
            N_("The quickest takes the card. A wrong totem costs you one."),
        ),
        _lesson(
            4,
            "snatch",
            1,
            4,
            [Step(LEARNER, "snatch striped-owl", magic)],
            N_("The stack is empty, and you have the most cards. You win!"),
        ),
    ]
