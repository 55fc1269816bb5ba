"""A child who cannot read, with her own cat: on a server's page or in the offline app."""

from playwright.sync_api import expect

from tests.web.puzzles import solve_by_taps

CAT, DAD = 20, 33


def go_home(tab):
    tab.tap("home")
    tab.page.locator(".shelf").wait_for()


def pick_cat(tab, cat):
    for key in ("add-player", f"avatar-{cat}", "yes"):
        tab.tap(key)
    expect(tab.key(f"player-{cat}")).to_have_attribute("aria-pressed", "true")


def hurry(tab):
    """The menu's own way to a quicker table."""
    for key in (tab.page.locator("#menu"), "pace-fast", "play"):
        tab.tap(key)


def her_day(tab):
    """From the home page: she picks her cat, practises, solves a puzzle and plays a fair game."""
    pick_cat(tab, DAD)
    pick_cat(tab, CAT)
    tab.tap("practice")
    tab.tap(tab.page.locator(f'[data-profile]:has(img[src$="avatar-{CAT}.svg"])'))
    tab.tap("count-1")
    tab.choices()
    hurry(tab)
    tab.play()
    expect(tab.page.locator(".sticker.fresh")).to_have_count(1)
    go_home(tab)

    tab.tap("puzzles")
    tab.tap("go-on")
    solve_by_taps(tab)
    tab.tap("back")
    expect(tab.page.locator(".stones .solved")).to_have_count(1)
    tab.tap(tab.page.locator(".top a").first)

    tab.tap(tab.page.locator('#kooky-cats [data-start="set-up"]'))
    tab.key("add-bot").wait_for()  # The home page has his cat too.
    for key in (f"player-{DAD}", "hands-open", "fair", "little-0-true", "little-1-false", "yes"):
        tab.tap(key)
    expect(tab.key("seat-0").locator(".perk").first).to_be_visible()
    expect(tab.key("seat-1").locator(".perk")).to_have_count(0)
    tab.tap("play")
    tab.choices()
    expect(tab.page.locator("#box .perk").first).to_be_visible()
    hurry(tab)
    tab.play()
    go_home(tab)


def expect_her_progress(tab):
    """From the home page."""
    expect(tab.page.locator("#finished li")).to_have_count(1)
    tab.tap(f"player-{CAT}")
    expect(tab.key(f"player-{CAT}")).to_have_attribute("aria-pressed", "true")
    tab.tap("puzzles")
    expect(tab.page.locator(".stones .solved")).to_have_count(1)
    tab.tap(tab.page.locator(".top a").first)
    tab.tap(tab.page.locator('#kooky-cats [data-start="set-up"]'))
    expect(tab.key("seat-0").locator(f'img[src$="avatar-{CAT}.svg"]')).to_be_visible()
    tab.key("add-bot").wait_for()
    if tab.key(f"player-{DAD}").count():
        tab.tap(f"player-{DAD}")
    tab.tap("fair")  # It has no need to ask who is little.
    expect(tab.key("fair")).to_have_attribute("aria-pressed", "true")
    go_home(tab)
    tab.tap(tab.page.locator('a[href$="/household"]'))
    tab.tap(tab.page.locator(f'#players li:has(img[src$="avatar-{CAT}.svg"]) a'))
    expect(tab.page.locator("#total")).to_contain_text("of 10 cards")
    expect(tab.page.locator("#puzzles")).to_contain_text("1 of")
