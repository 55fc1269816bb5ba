"""The names of Kooky Cats' cards, in the player's language."""

from pawlour.i18n import N_, _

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


def card_name(card: str) -> str:
    return _(_NAMES[card])


def picture(name: str) -> str:
    return f"kooky-cats/{name}"
