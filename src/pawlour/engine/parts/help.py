"""Help for a seat: rules that all can see, given in steps by the option `help`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pawlour.engine.parts.wording import Passage, ScorePart, Section
from pawlour.i18n import _, ngettext

_POINTS_PICTURE = "common/icon-star"


class Perk(NamedTuple):
    text: str  # It names nobody.
    picture: str
    count: int  # type: ignore[assignment]  # For a badge. It hides a tuple's own `count`.


@dataclass(frozen=True, kw_only=True)
class Help:
    """A game's ladder of help. Steps should be worth about the same, and none takes a perk away.

    The callables take fitted options, and then the players or the steps, or both.
    """

    most: Callable[[Any, int], int]
    perks: Callable[[Any, int, int], list[Perk]]
    # The ways to play that each take a skill of their own, with the options that make them.
    ways: Mapping[str, Mapping[str, Any]]
    way: Callable[[Any], str]
    fitted: Path  # What `scripts/fit-help` measured of each way.
    # How much there is to score, where the usual rules have 1.
    length: Callable[[Any, int], float] = lambda options, players: 1.0
    # What a rating adds to the winner's score: more where scores say little of who played well.
    points_a_win: Callable[[Any], int] = lambda options: 2
    # The rules know no time, so whoever times a race takes this off the seat's reaction.
    head_start_ms: Callable[[Any, int], int] = lambda options, steps: 0


def scaled(points: int, length: float) -> int:
    """A shorter game needs fewer, so that a step means the same in every variant."""
    return int(max(points, 0) * length + 0.5)


def points_perk(points: int) -> Perk:
    text = ngettext("Starts with {count} point", "Starts with {count} points", points)
    return Perk(text.format(count=points), _POINTS_PICTURE, points)


def points_part(points: int) -> list[ScorePart]:
    """For the ending."""
    return [ScorePart(_("Points to start with"), _POINTS_PICTURE, points)] if points else []


def told(perks: Sequence[Perk], name: str) -> str:
    return " ".join([_("Help for {name}.").format(name=name), *(f"{each.text}." for each in perks)])


def help_section(perks_by_seat: Sequence[Sequence[Perk]]) -> list[Section]:
    """For the rulebook of a game in which anyone has help."""
    passages = [
        Passage(
            told(perks, _("player {number}").format(number=number)),
            tuple(each.picture for each in perks),
        )
        for number, perks in enumerate(perks_by_seat, 1)
        if perks
    ]
    fair = _(
        "Some players have help, so that all can win. Everything else is as below, and the cards "
        "and dice favour nobody."
    )
    return [Section(_("Help in this game"), [Passage(fair), *passages])] if passages else []
