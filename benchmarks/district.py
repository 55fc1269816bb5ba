"""Three servers, nginx and PostgreSQL on loopback: `python -m benchmarks.district`.

What a pupil in a lesson costs, and how long a page in Chromium waits when a server goes.
"""

import argparse
import asyncio
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.classes import year_of
from benchmarks.harness import Report
from pawlour.server.storage.households import append_results
from pawlour.server.storage.sql_store import SqlStore
from tests.app.classes.school import School
from tests.server.clients import Browser
from tests.server.programs import Postgres
from tests.server.running import ServerProcess
from tests.server.several import SeveralProcesses
from tests.server.test_running import figures
from tests.web.harness import Tab, launch_chromium

CLASS, SECONDS_A_CARD, EARLIER_ANSWERS = 28, 6, 1000
# nginx avoids a server for so long after it has failed. Each outage starts with all three in use.
BETWEEN_RESTARTS = 3
# Each state, with when it came, on every socket that the page opens.
NOTE_STATES = """
  globalThis.states = [];
  globalThis.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        if (JSON.parse(data).type === "state") states.push(Date.now() / 1000);
      });
    }
  };
"""


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:4]) for each in processes if each.is_running())


def learn(tablet: Browser, pupil: str, enough: threading.Event, chance: Random) -> None:
    """As her page does: the news each second, and a round after a round."""
    second, page = chance.randrange(SECONDS_A_CARD), None
    while not enough.wait(1):
        tablet.http.post("/api/class/news", json={"pupil": pupil}).raise_for_status()
        if (second := second + 1) % SECONDS_A_CARD:
            continue
        if page is None:
            made = tablet.http.post(
                f"/api/class/practice?pupil={pupil}", json={"settings": {"pace": "instant"}}
            )
            tablet.http.get(made.json()["url"], headers={"accept": "text/html"})
            page = tablet.open(made.json())
        if not page.play_on():
            page.socket.close()
            page = None


def lesson(postgres: Postgres, several: SeveralProcesses, seconds: float) -> None:
    school, chance = School(several, [f"Pupil {number}" for number in range(CLASS)]), Random(0)
    pupils, store = school.pupils, SqlStore(several.database)
    for pupil in pupils.values():
        log = year_of(chance, False)[:EARLIER_ANSWERS]
        asyncio.run(store.database.write(lambda db, p=pupil, a=log: append_results(db, p["id"], a)))
    store.database.close()
    size = "SELECT pg_total_relation_size('results') / count(*) FROM results"
    print(f"       An answer takes {postgres.execute(size, url=several.database)[0][0]} bytes")

    school.teacher.http.put(f"{school.path}/lesson", json={"activity": "practice"})
    tablets, enough = dict(zip(pupils, school.tablets(CLASS), strict=True)), threading.Event()
    servers = [psutil.Process(each.process.pid) for each in several.servers]

    def spent(seconds: float, watched: bool) -> list[float]:
        before = cpu_seconds(servers), cpu_seconds(postgres.processes())
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            if watched:
                school.teacher.http.get(f"{school.path}/lesson")
            time.sleep(1)
        after = cpu_seconds(servers), cpu_seconds(postgres.processes())
        return [(late - early) / seconds for early, late in zip(before, after, strict=True)]

    idle = spent(10, False)
    with ThreadPoolExecutor(CLASS) as threads:
        learning = [
            threads.submit(learn, tablet, school.sign_in(tablet, name)["id"], enough, chance)
            for name, tablet in tablets.items()
        ]
        try:
            spent(10, True)
            busy = spent(seconds, True)
        finally:
            enough.set()
        for each in learning:
            each.result()
    for name, base, used in zip(("The servers", "PostgreSQL"), idle, busy, strict=True):
        each = 1000 * (used - base) / CLASS
        print(f"       {name}: {each:.1f} ms of CPU a second for each pupil; idle, {base:.1%}")
    print(f"       A server has {max(it.memory_info().rss for it in servers) / 2**20:.0f} MiB")


def holder_in(several: SeveralProcesses) -> ServerProcess:
    def tables_at(server: ServerProcess) -> float:
        return figures(server.browser().http.get("/metrics"))["pawlour_tables"]

    return max(several.servers, key=tables_at)


def wait_of(tabs: list[Tab], server: ServerProcess, how: signal.Signals) -> float:
    """From the signal until each page has the table's state again."""
    began = time.time()
    server.process.send_signal(how)
    back = max(tab.until(f"states.find((at) => at > {began})") for tab in tabs)
    if how == signal.SIGTERM:
        server.process.wait()
    server.restart()
    server.browser().http.get("/health").raise_for_status()
    time.sleep(BETWEEN_RESTARTS)
    return back - began


def outages(report: Report, several: SeveralProcesses, times: int) -> None:
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        tabs = [Tab(chromium, several.url) for _phone in range(2)]
        for tab in tabs:
            tab.context.add_init_script(NOTE_STATES)
        room = tabs[0].start("kooky-cats", seats=[{}, {}], settings={"hands": "open"})
        tabs[1].context.request.post("/api/join", data={"code": room["code"]})
        tabs[1].page.goto(room["url"])
        tabs[1].until("states.length")
        for how, goal in ((signal.SIGTERM, 2), (signal.SIGKILL, 10), (signal.SIGSTOP, 10)):
            waits = [wait_of(tabs, holder_in(several), how) for _each in range(times)]
            found = f"{median(waits):.1f} s, at worst {max(waits):.1f} s"
            report.check(f"After {how.name}", found, f"under {goal} s", max(waits) < goal)
        chromium.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of the lesson; 0 skips it")
    parser.add_argument("--outages", type=int, default=10, help="of each kind")
    asked = parser.parse_args()
    with Report() as report, Postgres(syncs=True) as postgres:
        if asked.outages:
            with SeveralProcesses(postgres.new_database()) as several:
                outages(report, several, asked.outages)
        if asked.seconds:
            with SeveralProcesses(postgres.new_database()) as several:
                lesson(postgres, several, asked.seconds)


if __name__ == "__main__":
    main()
