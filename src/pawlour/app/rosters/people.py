"""Telling a given name from middle names and surnames."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pawlour.app.rosters.common_names import PAIRED, PARTICLES, is_given, lean
from pawlour.app.rosters.words import fold


@dataclass(frozen=True)
class Pupil:
    given: str
    surname: str = ""
    preferred: str = ""

    @property
    def called(self) -> str:
        return self.preferred or self.given


def parts(name: str) -> list[str]:
    """Its words, with "de la Cruz" as one."""
    found: list[str] = []
    for word in name.split():
        # Al and Di begin names of their own.
        is_open = found and fold(found[-1].split()[-1]) in PARTICLES
        if is_open and (len(found) > 1 or fold(found[0]) not in ("al", "di", "mac", "el", "le")):
            found[-1] += f" {word}"
        else:
            found.append(word)
    return found


def order_votes(names: Sequence[str]) -> tuple[int, int]:
    """How many names seem to begin with the given name, and how many with the surname."""
    split = [name.split() for name in names if "," not in name and not _capitals(name)]
    leans = [lean(words[0]) - lean(words[-1]) for words in split if len(words) > 1]
    return sum(each > 0 for each in leans), sum(each < 0 for each in leans)


def from_whole(name: str, surname_first: bool, is_bare: bool) -> Pupil:
    """`is_bare` if most of its list has no surname, so that Lily Mae is one name."""
    name = re.sub(r",? (jr|jnr|ii|iii|iv)\b\.?", "", name, flags=re.I)
    if "," in name:
        surname, given, *_ = (each.strip() for each in name.split(","))
        if given and not (given.islower() and not surname.islower() and not is_given(given)):
            return Pupil(without_middle(given), surname)
        name = surname  # What followed was a remark.
    words = parts(name)
    if surname := _capitals(name):
        return Pupil(without_middle(without(name, surname)), surname)
    if len(words) == 1 and len(two := name.split()) == 2 and fold(two[0]) == "van":
        words = two  # Van Tran.
    if len(words) < 2:
        return Pupil(name)
    if surname_first:
        starts = [at for at in (1, 2) if at < len(words) and is_given(words[at])]
        start = starts[0] if starts else min(2, len(words) - 1)
        return Pupil(without_middle(" ".join(words[start:])), " ".join(words[:start]))
    may_pair = fold(words[0]) in PAIRED or _is_initial(words[0]) or (is_bare and len(words) == 2)
    is_pair = (may_pair and _is_second_given(words[1])) or all(map(_is_initial, words[:2]))
    given, rest = " ".join(words[: 1 + is_pair]), words[1 + is_pair :]
    while len(rest) > 1 and (is_given(rest[0]) or _is_initial(rest[0]) > _is_initial(rest[-1])):
        del rest[0]
    return Pupil(given, " ".join(rest))


def without_middle(given: str) -> str:
    first, *rest = parts(without_initials(given)) or [""]
    if rest and fold(first) in PAIRED:
        return f"{first} {rest[0]}"
    return first if is_given(first) or any(map(is_given, rest)) else " ".join([first, *rest])


def without_initials(given: str) -> str:
    first, *rest = given.split() or [""]
    return " ".join(
        [first, *(word for word in rest if _is_initial(first) or not _is_initial(word))]
    )


def without(name: str, other: str) -> str:
    """What is left of a name, with the words of another taken out."""
    taken = set(map(fold, other.split()))
    return " ".join(word for word in name.replace(",", " ").split() if fold(word) not in taken)


def recased(name: str) -> str:
    """AMELIA and amelia are Amelia, but AJ and McKenzie stay."""
    words = []
    for at, word in enumerate(name.split()):
        if at and fold(word) in PARTICLES and not name.istitle():
            word = word.lower()
        elif not re.fullmatch(r"[A-Z]J|[^AEIOUY\W]{2}", word) and (
            word.isupper() or word.islower()
        ):
            word = word.title()
        words.append(word)
    name = re.sub(r"^M\.?a\.? ", "María ", " ".join(words), flags=re.I)
    return name if re.search(r"\b\w\.$", name) else name.rstrip(".")


def _capitals(name: str) -> str:
    """The surname of "BIRCH Amelia"."""
    found = " ".join(word for word in parts(name) if word.isupper() and len(word) > 2)
    is_surname = "." not in found and not is_given(found) and without(name, found)
    return found if is_surname and not name.isupper() else ""


def _is_second_given(part: str) -> bool:
    return is_given(part.split()[-1])


def _is_initial(word: str) -> bool:
    return len(bare := word.rstrip(".")) == 1 and bare.lower() != bare.upper() and bare != "y"
