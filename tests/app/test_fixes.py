import multiprocessing

import psutil
import pytest

from pawlour.app.limits import Limits
from tests.app.test_playtests import eager, has_ended, new_process, operator_of, start, watch
from tests.server.running import RunningServer, wait_until
from tests.server.several import ALONE_AND_THREE, serving

__all__ = ["eager"]

NAME = "<b>Zoë's</b>"
# Nobody has a footprint, so every turn is punished.
STARVED = {"hand_footprints": 0, "draw": 0, "max_rounds": 3}
FLAWED = {"game": "cats-back-home", "players": 2, "variant_name": NAME, "games": 60}
FLAWED |= {"options": STARVED, "against": STARVED}


@pytest.fixture(scope="module", params=ALONE_AND_THREE)
def reported(request, tmp_path_factory):
    with serving(request.param, tmp_path_factory.mktemp("lab")) as server:
        http = operator_of(server)
        path = start(http, FLAWED)
        assert watch(http, path)["grade"] == "flawed"
        yield server, http, path


def page_of(path):
    return path.replace("api/playtests", "lab/fixes") + "/0"


def test_looking_at_a_flaws_page_starts_nothing(reported):
    _, http, path = reported
    before = multiprocessing.active_children()
    page = http.get(page_of(path)).text
    search = http.get(f"{path}/fixes/0").json()
    assert search["status"] == "idle" and search["flaw"]["options"] == STARVED
    assert search["flaw"]["text"] in page and NAME not in page
    assert set(multiprocessing.active_children()) <= set(before)
    for flaw, status in ("-1", 404), ("999", 404), ("first", 422):
        assert http.post(f"{path}/fixes/{flaw}").status_code == status


def test_a_search_has_the_lab_to_itself_until_it_is_cancelled(reported):
    _, http, path = reported
    with new_process() as started:
        assert http.post(f"{path}/fixes/0").status_code == 202
    process = psutil.Process(started[0].pid)
    assert http.post(f"{path}/fixes/0").json()["status"] == "running"
    assert http.get(path).json()["fixing"] == page_of(path)
    for refused in http.post(f"{path}/fixes/1"), http.post("/api/playtests", json=FLAWED):
        assert "looking for a fix" in refused.json()["message"]
    http.delete(f"{path}/fixes/1")
    assert not has_ended(process)
    assert http.delete(f"{path}/fixes/0").status_code == 204
    assert wait_until(lambda: has_ended(process))
    assert http.get(f"{path}/fixes/0").json()["status"] == "idle"
    assert http.get(path).json()["fixing"] is None


@pytest.mark.long
def test_a_search_stops_at_the_time_limit_or_with_its_playtest(tmp_path):
    with RunningServer(tmp_path / "db") as server:
        http = operator_of(server)
        kept, deleted = (f"/api/playtests/{watch(http, start(http, FLAWED))['id']}" for _ in "12")
        with new_process() as started:
            http.post(f"{deleted}/fixes/0")
        process = psutil.Process(started[0].pid)
        http.delete(deleted)
        assert wait_until(lambda: has_ended(process))
    with RunningServer(tmp_path / "db", limits=Limits(playtest_seconds=0.05)) as server:
        http = operator_of(server)
        http.post(f"{kept}/fixes/0")
        assert "limit of 0.05 seconds" in watch(http, f"{kept}/fixes/0")["message"]
        assert "limit of 0.05 seconds" in http.get(page_of(kept)).text
