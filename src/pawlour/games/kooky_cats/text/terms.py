"""The names of Kooky Cats' cards, in the player's language."""

from collections.abc import Callable

from pawlour.i18n import N_, _, ngettext

_NAMES = {
    "alley": N_("Alley Cats"),
    "cool": N_("Cool Cats"),
    "copy": N_("Copy Cats"),
    "curious": N_("Curious Cats"),
    "fancy": N_("Fancy Cats"),
    "fat": N_("Fat Cats"),
    "scaredy": N_("Scaredy Cats"),
    "fluffy": N_("Fluffy Cats"),
    "grumpy": N_("Grumpy Cats"),
    "sleepy": N_("Sleepy Cats"),
    "space": N_("Space Cats"),
    "sporty": N_("Sporty Cats"),
    "catnap": N_("Catnap"),
    "tongue": N_("Cat's Got My Tongue"),
    "catfish": N_("Catfish"),
    "dog": N_("Dodgy Dog"),
    "backcat": N_("Back'cat You!"),
}
_COUNTED: dict[str, Callable[[int], str]] = {
    "alley": lambda n: ngettext("{count} Alley Cat", "{count} Alley Cats", n),
    "cool": lambda n: ngettext("{count} Cool Cat", "{count} Cool Cats", n),
    "copy": lambda n: ngettext("{count} Copy Cat", "{count} Copy Cats", n),
    "curious": lambda n: ngettext("{count} Curious Cat", "{count} Curious Cats", n),
    "fancy": lambda n: ngettext("{count} Fancy Cat", "{count} Fancy Cats", n),
    "fat": lambda n: ngettext("{count} Fat Cat", "{count} Fat Cats", n),
    "scaredy": lambda n: ngettext("{count} Scaredy Cat", "{count} Scaredy Cats", n),
    "fluffy": lambda n: ngettext("{count} Fluffy Cat", "{count} Fluffy Cats", n),
    "grumpy": lambda n: ngettext("{count} Grumpy Cat", "{count} Grumpy Cats", n),
    "sleepy": lambda n: ngettext("{count} Sleepy Cat", "{count} Sleepy Cats", n),
    "space": lambda n: ngettext("{count} Space Cat", "{count} Space Cats", n),
    "sporty": lambda n: ngettext("{count} Sporty Cat", "{count} Sporty Cats", n),
}


def card_name(card: str) -> str:
    return _(_NAMES[card])


def counted(category: str, count: int) -> str:
    """Such as '1 Cool Cat'."""
    return _COUNTED[category](count).format(count=count)


def picture(name: str) -> str:
    return f"kooky-cats/{name}"
