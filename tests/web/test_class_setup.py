"""A teacher's way from her list to a class at play, and to next term."""

import pytest
from playwright.sync_api import expect

from tests.app.classes.school import School
from tests.web.test_class_lesson import LAPTOP, TABLET, WHO
from tests.web.test_household import gate_numbers

pytestmark = pytest.mark.browser

PASTED = "Robins 2026-27\n1. Birch, Amelia\n2. Cole, Amelia\n3. Ash, Zoë\n\nMrs Elm (teacher)"


def as_teacher(new_tab, school, page):
    tab = new_tab(LAPTOP)
    cookie = {"name": "pawlour", "value": school.teacher.secret, "url": school.server.url}
    tab.context.add_cookies([cookie])
    tab.page.goto(f"/teach/{school.id}/{page}")
    return tab


@pytest.mark.long
def test_ten_taps_take_a_teacher_from_the_home_page_to_a_class_at_play(new_tab):
    teacher, tablet = new_tab(LAPTOP, grown_up=False), new_tab(TABLET, words=False)
    taps = []

    def tap(what):
        taps.append(what)
        teacher.tap(what)

    teacher.page.goto("/")
    tap(teacher.page.get_by_text("For teachers"))
    for number in gate_numbers(teacher):
        tap(f"gate-{number}")
    tap("names")
    teacher.page.keyboard.insert_text(PASTED)
    expect(teacher.key("name-2")).to_have_value("Zoë")
    expect(teacher.page.locator(".dropped li")).to_have_count(2)
    assert teacher.accessibility_faults() == []
    tap("save-list")
    tap("start-practice")
    expect(teacher.key("start-practice")).to_have_attribute("aria-pressed", "true")
    tap("add-tablets")
    code = teacher.page.inner_text(".household-code").replace(" ", "")

    tablet.page.goto(f"/class/join/{code}")  # What its QR code holds.
    tablet.tap("yes")
    tablet.page.wait_for_url(WHO)  # Until its scripts have run, a tap signs nobody in.
    tablet.tap("pupil-2")
    assert tablet.act(tablet.choices())
    tap("close")
    playing = teacher.page.locator('[data-pupil][data-status="playing"]')
    expect(playing).to_contain_text("Zoë")
    assert len(taps) <= 10


def test_a_tap_before_the_scripts_have_come_is_not_lost(server, new_tab):
    school, held = School(server), []
    teacher = as_teacher(new_tab, school, "pupils")
    teacher.page.route("**/teacher-page.js", lambda route: held.append(route))
    teacher.page.goto(f"/teach/{school.id}", wait_until="commit")
    teacher.key("add-tablets").tap()
    [route] = held
    route.continue_()
    expect(teacher.page.locator(".household-code")).to_be_visible()


@pytest.mark.long
def test_with_no_words_she_signs_in_by_her_pictures_at_school_and_by_her_card_at_home(
    server, new_tab
):
    school = School(server)
    teacher, zoe = as_teacher(new_tab, school, "pupils"), school.pupils["Zoë"]
    teacher.tap(teacher.page.locator("#passwords"))
    expect(teacher.page.locator(".pictures")).to_have_count(4)
    assert teacher.accessibility_faults() == []

    tablet = new_tab(TABLET, words=False)
    tablet.allow_errors("status of 403")
    tablet.page.goto(f"/class/join/{school.tablet_code()}")
    tablet.tap("yes")
    tablet.page.wait_for_url(WHO)  # Until its scripts have run, a tap signs nobody in.
    tablet.tap(f"pupil-{zoe['avatar']}")
    for picture in reversed(zoe["password"]):
        tablet.tap(f"picture-{picture}")
    expect(tablet.page.locator(".password img")).to_have_count(0)
    expect(tablet.page).to_have_url(WHO)
    for picture in zoe["password"]:
        tablet.tap(f"picture-{picture}")
    tablet.page.wait_for_url("**/class/play*")

    teacher.tap(teacher.page.locator("#cards"))
    expect(teacher.page.locator(".sign-in-cards li")).to_have_count(4)
    assert teacher.accessibility_faults() == []
    phone = new_tab(words=False)
    phone.page.goto(f"/class/card#{zoe['card']}")
    phone.page.wait_for_url("**/class/play*")
    assert "Zoë" in phone.page.content() and "Amelia" not in phone.page.content()


@pytest.mark.long
def test_she_corrects_next_terms_list_before_it_is_used(server, new_tab):
    school = School(server)
    before, teacher = school.pupils, as_teacher(new_tab, school, "pupils")
    teacher.tap(teacher.page.locator("#new-list"))
    with teacher.page.expect_file_chooser() as asked:
        teacher.tap("upload")
    listed = "Surname;Forename\r\nCole;Amelia\r\nAsh;Zoey\r\nFord;Noah\r\nGray;Ivy\r\n"
    asked.value.set_files({"name": "9B.csv", "mimeType": "text/csv", "buffer": listed.encode()})
    teacher.key("same-1").select_option(label="Was Zoë")
    teacher.key("name-2").fill("<i>Noa</i>")
    teacher.tap("remove-3")
    expect(teacher.page.locator(".leavers bdi")).to_have_text(["Amelia B", "Jean-Luc"])
    assert teacher.accessibility_faults() == []
    teacher.tap("save-list")
    expect(teacher.page.locator("#left li")).to_have_count(2)
    now = {name: pupil["id"] for name, pupil in school.pupils.items() if not pupil["left"]}
    assert list(now) == ["<i>Noa</i>", "Amelia", "Zoey"]
    assert (now["Amelia"], now["Zoey"]) == (before["Amelia C"]["id"], before["Zoë"]["id"])
    teacher.tap(teacher.page.get_by_label("Jean-Luc is back"))
    expect(teacher.page.locator("#left li")).to_have_count(1)
