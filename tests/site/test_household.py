"""A household in the offline app, and its way to a server and back."""

import pytest
from playwright.sync_api import expect

from tests.app.household.families import FILE, busy_family, contents, everything
from tests.web.own_cat import expect_her_progress, her_day

pytestmark = [pytest.mark.browser, pytest.mark.long]


def save_file(device):
    device.open("/household")
    with device.top.expect_download() as saved:
        device.tap(device.page.locator("#save-file"))
    assert saved.value.suggested_filename == "household.pawlour"
    return saved.value.path().read_bytes()


def open_file(device, data):
    device.open("/household")
    with device.top.expect_file_chooser() as asked:
        device.tap(device.page.locator("#open-file"))
    asked.value.set_files({"name": "household.pawlour", "mimeType": "", "buffer": data})
    added = device.page.locator(".added").inner_text().splitlines()
    with device.top.expect_event("framedetached"):  # Done loads the page again.
        device.tap("yes")
    return [int(line.rpartition(" ")[2]) for line in added]


def test_a_household_goes_from_the_app_to_a_server_and_back_with_nothing_lost_or_doubled(
    new_device, host, server
):
    device = new_device(words=False).open()
    device.await_offline()
    host.stop()
    her_day(device)
    from_app = save_file(device)

    family = server.browser()
    assert family.http.post(FILE, content=from_app).json()["left_out"] == []
    assert everything(family) == contents(from_app)
    assert open_file(device, family.http.get(FILE).content) == [0, 0, 0, 0]
    device = new_device(words=False).open()
    expect_her_progress(device)

    busy_family(family, "Sam")
    from_server = family.http.get(FILE).content
    assert open_file(device, from_server) == [1, 4, 1, 1]
    assert open_file(device, from_server) == open_file(device, from_app) == [0, 0, 0, 0]
    assert contents(save_file(device)) == contents(from_server)
    expect(device.page.locator("#devices, #recovery")).to_have_count(0)
    host.start()
