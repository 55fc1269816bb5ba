"""What someone has solved: a player's is in her results, and a guest's in a setting."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from pawlour.app.access import Visitor
from pawlour.app.household.profiles import Profile
from pawlour.app.puzzles.attempts import day_of, puzzles_of
from pawlour.app.services import Services
from pawlour.engine.spec import AnySpec
from pawlour.i18n import _, ngettext
from pawlour.table.results import Result

RECENT_DAYS = 31  # A setting is small, so only a guest's latest daily puzzles are kept.

# The fewest hints with which each puzzle was solved, in the order of first solving.
Solved = dict[str, int]


@dataclass(frozen=True)
class Summary:
    solved: int  # Of the ladder's puzzles.
    total: int
    unaided: int  # Of those solved, with no hint.
    days: int  # Daily puzzles solved.

    @property
    def text(self) -> str:
        """For a parent."""
        ladder = _("Puzzles solved: {solved} of {total}, and {unaided} of them with no hint.")
        daily = ngettext("Also {days} daily puzzle.", "Also {days} daily puzzles.", self.days)
        return (f"{ladder} {daily}" if self.days else ladder).format(**vars(self))


def summary(spec: AnySpec, results: Iterable[Result]) -> Summary:
    """From a player's results of the activity "puzzle" in this game."""
    solved, ladder = _solved_in(results), _ladder_ids(spec)
    hints = [solved[each] for each in ladder if each in solved]
    return Summary(len(hints), len(ladder), hints.count(0), len(days_in(solved)))


def days_in(solved: Solved) -> list[str]:
    return [each for each in solved if day_of(each)]


def next_puzzle(spec: AnySpec, solved: Solved, after: str | None = None) -> str | None:
    """The first unsolved one past `after`, or past where she has got to. Then any she skipped."""
    ladder = _ladder_ids(spec)
    last = next((each for each in [after, *reversed(solved)] if each in ladder), None)
    start = ladder.index(last) + 1 if last else 0
    return next((each for each in ladder[start:] + ladder[:start] if each not in solved), None)


async def solved_by(
    app: Services, visitor: Visitor, player: Profile | None, spec: AnySpec
) -> Solved:
    if player:
        return _solved_in(await app.profiles.results(player, "puzzle", spec.name))
    kept = (await app.settings.of(visitor.browser)).get(_setting(spec))
    pairs = kept.items() if isinstance(kept, dict) else ()  # A page can set it to anything.
    return {name: hints for name, hints in pairs if isinstance(hints, int)}


async def note_solved(
    app: Services, visitor: Visitor, spec: AnySpec, puzzle_id: str, hints: int
) -> Solved:
    """Only a first solution or a better one is kept, so a request sent twice counts once."""
    player = (await app.profiles.who(visitor)).current
    solved = await solved_by(app, visitor, player, spec)
    if hints >= solved.get(puzzle_id, hints + 1):
        return solved
    solved[puzzle_id] = hints
    if player:
        facts = {"puzzle": puzzle_id, "hints": hints}
        await app.profiles.add_result(
            player, Result("puzzle", spec.name, True, facts, at=time.time())
        )
    else:
        old = days_in(solved)[:-RECENT_DAYS]
        await app.settings.keep(
            visitor, _setting(spec), {name: solved[name] for name in solved if name not in old}
        )
    return solved


def _setting(spec: AnySpec) -> str:
    return f"puzzles.{spec.name}"


def _ladder_ids(spec: AnySpec) -> list[str]:
    return [puzzle.id for chapter in puzzles_of(spec).ladder() for puzzle in chapter.puzzles]


def _solved_in(results: Iterable[Result]) -> Solved:
    solved: Solved = {}
    for result in results:
        name, hints = result.facts.get("puzzle"), result.facts.get("hints")
        if (
            result.success and isinstance(name, str) and isinstance(hints, int)
        ):  # It may be imported.
            solved[name] = min(hints, solved.get(name, hints))
    return solved
