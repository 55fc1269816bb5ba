"""The names of Catowl's pieces and games, in the player's language."""

from pawlour.i18n import N_, _, ngettext

_NAMES = {
    "blue": N_("Blue"),
    "orange": N_("Orange"),
    "spotted": N_("Spotted"),
    "striped": N_("Striped"),
    "cat": N_("Cats"),
    "owl": N_("Owls"),
    "blue-spotted-cat": N_("Blue spotted cat"),
    "blue-spotted-owl": N_("Blue spotted owl"),
    "blue-striped-cat": N_("Blue striped cat"),
    "blue-striped-owl": N_("Blue striped owl"),
    "orange-spotted-cat": N_("Orange spotted cat"),
    "orange-spotted-owl": N_("Orange spotted owl"),
    "orange-striped-cat": N_("Orange striped cat"),
    "orange-striped-owl": N_("Orange striped owl"),
    "orange-cat": N_("Orange cat totem"),
    "striped-owl": N_("Striped owl totem"),
    "blue-spotted": N_("Blue spotted totem"),
    "count": N_("Count!"),
    "remember": N_("Remember!"),
    "snatch": N_("Snatch!"),
}
MODE_PICTURES = {
    "count": "common/icon-count-marks",
    "remember": "common/icon-eye-closed",
    "snatch": "catowl/totem-orange-cat",
}
_QUESTIONS = {
    "blue": N_("How many are blue?"),
    "orange": N_("How many are orange?"),
    "spotted": N_("How many are spotted?"),
    "striped": N_("How many are striped?"),
    "cat": N_("How many cats?"),
    "owl": N_("How many owls?"),
}


def name_of(thing: str) -> str:
    """Of an attribute, an animal, a totem or a mode. A number is its own name."""
    return thing if thing.isdecimal() else _(_NAMES[thing])


def question(roll: int | str) -> str:
    if isinstance(roll, str):
        return _(_QUESTIONS[roll])
    asked = ngettext("What is there just {count} of?", "What are there {count} of?", roll)
    return asked.format(count=roll)


def tally(attribute: str, count: int) -> str:
    """Such as 'There are 3 owls.'"""
    return {
        "blue": ngettext("{count} is blue.", "{count} are blue.", count),
        "orange": ngettext("{count} is orange.", "{count} are orange.", count),
        "spotted": ngettext("{count} is spotted.", "{count} are spotted.", count),
        "striped": ngettext("{count} is striped.", "{count} are striped.", count),
        "cat": ngettext("There is {count} cat.", "There are {count} cats.", count),
        "owl": ngettext("There is {count} owl.", "There are {count} owls.", count),
    }[attribute].format(count=count)


def picture(name: str) -> str:
    return f"catowl/{name}"
