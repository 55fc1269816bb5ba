"""Kills, second tabs, updates, and storage that fails."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from pawlour.site.build.contents import service_worker
from pawlour.site.build.file_sets import files_in, write_files
from tests.app.test_key_value_formats import STORED
from tests.web.harness import OUTAGE
from tests.web.scenes import DAD, ZOE

pytestmark = pytest.mark.browser

NEWER = "app-0123456789ab"
REGISTRATION = "navigator.serviceWorker.getRegistration()"
LOOK_FOR_UPDATE = f"""async () => {{
  const registration = await {REGISTRATION};
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((done) => worker.onstatechange = done);
  return worker.state;
}}"""


def begin(device):
    """Two people with open hands, so that nothing moves but by a tap."""
    device.start("kooky-cats", seats=[ZOE, DAD], settings={"hands": "open"})
    dealt = shown_step(device)
    device.tap_move("draw")
    device.until(f"probe.choices()?.step > {dealt}")
    return shown_step(device)


def shown_step(device):
    return int(device.choices()["step"])


def move(device):
    before = shown_step(device)
    while shown_step(device) == before:
        device.act()
    return shown_step(device)


@pytest.fixture
def newer(site, tmp_path):
    """The site as a later version would be written."""
    [old] = (path.name for path in site.glob("app-*"))
    files = {name.replace(old, NEWER): data for name, data in files_in(site).items()}
    files["index.html"] = files["index.html"].replace(old.encode(), NEWER.encode())
    files[f"{NEWER}/static/css/base.css"] += b":root { --newer: yes }"
    needed = re.findall(r'"(.+)": "sha256-', files["service-worker.js"].decode())
    names = (name.replace(old, NEWER) for name in needed)
    files["service-worker.js"] = service_worker(NEWER, {name: files[name] for name in names})
    write_files(tmp_path / "newer", files)
    yield tmp_path / "newer"
    shutil.rmtree(tmp_path / "newer")


def test_a_killed_browser_loses_no_move_that_it_showed(new_device):
    device = new_device().open()
    shown = begin(device)
    path = device.top.url.partition("#")[2]
    device.kill()
    device = new_device().open(path)
    assert shown_step(device) == shown
    assert move(device) > shown


@pytest.mark.long
def test_a_second_tab_says_so_and_can_take_over(device):
    step, first = begin(device.open()), device.top
    second = device.context.new_page()
    second.goto(first.url)
    expect(second.get_by_role("heading")).to_have_text("Pawlour is open in another tab or window.")
    assert second.workers == []
    assert (step := move(device))
    second.get_by_role("button", name="Play here instead").tap()
    expect(first.get_by_role("button", name="Play here instead")).to_be_visible()
    expect(first.locator("iframe")).to_have_count(0)
    device.use(second)
    assert shown_step(device) == step
    assert move(device) > step


@pytest.mark.long
def test_with_no_locks_the_earlier_tab_can_no_longer_write(new_device, host):
    device = new_device(host.url.replace("127.0.0.1", "cats.test"))
    step, first = begin(device.open()), device.top
    second = device.context.new_page()
    second.goto(first.url)
    second.frame_locator("iframe").locator("[data-step]").wait_for()
    first.bring_to_front()
    device.page.locator("[data-move=draw]").tap()
    expect(first.get_by_role("button", name="Play here instead")).to_be_visible()
    device.use(second)
    second.reload()
    assert shown_step(device) == step


@pytest.mark.long
@pytest.mark.parametrize("fault", ["another version's", "cut off"])
def test_a_broken_update_leaves_the_old_version_working(new_device, host, newer, fault):
    device = new_device().open()
    device.allow_errors(f"{OUTAGE}|integrity|404")
    device.await_offline()
    old, archive = device.version, newer / NEWER / "pawlour.zip"
    if fault == "cut off":
        archive.unlink()
    else:
        archive.write_bytes(archive.read_bytes() + b"!")
    host.folder = newer
    assert device.top.evaluate(LOOK_FOR_UPDATE) == "redundant"
    host.stop()
    device = new_device().open()
    device.await_offline()
    assert begin(device) and device.version == old


@pytest.mark.long
def test_an_update_waits_for_the_game_and_then_arrives_whole(device, host, newer):
    device.open().await_offline()
    old, step = device.version, begin(device)
    host.folder = newer
    host.asked.clear()
    assert device.top.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert not any("/python-" in path for path in host.asked)
    host.stop()
    device.top.on("dialog", lambda question: question.accept())
    device.top.reload()
    assert shown_step(device) == step
    step = move(device)
    assert device.version == old

    device.tap(device.page.locator("#menu"))
    device.tap("home")
    device.tap("yes")
    device.top.locator(f"iframe[src*={NEWER}]").wait_for()
    device.await_offline()
    device.tap(device.page.locator("#kooky-cats .resume"))
    assert shown_step(device) == step
    assert move(device) > step
    loaded = device.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert loaded and all(NEWER in address for address in loaded)
    assert device.page.evaluate("getComputedStyle(document.body).getPropertyValue('--newer')")
    assert len(device.top.evaluate("caches.keys()")) == 1


@pytest.mark.long
def test_a_home_page_that_is_out_of_date_is_replaced_once_it_is_left_alone(device):
    begin(device.open())
    device.context.add_init_script("if (window === top && location.host) localStorage.clear()")
    device.top.on("dialog", lambda question: question.accept())
    device.top.goto("about:blank")
    device.open().tap("language")
    device.await_python()
    device.top.wait_for_timeout(2000)
    expect(device.page.get_by_role("dialog")).to_be_visible()
    device.tap("close")
    expect(device.page.locator("#kooky-cats .resume")).to_be_visible()


@pytest.mark.long
def test_full_storage_is_told_and_the_game_stays_at_its_last_stored_move(new_device, host):
    device = new_device().open()
    step = begin(device)
    path = device.top.url.partition("#")[2]
    # Chromium asks how much space is left only now and then, and at a start.
    device = new_device()
    session = device.context.new_cdp_session(device.top)
    origin = {"origin": f"http://127.0.0.1:{host.port}"}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    assert shown_step(device.open(path)) == step
    device.tap_move("draw")
    expect(device.page.locator(".notice")).to_contain_text("this device is full")
    assert shown_step(device) == step
    session.send("Storage.overrideQuotaForOrigin", origin)
    assert move(device) > step


@pytest.mark.long
def test_a_lost_connection_is_opened_again_and_a_refusal_is_told(device):
    device.open().await_python()
    worker = device.worker("app")
    worker.evaluate("""() => {
      const {transaction} = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        globalThis.database = this;
        return transaction.apply(this, given);
      };
    }""")
    step = begin(device)
    worker.evaluate("database.close()")
    assert move(device) > step
    worker.evaluate("""() => {
      indexedDB.open = () => { throw new DOMException("", "SecurityError") };
      database.close();
    }""")
    device.top.evaluate("pawlourShell.reload()")
    expect(device.page.locator("#cause")).to_contain_text("will not let Pawlour save games")


@pytest.mark.long
def test_a_browser_that_blocks_site_data_is_told_why_it_cannot_play(new_device, tmp_path):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    write_files(tmp_path / "profile/Default", {"Preferences": json.dumps(blocked).encode()})
    device = new_device().open()
    expect(device.page.locator("#cause")).to_contain_text("Allow cookies and site data")


@pytest.mark.long
def test_what_the_first_format_stored_opens_whole(device):
    device.open().await_python()
    device.worker("app").evaluate(
        """async (changes) => {
          const {Entries} = await import("./entries.js");
          await new Entries(`pawlour ${new URL("../..", location).pathname}`).call(changes);
        }""",
        json.dumps({"changes": json.loads(STORED.read_bytes())}),
    )
    device.top.reload()
    expect(device.page.locator("#finished li")).to_have_count(3)
    device.tap(device.page.locator("#kooky-cats .resume"))
    assert move(device) > 3
