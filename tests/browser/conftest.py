import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import PHONE, Tab, launch_chromium


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_tab(chromium, server):
    """Opens a `Tab` on the server. A console error in any of them fails the test."""
    tabs = []

    def open_tab(size=PHONE, *, url=None, **settings):
        tabs.append(Tab(chromium, url or server.url, size, **settings))
        return tabs[-1]

    yield open_tab
    assert [error for tab in tabs for error in tab.close()] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
