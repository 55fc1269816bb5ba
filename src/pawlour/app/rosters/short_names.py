"""First names, with as much of the surname as tells two apart."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from pawlour.app.rosters.people import Pupil, parts
from pawlour.app.rosters.words import fold
from pawlour.records.names import MAX_NAME_LENGTH, likeness, tidy


def short_names(pupils: Sequence[Pupil]) -> list[str]:
    # Sofia and Sofía sound the same, so they count as one name.
    namesakes: dict[str, list[list[str]]] = defaultdict(list)
    for pupil in pupils:
        namesakes[fold(_fitted(pupil.called, ""))].append(_folded(surnames(pupil)))
    names: dict[str, str] = {}
    for pupil in pupils:
        ending = _ending(surnames(pupil), namesakes[fold(_fitted(pupil.called, ""))])
        numbered = (f"{ending} ({n})".strip() if n > 1 else ending for n in count(1))
        choices = (_fitted(pupil.called, each) for each in numbered)
        name = next(choice for choice in choices if likeness(choice) not in names)
        names[likeness(name)] = name
    return list(names.values())


def surnames(pupil: Pupil) -> list[str]:
    words = parts(pupil.surname)
    return [each for word in words for each in word.split("-") if fold(each)]


def _folded(words: list[str]) -> list[str]:
    return [fold(word) for word in words]


def _ending(own: list[str], namesakes: list[list[str]]) -> str:
    """García López and García Ruiz are "G L" and "G R"."""
    folded = _folded(own)
    rivals, starts = [other for other in namesakes if other != folded], []
    for at, word in enumerate(own):
        if not rivals:
            break
        others = {other[at] for other in rivals if len(other) > at} - {folded[at]}
        beginnings = (word[:size] for size in range(1, len(word)) if word[size - 1].isalpha())
        apart = (b for b in beginnings if not any(o.startswith(fold(b)) for o in others))
        starts.append(next(apart, word))
        rivals = [other for other in rivals if other[at : at + 1] == [folded[at]]]
    return " ".join(starts)[: MAX_NAME_LENGTH * 2 // 3]


def _fitted(given: str, ending: str) -> str:
    room = MAX_NAME_LENGTH - len(ending) - bool(ending)
    words = parts(given)
    while len(words) > 1 and len(" ".join(words)) > room:
        words.pop()
    return tidy(f"{' '.join(words)[:room].rstrip('- ')} {ending}")
