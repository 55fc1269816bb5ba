import json
import multiprocessing
import re
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, Popen
from urllib.parse import urljoin

import psutil
import pytest

from pawlour.app.limits import Limits
from pawlour.server import playtest_runner
from tests.server.running import RunningServer, wait_until
from tests.server.several import ALONE_AND_THREE, serving

NAME = '<script>alert("Zoë")</script><style>*{color:red}</style>'
SHORT = {"game": "kooky-cats", "variant_name": NAME, "options": {"dogs": 4}, "games": 24}
LONG = SHORT | {"games": 100_000}


@pytest.fixture(autouse=True, scope="module")
def eager():
    """At the lowest priority, a playtest might never finish while other tests are running."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(playtest_runner, "NICENESS", 0)
        yield


def replays_in(http, path):
    report = f"{path}/report.html"
    links = re.findall(r'href="([./]+/lab/replays/[^"]+)"', http.get(report).text)
    return [urljoin(report, link) for link in links]


def operator_of(server):
    browser = server.browser()
    welcome = browser.http.get(server.operator_url)
    browser.http.headers["Cookie"] += f"; pawlour_operator={welcome.cookies['pawlour_operator']}"
    return browser.http


def start(http, wanted):
    response = http.post("/api/playtests", json=wanted)
    assert response.status_code == 202, response.text
    return f"/api/playtests/{response.json()['id']}"


def watch(http, path, condition=lambda now: now["status"] != "running"):
    """The server's own time limit ends the wait."""
    while not condition(now := http.get(path).json()):
        assert now["status"] == "running", now
        time.sleep(0.2)
    return now


@contextmanager
def new_process():
    """Gives a list that then holds the worker which the block has started."""
    before, started = multiprocessing.active_children(), []
    yield started
    started += wait_until(lambda: set(multiprocessing.active_children()) - set(before))


def start_long(http, wanted=LONG):
    with new_process() as started:
        path = start(http, wanted)
    return path, psutil.Process(started[0].pid)


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture(scope="module", params=ALONE_AND_THREE)
def finished(request, tmp_path_factory):
    with serving(request.param, tmp_path_factory.mktemp("lab")) as server:
        http = operator_of(server)
        path = start(http, SHORT)
        now = watch(http, path)
        assert (now["status"], now["progress"]) == ("done", 1), now
        yield server, http, path


def test_the_report_keeps_a_name_as_text_under_a_policy_of_its_own(finished):
    _, http, path = finished
    report = http.get(http.get(path).json()["report"])
    assert "&lt;script&gt;alert(" in report.text and "<script" not in report.text
    assert re.fullmatch(
        "default-src 'none'; style-src 'sha256-[^' ]+'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        report.headers["content-security-policy"],
    )
    download = http.get(f"{path}/report.html?download=true")
    assert "''script-alert-zo%C3%AB-script" in download.headers["content-disposition"]
    assert "/lab/replays/" in report.text and "/lab/replays/" not in download.text
    assert 'href="data:application/json' in download.text


def test_the_extreme_games_of_both_rules_replay_as_their_uploaded_records_do(finished):
    _, http, path = finished
    pages = replays_in(http, path)
    games = {f"{path}/games/{page.rpartition('/')[2]}": page for page in pages}
    rules = {json.dumps(http.get(game).json()["options"]) for game in games}
    assert rules == {"{}", '{"dogs": 4}'}
    game, page = games.popitem()
    assert f'data-replay="{game}/replay"' in http.get(page).text
    uploaded = http.post("/api/records", content=http.get(game).content).json()
    ours, theirs = (
        http.get(f"{record}/replay?start=3&count=5").json() | {"id": None}
        for record in (game, f"/api/records/{uploaded['id']}")
    )
    assert ours == theirs and len(ours["frames"]) == 5
    assert http.get(f"{path}/games/unheard-of").status_code == 404


def test_every_route_of_playtests_tells_others_why_it_is_not_for_them(finished):
    server, http, path = finished
    guest = server.browser().http
    guest.headers["Cookie"] += "; pawlour_operator=a-guess"
    routes = [
        (method, route.format(playtest_id=path.rpartition("/")[2], slug="any", flaw=0))
        for route, methods in guest.get("/openapi.json").json()["paths"].items()
        for method in methods
        if route.startswith("/api/playtests")
    ]
    assert len(routes) == 11
    pages = (path.replace("api/playtests", f"lab/{each}") + "/0" for each in ("replays", "fixes"))
    for method, route in [*routes, *(("get", page) for page in pages)]:
        response = guest.request(method, route, json=SHORT)
        assert response.status_code == 403, route
        assert "only the person who started Pawlour" in response.text
    assert len(http.get("/api/playtests").json()) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"games": 100_001}, "games"),
        ({"games": 0}, "games"),
        ({"games": 1000, "bots": ["expert"]}, "the limit here is 1,000,000"),
        ({"bots": ["genius"]}, "bots"),
        ({"players": 9}, "9"),
        ({"options": {"dogs": -1}}, "dogs"),
        ({"against": {"dogz": 1}}, "dogz"),
        ({"against": {"dogs": -1}}, "The version to compare with cannot be played"),
    ],
)
def test_a_wrong_or_huge_playtest_is_refused_before_any_work(finished, change, cause):
    _, http, _ = finished
    response = http.post("/api/playtests", json=SHORT | change)
    assert response.is_client_error and cause in response.json()["message"]
    assert len(http.get("/api/playtests").json()) == 1


@pytest.mark.across_servers
def test_one_playtest_runs_at_a_time_behind_the_tables_until_it_is_cancelled(server, monkeypatch):
    monkeypatch.setattr(playtest_runner, "NICENESS", 3)
    http = operator_of(server)
    path, process = start_long(http)
    wait_until(lambda: process.nice() == min(psutil.Process().nice() + 3, 19))
    assert "A playtest is running" in http.post("/api/playtests", json=SHORT).json()["message"]
    assert http.get(f"{path}/report.html").status_code == 409
    player = server.browser()
    player.open(player.create("catowl", options={"cards": 6})).finish()
    assert not has_ended(process)
    assert http.delete(path).status_code == 204
    assert wait_until(lambda: has_ended(process)) and http.get(path).status_code == 404
    path, process = start_long(http)
    server.restart()
    assert wait_until(lambda: has_ended(process))
    assert "stopped before it was finished" in http.get(path).json()["message"]


def test_a_report_and_its_replays_outlast_the_server(finished):
    server, http, path = finished
    before = [http.get(path + part).content for part in ("", "/report.html", "/report.json")]
    server.restart()
    assert [
        http.get(path + part).content for part in ("", "/report.html", "/report.json")
    ] == before
    assert http.get(replays_in(http, path)[0]).is_success


def test_a_playtest_is_stopped_at_its_time_limit_and_none_is_dropped_to_make_space(tmp_path):
    limits = Limits(playtest_seconds=0.05, playtests=2)
    with RunningServer(tmp_path / "db", limits=limits) as server:
        http = operator_of(server)
        ended = [watch(http, start(http, LONG)) for _ in range(2)]
        assert "limit of 0.05 seconds" in ended[0]["message"]
        assert http.get("/api/playtests").json() == ended[::-1]
        assert "Delete some first" in http.post("/api/playtests", json=SHORT).json()["message"]


def test_a_playtest_reports_progress_and_then_that_its_process_died(tmp_path):
    with RunningServer(tmp_path / "db") as server:
        http = operator_of(server)
        path, process = start_long(http, LONG | {"bots": ["random"]})
        assert watch(http, path, lambda now: now["progress"] > 0)["progress"] < 1
        process.kill()
        assert "stopped before it was finished" in watch(http, path)["message"]


def serve_two_playtests(database):
    """Runs in a process of its own, which is killed during the second."""
    with RunningServer(database) as server:
        http = operator_of(server)
        watch(http, path := start(http, SHORT))
        assert http.get(replays_in(http, path)[0]).is_success
        path, process = start_long(http)
        watch(http, path, lambda now: now["progress"] > 0)
        loaded = {"numpy", "scipy"}.intersection(sys.modules)
        print(process.pid, *loaded, flush=True)
        sys.stdin.read()


@pytest.mark.long
def test_the_server_loads_no_numerical_library_and_its_playtest_dies_with_it(tmp_path):
    code = "import sys, tests.app.test_playtests as t; t.serve_two_playtests(sys.argv[1])"
    command, root = [sys.executable, "-c", code, tmp_path / "db"], Path(__file__).parents[2]
    with Popen(command, cwd=root, stdin=PIPE, stdout=PIPE, text=True) as server:
        playtest, *loaded = server.stdout.readline().split()
        playtest = psutil.Process(int(playtest))
        assert loaded == [] and not has_ended(playtest)
        server.kill()
    wait_until(lambda: has_ended(playtest))
