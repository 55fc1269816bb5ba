"""A teacher looks at her class's progress, moves a round, and prints."""

from random import Random

import pypdfium2
import pytest
from playwright.sync_api import expect

from benchmarks.practice_children import CHILDREN
from pawlour.games.catowl.practice.ladders import GAMES
from tests.app.classes.known_pupils import Pupil, practise, store_answers
from tests.app.classes.school import School
from tests.web.harness import LONGEST_NAME

pytestmark = pytest.mark.browser

MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "12.7mm")


def open_grid(new_tab, server, **settings):
    school = School(server, ["Ann", "Bea", "Cy", "Di", LONGEST_NAME])
    answers = practise(Pupil(CHILDREN["counts to 10"], "coat"), list(GAMES), 240, Random(0))
    store_answers(server, school.pupils[LONGEST_NAME]["id"], answers)
    tab = new_tab((1024, 768), **settings)
    tab.page.goto("/")
    code = school.teacher.http.post(f"{school.path}/teachers").json()["code"]
    assert tab.context.request.post("/api/classes/join", data={"code": code}).ok
    tab.page.goto(f"/teach/{school.id}/progress")
    expect(tab.page.locator("#grid")).to_be_visible()
    return school, tab


@pytest.mark.long
def test_she_goes_from_a_mark_to_its_cards_and_moves_a_round(new_tab, server):
    school, tab = open_grid(new_tab, server)
    assert tab.accessibility_faults() == []
    tab.tap(tab.page.locator("#grid").get_by_label("Needs help"))
    expect(tab.page.locator("#skill h2")).to_have_text("Coats")
    expect(tab.page.locator(".answered li").first).to_be_visible()
    assert tab.accessibility_faults() == []
    tab.tap(tab.page.locator("[data-round]").first)
    tab.tap(f"heir-{school.pupils['Bea']['id']}")
    tab.tap("yes")
    expect(tab.page.locator(".pupil-head h2")).to_have_text("Bea")
    tab.tap(tab.page.locator(".round-link"))
    expect(tab.page.locator(".answered li")).to_have_count(10)


@pytest.mark.long
@pytest.mark.parametrize("locale", ["en-GB", "es"])
def test_each_child_has_one_page_on_a4_and_letter(new_tab, server, locale):
    school, tab = open_grid(new_tab, server, locale=locale)
    for what, pages_of_answers in (("reports", 0), ("worksheets", 2)):
        tab.page.goto(f"/teach/{school.id}/{what}")
        expect(tab.page.locator("#print")).to_be_visible()
        assert tab.accessibility_faults() == []
        for paper in ("A4", "Letter"):
            pages = pypdfium2.PdfDocument(tab.page.pdf(format=paper, margin=MARGINS))
            texts = [page.get_textpage().get_text_range() for page in pages]
            assert len(texts) == 5 + pages_of_answers
            named = [[name for name in school.pupils if name[:10] in text] for text in texts[:5]]
            assert named == [[name] for name in school.pupils]
