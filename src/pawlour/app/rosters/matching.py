"""Which pupils of a new list a class has already, when it knows only their short names."""

import re
from collections.abc import Sequence

from pawlour.app.rosters.common_names import GIVEN
from pawlour.app.rosters.people import Pupil
from pawlour.app.rosters.short_names import surnames
from pawlour.app.rosters.words import fold
from pawlour.records.names import likeness

# How well a short name fits a pupil. Below 1, it is a guess however few others fit.
_GUESS = 0.5


def match_up(
    known: Sequence[str], pupils: Sequence[Pupil], names: Sequence[str]
) -> tuple[list[int | None], list[bool]]:
    """For each pupil, the index of a known name or None, and whether that is a guess."""
    forms = [(fold(p.called), fold(p.given), [fold(s) for s in surnames(p)]) for p in pupils]
    fits: dict[tuple[int, int], float] = {}
    for old, name in enumerate(known):
        short = fold(re.sub(r" \(\d+\)$", "", name))
        for new, form in enumerate(forms):
            if fit := _fit(short, *form) or float(likeness(name) == likeness(names[new])):
                fits[old, new] = fit

    def rank(pair: tuple[int, int]) -> tuple[float, bool]:
        return -fits[pair], likeness(known[pair[0]]) != likeness(names[pair[1]])

    matches: list[int | None] = [None] * len(pupils)
    unsure = [False] * len(pupils)
    taken: set[int] = set()
    in_doubt: tuple[set[int], set[int]] = set(), set()
    for old, new in sorted(fits, key=rank):
        if old in taken or matches[new] is not None:
            continue
        fit = fits[old, new]
        olds = {o for o in range(len(known)) if o not in taken and fits.get((o, new)) == fit}
        news = {n for n, match in enumerate(matches) if match is None and fits.get((old, n)) == fit}
        if len(olds) > 1 or len(news) > 1:  # Whoever is left over by a guess is a guess too.
            in_doubt[0].update(olds)
            in_doubt[1].update(news)
        matches[new], unsure[new] = old, fit < 1 or old in in_doubt[0] or new in in_doubt[1]
        taken.add(old)
    return matches, [is_unsure or new in in_doubt[1] for new, is_unsure in enumerate(unsure)]


def _fit(short: str, called: str, given: str, family: list[str]) -> float:
    """Higher as more of the short name is borne out."""
    for name in (called, given):
        if f"{short} ".startswith(f"{name} "):
            ending = short[len(name) :].split()
            if not ending or _begins(ending, family):
                return len(short) + (name == called) / 2
            # The list has less of her surname than the class has, or none.
            if " ".join(ending).startswith(" ".join(family)):
                return _GUESS
    first, *ending = short.split() or [""]
    is_part = called.startswith(f"{first} ") and (not ending or _begins(ending, family))
    # María and María José, either way round.
    is_longer = first == called and len(ending) == 1 and ending[0] in GIVEN
    return _GUESS / 2 if is_part or is_longer else 0


def _begins(ending: list[str], family: list[str]) -> bool:
    """Whether these are the beginnings of her surnames, as "g l" is of García López."""
    text = " ".join(ending)
    if not family or not text:
        return not text
    return any(
        family[0].startswith(" ".join(ending[:cut])) and _begins(ending[cut:], family[1:])
        for cut in range(1, len(ending) + 1)
    )
