"""Players' names: tidying those that are typed, and giving one to whoever types none."""

import unicodedata
from collections.abc import Iterable
from string import ascii_uppercase

MAX_NAME_LENGTH = 24

# Both lists read the same in each language, and have no number to run into a count.
BOT_NAMES = ("Mochi", "Pixel", "Luna", "Ziggy", "Coco", "Milo", "Nala")
# By avatar: someone who gives no name goes by her cat's.
CAT_NAMES = (
    *("Mango", "Bonbon", "Abra", "Tiki", "Sultan", "Kiwi"),
    *("Bongo", "Taco", "Pluto", "Disco", "Lotus", "Panda"),
    *("Polka", "Rodeo", "Origami", "Aurora", "Aloha", "Scuba"),
    *("Wasabi", "Yoyo", "Tofu", "Flora", "Odin", "Turbo"),
    *("Gelato", "Surf", "Risotto", "Chai", "Tundra", "Vega"),
    *("Poncho", "Kraken", "Fiesta", "Banana", "Safari", "Marina"),
    *("Robin", "Dino", "Flan", "Flamenco", "Salsa", "Iris"),
    *("Alaska", "Pesto", "Picnic", "Zeppelin", "Coral", "Brownie"),
)

_UNSHOWABLE = {"Cc", "Cs", "Cf"}
# Persian and Indic spelling, and emoji, need the joiners; some flags need the tags.
_SHAPING = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Letters and symbols by their category, which draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")


def tidy(text: str) -> str:
    """The text on one line with nothing hidden in it, or "" if none of it can be seen."""
    spaced = " ".join(text.translate(_BLANKS).split())
    kept = (c for c in spaced if c in _SHAPING or unicodedata.category(c) not in _UNSHOWABLE)
    tidied = unicodedata.normalize("NFC", " ".join("".join(kept).split())).strip("\u200c\u200d ")
    return tidied if any(unicodedata.category(c)[0] in "LNPS" for c in tidied) else ""


def likeness(name: str) -> str:
    """The same for two names that look or sound the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if c not in _SHAPING)


def told_apart(name: str, others: Iterable[str]) -> str:
    """A second Sam is Sam B."""
    taken = set(map(likeness, others))
    stem = name[: MAX_NAME_LENGTH - 2].rstrip()
    choices = (name, *(f"{stem} {letter}" for letter in ascii_uppercase[1:]))
    return next(choice for choice in choices if likeness(choice) not in taken)


def isolated(name: str) -> str:
    """For a sentence, where a right-to-left name would otherwise reorder the numbers beside it."""
    if name.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name):
        return name
    return f"\u2068{name}\u2069"
