"""The comparison in words, for a page and for a terminal."""

from collections.abc import Iterator
from statistics import median

from pawlour.lab.people.comparison import People
from pawlour.lab.people.likeness import FEWEST_CHOICES, TRIED
from pawlour.lab.people.measures import FEWEST_GAMES
from pawlour.lab.people.tables import Row, Table
from pawlour.lab.stats.estimates import Estimate
from pawlour.lab.words import BOT_NAMES, counted

FACE_NAMES = ("Not fun", "So-so", "Fun", "Great fun")
NOT_IN_RECORDS = (
    "A saved game has no times, refused moves or opinions, and only finished games are saved. So "
    "minutes, refusals and where people gave up cannot be told. Nor does it say whether a bot "
    "stood in for someone."
)
_FATES = {
    "finished": "finished",
    "ended": "ended by the host",
    "left": "left unfinished",
    "playing": "still being played",
    "cut": "collected only in part",
}
_MOST_NAMED = 6


def cell(estimate: Estimate) -> tuple[str, str]:
    """Its value, and its interval if it has games enough for one."""
    value, span = estimate.words()
    if estimate.games < FEWEST_GAMES:
        return value.replace(".0%", "%"), counted(estimate.games, "game")
    # A count cannot be below nothing, whatever a symmetric interval says.
    return value, f"0 to {span.partition(' to ')[2]}" if span.startswith("−") else span


def games_line(people: People) -> str:
    total = people.fates.total()
    fates = [
        f"{people.fates[fate]} {words}" for fate, words in _FATES.items() if people.fates[fate]
    ]
    line = f"{counted(total, 'game')}: {', '.join(fates)}." if total else "No games yet."
    if people.rematches:
        line += f" Rematches among them: {people.rematches}."
    if people.outdated:
        line += f" Played before the game's file last changed: {people.outdated}."
    left_out = ", ".join(f"{count} ({why})" for why, count in people.left_out.items())
    return f"{line} Left out: {left_out}." if left_out else line


def headline(people: People) -> str:
    names = [BOT_NAMES[level] for level in people.likeness.levels]
    if not names:
        return "Too few games to tell which bots these players resemble"
    if len(names) == len(TRIED):
        return "These games cannot tell which bots the players resemble"
    if len(names) > 1:
        return (
            f"These players choose like {names[0]} or {names[1]} bots: the games cannot tell which"
        )
    return f"These players choose most like {names[0]} bots"


def evidence(people: People) -> str:
    likeness = people.likeness
    seen = f"{counted(likeness.choices, 'choice')} in {counted(likeness.games, 'game')}"
    if not likeness.levels:
        needed = f"{FEWEST_CHOICES} choices in {FEWEST_GAMES} games that are over"
        return f"That takes at least {needed}. So far: {seen}."
    shares = ", ".join(f"{BOT_NAMES[k]} {each.told()}" for k, each in likeness.agreement.items())
    said = f"From {seen}. How often each bot would have made the same move: {shares}."
    if max(likeness.agreement, key=lambda k: likeness.agreement[k].value) != likeness.levels[0]:
        said += " A bot counts as further off if it is often sure of a move that they did not make."
    return said


def findings(people: People) -> Iterator[str]:
    if (finished := people.fates["finished"]) < FEWEST_GAMES:
        yield f"Too few finished games to compare: {finished}, of {FEWEST_GAMES} needed."
    elif not (differences := list(_differences(people))):
        yield "No figure is surely outside what the bots give. More games may show one."
    else:
        yield from differences[:_MOST_NAMED]
    if people.never_used:
        names = [f"{name} ({count})" for name, count in people.never_used.items()]
        more = f", and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        yield f"Never used, with how many were had: {', '.join(names[:_MOST_NAMED])}{more}."
    if people.gave_up:
        turn = median(each.turn for each in people.gave_up)
        times = "once," if len(people.gave_up) == 1 else f"{len(people.gave_up)} times, typically"
        yield f"People gave up {times} in turn {turn:.0f}."
    if people.refusals:
        reason, count, _games = people.refusals[0]
        yield f"The commonest refusal, {counted(count, 'time')}: “{reason}”"


def _differences(people: People) -> Iterator[str]:
    for table in people.tables:
        for row in table.rows:
            if way := row.differs(people.error_rate):
                alone = table.key in ("length", "waiting")
                what = row.title if alone else f"{table.title}, {row.title}"
                yield f"{what}: {way} for people, at {_own(row)}, than for bots ({_bots(row)})."


def _own(row: Row) -> str:
    return "{} ({})".format(*cell(row.people)) if row.people else "not known"


def _bots(row: Row) -> str:
    return ", ".join(f"{BOT_NAMES[key]} {cell(each)[0]}" for key, each in row.bots.items() if each)


def _lines_of(table: Table) -> list[str]:
    return [f"- {row.title}: people {_own(row)}; {_bots(row)}" for row in table.rows]


def summary(people: People) -> str:
    length = [line for table in people.tables if table.key == "length" for line in _lines_of(table)]
    lines = [
        f"People's games. {games_line(people)}",
        f"{headline(people)}. {evidence(people)}",
        *length,
        *(f"- {finding}" for finding in findings(people)),
    ]
    return "\n".join(lines if people.is_collected else [*lines, NOT_IN_RECORDS])
