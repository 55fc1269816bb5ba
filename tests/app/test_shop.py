import asyncio
import io
import zipfile
from concurrent.futures import Future

import pytest

from pawlour.app import shop_orders
from tests.kit.games import loaded
from tests.printing.reading import picture_file
from tests.printing.test_covers import GAME
from tests.server.running import wait_until

pytestmark = pytest.mark.across_servers

SHOP = "/api/games/cats-back-home/shop"


@pytest.fixture
def parts(server, monkeypatch):
    """A future for each component that is begun, which is made when the test gives its result."""
    begun = []

    async def run(browser, job, *arguments):
        if job is shop_orders._make:
            begun.append(Future())
            await asyncio.wrap_future(begun[-1])
        return job(*arguments)

    for each in server.servers:
        monkeypatch.setattr(each.services.printing, "run", run)
    return begun


def order(browser):
    return f"/api/shop/{browser.http.post(SHOP).json()['id']}"


def test_an_order_shows_its_progress_to_its_browser_alone_and_stops_when_cancelled(server, parts):
    ann, bob = server.browser(), server.browser()
    address = order(ann)
    wait_until(lambda: parts)[0].set_result(None)
    wait_until(lambda: len(parts) == 2)
    assert ann.http.get(address).json()["made"] == 1
    assert ann.http.get(f"{address}/proofs/0").content.startswith(b"\xff\xd8")
    assert ann.http.get(f"{address}/proofs/1").status_code == 404
    assert ann.http.get(f"{address}/files.zip").status_code == 409
    for path in ("", "/proofs/0", "/files.zip"):
        assert bob.http.get(address + path).status_code == 404
    assert bob.http.delete(address).status_code == 404

    assert ann.http.delete(address).status_code == 204
    wait_until(parts[1].cancelled)
    assert ann.http.get(address).status_code == 404
    assert len(parts) == 2


def test_a_part_that_fails_is_told_and_gives_no_file(server, parts):
    ann = server.browser()
    address = order(ann)
    wait_until(lambda: parts)[0].set_exception(MemoryError())
    assert "could not be made" in wait_until(lambda: ann.http.get(address).json()["failure"])
    assert ann.http.get(f"{address}/files.zip").status_code == 409


def test_an_order_outlasts_anothers_and_her_own_that_is_refused(server, parts, monkeypatch):
    monkeypatch.setattr(shop_orders, "MOST_KEPT", 1)
    ann, bob = server.browser(), server.browser()
    address = order(ann)
    assert "Too many boxes" in bob.http.post(SHOP).json()["message"]
    assert "not a picture" in ann.http.post(SHOP, content=b"Milk").json()["message"]
    assert ann.http.get(address).status_code == 200


@pytest.mark.long
def test_real_workers_refuse_bad_orders_and_name_the_file_by_her_title(server):
    http = server.browser().http
    for query, body, said in (
        ({"filename": "a.png"}, b"Milk", "a.png is not a picture"),
        ({"card_size": "poker"}, b"", "another shape"),
        ({"thickness": "nan"}, b"", "mm thick"),
        ({"title": "x" * 61}, b"", "at most 60"),
    ):
        assert said in http.post(SHOP, params=query, content=body).json()["message"]
    query = {"title": 'Zoë "1"\r\nX: y/', "filename": "a.png"}
    started = http.post(SHOP, params=query, content=picture_file((9, 9))).json()
    assert "a.png is too coarse" in started["warnings"][0]
    address = f"/api/shop/{started['id']}"
    wait_until(lambda: http.get(address).json()["is_ready"])
    files = http.get(f"{address}/files.zip")
    assert "x" not in files.headers and "zo%C3%AB" in files.headers["content-disposition"]
    notes = zipfile.ZipFile(io.BytesIO(files.content)).read("README.txt").decode()
    assert "a.png is too coarse" in notes


@pytest.mark.long
def test_a_kit_games_page_names_her_coarse_picture_and_workers_make_its_files(server, tmp_path):
    (tmp_path / "cod.png").write_bytes(picture_file((60, 60)))
    (tmp_path / "eel.png").write_bytes(picture_file((900, 900)))
    game, http = loaded(tmp_path, GAME), server.browser(language="es").http
    assert "cod.png tiene poca resolución" in http.get(f"/print/{game.name}").text
    address = f"/api/shop/{http.post(f'/api/games/{game.name}/shop').json()['id']}"
    wait_until(lambda: http.get(address).json()["is_ready"])
    archive = zipfile.ZipFile(io.BytesIO(http.get(f"{address}/files.zip").content))
    assert "png/cards/001-cod.png" in archive.namelist()
    assert "Estuche" in archive.read("README.txt").decode()
