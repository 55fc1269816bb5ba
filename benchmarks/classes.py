"""A teacher's grid: `python -m benchmarks.classes`.

How often it is right about simulated classes, and how soon it opens after a year's answers.
"""

import argparse
import asyncio
import sqlite3
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

import sqlalchemy as sa

from benchmarks.harness import Report
from benchmarks.practice_children import ATTRIBUTES
from pawlour.app.classes.progress.levels import level_of
from pawlour.engine.parts.practice import Answer
from pawlour.games.catowl.practice.ladders import GAMES, LADDERS
from pawlour.server.storage.households import append_results
from pawlour.server.storage.sql_store import SqlStore
from pawlour.table.results import Result
from tests.app.classes.known_pupils import (
    START,
    STRANDS,
    Pupil,
    any_pupil,
    findings,
    grid_for,
    known_class,
    practise,
)
from tests.app.classes.school import School
from tests.server.running import ServerProcess

CLASS = 28
ANSWERS = (50, 100, 200, 400, 600)
DIETS = (["count-1"], ["count-1", "count-2"], list(GAMES))
LOOKS = [name for name, strand in STRANDS.items() if strand.fact == "attribute"]
YEAR_PUPILS, YEAR_ANSWERS = 35, 10_000
OPENINGS = 5


def planted(chance: Random) -> dict[str, Pupil]:
    """By a title for each sort of weakness."""
    pupils = {}
    for how, guesses in (("always", 1.0), ("half the time", 0.5)):
        number = f"number-{chance.randint(2, 5)}"
        pupils[f"guesses at a number, {how}"] = any_pupil(chance, number, guesses=guesses)
        pupils[f"guesses at a look, {how}"] = any_pupil(
            chance, chance.choice(LOOKS), guesses=guesses
        )
    side = chance.randrange(len(ATTRIBUTES))
    pupils["guesses at one side of a look"] = any_pupil(
        chance, LOOKS[side // 2], only=ATTRIBUTES[side]
    )
    return pupils


def truth(report: Report, classes: int, chance: Random) -> None:
    """Each class has one pupil of each planted sort, and its twin has 28 with no weakness."""
    found: Counter[tuple[str, int]] = Counter()
    gaps: list[float] = []
    for number in range(classes):
        diet, weak = DIETS[number % len(DIETS)], planted(chance)
        lost, three = any_pupil(chance).child, any_pupil(chance).child
        weak["guesses at every card"] = Pupil(replace(lost, guesses=1.0))
        weak["counts only to 3"] = Pupil(replace(three, span=3))
        truths = [_truths(pupil) for pupil in weak.values()]
        sound = [practise(any_pupil(chance), diet, ANSWERS[-1], chance) for _ in range(CLASS)]
        mixed = [practise(one, diet, ANSWERS[-1], chance) for one in weak.values()]
        mixed += sound[len(mixed) :]
        for answers in ANSWERS:
            alarms, seen = (
                findings(grid_for([log[:answers] for log in logs]).model_dump())
                for logs in (sound, mixed)
            )
            found["sound", answers] += any(skill in STRANDS for _name, skill in alarms)
            found["low", answers] += any(skill in GAMES for _name, skill in alarms)
            gaps += [_gap(sound, int(name), skill) for name, skill in alarms if skill in GAMES]
            for place, title in enumerate(weak):
                own = {(str(place), skill) for skill in truths[place]}
                found[title, answers] += bool(own & seen)
                seen -= own
            found["other", answers] += any(skill in STRANDS for _name, skill in seen)

    def shares(title: str) -> str:
        return ", ".join(f"{found[title, answers] / classes:.0%}" for answers in ANSWERS)

    print(f"       Of {classes} classes, after {', '.join(map(str, ANSWERS))} answers a pupil:")
    for title in weak:
        print(f"       Found, a pupil who {title}: {shares(title)}")
    for title, key in (("with no weakness", "sound"), ("with seven planted", "other")):
        rare = max(found[key, answers] for answers in ANSWERS) <= 0.05 * classes
        report.check(f"Classes {title} that show a false one", shares(key), "5% at most", rare)
    print(f"       Classes with no weakness in which a level is marked: {shares('low')}")
    if gaps:
        print(
            f"       Over all their answers, those so marked are {median(gaps):.0f} steps under "
            f"their class's median. {sum(gap < 4 for gap in gaps)} of {len(gaps)} are under 4"
        )


def exactly(classes: int, chance: Random) -> None:
    exact: Counter[int] = Counter()
    for _class in range(classes):
        pupils, wanted = known_class(chance)
        logs = [practise(pupil, ["count-1"], 300, chance) for pupil in pupils]
        for answers in (100, 200, 300):
            grid = grid_for([log[:answers] for log in logs])
            exact[answers] += findings(grid.model_dump()) == wanted
    shares = ", ".join(f"{many} after {answers} answers" for answers, many in exact.items())
    print(f"       Of {classes} of the tests' class, all five planted and no other: {shares}")


def _gap(logs: list[list[Answer]], place: int, game: str) -> float:
    [ladder] = [each for each in LADDERS if each.name == game]
    levels = [level_of(ladder, ladder.among(log)) for log in logs]
    return median(levels) - levels[place]


def _truths(pupil: Pupil) -> set[str]:
    child = pupil.child
    if child.guesses == 1:
        return set(GAMES)
    return {pupil.weakness} if pupil.weakness else {f"number-{n}" for n in range(child.span + 1, 7)}


def year_of(chance: Random, in_terms: bool) -> list[Result]:
    """In terms, each game has a part of the year, which is the most that the grid must read."""
    pupil = any_pupil(chance)
    if in_terms:
        parts = [practise(pupil, [game], 200, chance) * 9 for game in GAMES]
        answers = [answer for part in parts for answer in part][-YEAR_ANSWERS:]
    else:
        answers = (practise(pupil, list(GAMES), 600, chance) * 17)[:YEAR_ANSWERS]
    return [
        Result(
            "practice",
            "catowl",
            one.is_right,
            one.facts | {"round": f"round-{place // 10:010}"},
            3000,
            START + 3000.0 * place,
        )
        for place, one in enumerate(answers)
    ]


def add(database: Path, logs: dict[str, list[Result]], at_a_time: int) -> None:
    """Pupils' rows lie among each other's, as those of a real year do."""
    store = SqlStore(str(database))

    def write(db: sa.Connection) -> None:
        for start in range(0, max(map(len, logs.values())), at_a_time):
            for pupil, log in logs.items():
                append_results(db, pupil, log[start : start + at_a_time])

    asyncio.run(store.database.write(write))
    store.database.close()


def plain_read(database: Path, pupils: list[str], most: int) -> float:
    query = "SELECT * FROM results WHERE profile = ? ORDER BY id DESC LIMIT ?"
    start = time.perf_counter()
    with closing(sqlite3.connect(database)) as db:
        for pupil in pupils:
            db.execute(query, (pupil, most)).fetchall()
    return time.perf_counter() - start


def speed(report: Report, chance: Random, in_terms: bool, folder: Path) -> None:
    database = folder / f"{in_terms}.db"
    with ServerProcess(database) as server:
        school = School(server, [f"Pupil {number}" for number in range(YEAR_PUPILS)])
        logs = {each["id"]: year_of(chance, in_terms) for each in school.pupils.values()}
        add(database, logs, 5)

        def timed(path: str) -> float:
            start = time.perf_counter()
            got = school.teacher.http.get(path, headers={"accept": "text/html"}, timeout=300)
            got.raise_for_status()
            return time.perf_counter() - start

        page, first, later = f"/teach/{school.id}/progress", [], []
        for _each in range(OPENINGS):
            server.restart()
            first.append(timed(page))
            add(database, {pupil: log[-10:] for pupil, log in logs.items()}, 10)
            later.append(timed(page))
        diet = "a game a term" if in_terms else "all six games in turn"
        for title, times in (("first after a restart", first), ("after new answers", later)):
            found = f"{median(times):.2f} s, at worst {max(times):.2f} s"
            report.check(f"The grid, {diet}, {title}", found, "under 1 s", max(times) < 1)
        few, every = (plain_read(database, list(logs), most) for most in (900, -1))
        print(f"       Plain SQL: {few:.2f} s for 900 rows a pupil, {every:.2f} s for all rows")

        with ThreadPoolExecutor(1) as apart:
            export, waits = apart.submit(timed, f"{school.path}/answers.csv"), []
            while not export.done():
                waits.append(timed(school.path))
                time.sleep(0.02)
        print(
            f"       The CSV of all answers: {export.result():.1f} s. Another request meanwhile: "
            f"{1000 * median(waits):.0f} ms, at worst {1000 * max(waits):.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=90, help="0 measures only speed")
    parser.add_argument("--no-speed", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with Report() as report, tempfile.TemporaryDirectory() as folder:
        if asked.classes:
            truth(report, asked.classes, Random(asked.seed))
            exactly(asked.classes, Random(asked.seed))
        for in_terms in () if asked.no_speed else (False, True):
            speed(report, Random(asked.seed), in_terms, Path(folder))


if __name__ == "__main__":
    main()
