"""A class's list, its devices and its teachers."""

import sqlite3
import time
from contextlib import closing

import httpx

from tests.app.classes.puzzling import solve_a_puzzle
from tests.app.classes.school import NAMES, School
from tests.app.household.families import (
    FILE,
    add_player,
    invite,
    join,
    names,
    parts_of,
    second_device,
)

PUPILS = "/api/class/pupils"
PUPIL = "/api/class/pupil"


def seen_at(tablet):
    answer = tablet.http.get(PUPILS)
    return [pupil["name"] for pupil in answer.json()] if answer.is_success else None


def set_list(school, *pupils):
    known = school.pupils
    listed = [
        {"name": each[1], "id": known[each[0]]["id"]} if isinstance(each, tuple) else {"name": each}
        for each in pupils
    ]
    return school.teacher.http.put(f"{school.path}/pupils", json={"pupils": listed})


def same(*kept):
    return [(name, name) for name in kept]


def results_of(school):
    index = parts_of(school.teacher.http.get(f"{school.path}/file").content)["household.json"]
    return {player["name"]: len(player["results"]) for player in index["players"]}


def test_each_pupil_has_a_cat_of_her_own_and_a_class_has_no_more_pupils_than_cats(server):
    school = School(server, ["Sam"] * 48)
    pupils = school.details()["pupils"]
    assert len({pupil["avatar"] for pupil in pupils}) == 48
    swap = {"avatar": pupils[1]["avatar"]}
    assert (
        school.teacher.http.patch(f"{school.path}/pupils/{pupils[0]['id']}", json=swap).status_code
        == 409
    )
    too_many = school.teacher.http.post("/api/classes", json={"pupils": [{"name": "Sam"}] * 49})
    assert "cats for 48 pupils" in too_many.text
    assert len(school.teacher.http.get("/api/classes").json()) == 1
    assert names(school.teacher) == []


def test_next_terms_list_adds_and_removes_pupils_and_loses_nobodys_progress(server):
    school = School(server)
    [tablet], home, before = school.tablets(1), school.at_home("Zoë"), school.pupils
    solve_a_puzzle(home)
    school.sign_in(tablet, "Zoë")
    assert (
        set_list(school, *same("Amelia B", "Jean-Luc"), ("Amelia C", "Mia"), "Álvaro").status_code
        == 204
    )
    assert (seen_at(tablet), seen_at(home)) == (["Álvaro", "Amelia B", "Jean-Luc", "Mia"], None)
    assert school.pupils["Mia"]["avatar"] == before["Amelia C"]["avatar"]
    assert tablet.http.put(PUPIL, json={"pupil": before["Zoë"]["id"]}).status_code == 404
    assert (
        tablet.http.post("/api/class/card", json={"code": before["Zoë"]["card"]}).status_code == 404
    )
    solve_a_puzzle(tablet)
    set_list(school, *same("Zoë", "Álvaro"))
    assert school.pupils["Zoë"] == before["Zoë"]
    assert results_of(school) == {"Amelia B": 0, "Mia": 0, "Jean-Luc": 0, "Zoë": 1, "Álvaro": 0}


def test_a_pupil_who_comes_back_gets_another_cat_if_hers_is_taken(server):
    school = School(server, ["Ana", "Bo"])
    set_list(school, *same("Bo"))
    bo = f"{school.path}/pupils/{school.pupils['Bo']['id']}"
    school.teacher.http.patch(bo, json={"avatar": (cat := school.pupils["Ana"]["avatar"])})
    set_list(school, *same("Ana", "Bo"))
    assert school.pupils["Bo"]["avatar"] == cat != school.pupils["Ana"]["avatar"]


def test_a_bad_list_changes_nothing(server):
    school, other = School(server), School(server, ["Ana"])
    before = school.details()
    assert "same pupil" in set_list(school, "New", ("Zoë", "Zoë"), ("Zoë", "Zo")).text
    assert "needs a name" in set_list(school, "New", " ").text
    stolen = {"pupils": [{"name": "Mine", "id": other.pupils["Ana"]["id"]}]}
    assert school.teacher.http.put(f"{school.path}/pupils", json=stolen).status_code == 404
    assert (school.details(), list(other.pupils)) == (before, ["Ana"])


def test_one_code_lets_all_tablets_in_for_half_an_hour_and_they_stay_in(server, monkeypatch):
    school = School(server)
    tablets = school.tablets(8)
    code, later = school.tablet_code(), time.time() + 1801
    server.restart()
    monkeypatch.setattr(time, "time", lambda: later)
    assert server.browser().http.post("/api/class/join", json={"code": code}).status_code == 404
    assert [seen_at(tablet) for tablet in tablets] == [NAMES] * 8


def test_a_picture_password_is_asked_for_at_a_shared_tablet_and_cannot_be_tried_for_long(server):
    school = School(server)
    [tablet], home, zoe = school.tablets(1), school.at_home("Zoë"), school.pupils["Zoë"]
    school.teacher.http.patch(school.path, json={"picture_passwords": True})
    assert home.http.put(PUPIL, json={"pupil": zoe["id"]}).status_code == 204
    school.sign_in(tablet, "Zoë")
    wrong = {"pupil": zoe["id"], "password": zoe["password"][::-1]}
    assert [tablet.http.put(PUPIL, json=wrong).status_code for _try in range(7)] == [403] * 6 + [
        429
    ]
    school.sign_in(tablet, "Jean-Luc")


def test_a_card_lets_a_familys_device_in_for_her_alone_and_leaves_its_household_as_it_was(server):
    school, family = School(server), server.browser()
    add_player(family, "Brother")
    family.http.post("/api/class/card", json={"code": school.pupils["Zoë"]["card"]})
    solve_a_puzzle(family)
    assert seen_at(family) == ["Zoë"] and results_of(school)["Zoë"] == 1
    assert (
        family.http.put(PUPIL, json={"pupil": school.pupils["Jean-Luc"]["id"]}).status_code == 404
    )
    home = family.http.get("/", headers={"Accept": "text/html"}).text
    assert "Brother" in home and "Zoë" not in home and names(family) == ["Brother"]
    forged = school.pupils["Jean-Luc"]["id"] + "." + school.pupils["Zoë"]["card"].partition(".")[2]
    for code in (forged, "", "é.é", family.http.get("/api/practice/profiles").json()[0]["id"]):
        assert family.http.post("/api/class/card", json={"code": code}).status_code == 404


def test_a_card_at_a_shared_tablet_signs_her_in_and_the_tablet_stays_shared(server):
    school = School(server)
    [tablet] = school.tablets(1)
    tablet.http.post("/api/class/card", json={"code": school.pupils["Zoë"]["card"]})
    solve_a_puzzle(tablet)
    assert seen_at(tablet) == NAMES and results_of(school)["Zoë"] == 1


def test_a_cards_device_can_leave_its_class_and_nothing_takes_a_shared_tablet_out(server):
    school, other = School(server), School(server, ["Ana"])
    [tablet], home = school.tablets(1), school.at_home("Zoë")
    assert home.http.delete("/api/class/card").status_code == 204 and seen_at(home) is None
    assert tablet.http.delete("/api/class/card").status_code == 403
    foreign = tablet.http.post("/api/class/card", json={"code": other.pupils["Ana"]["card"]})
    assert "another class" in foreign.text
    into_hers = tablet.http.post("/api/household/join", json={"code": invite(school.teacher)})
    assert into_hers.status_code == 403 and seen_at(tablet) == NAMES


def test_a_new_secret_shuts_out_every_tablet_card_and_code_and_loses_nothing(server):
    school = School(server)
    [tablet], home, card = school.tablets(1), school.at_home("Zoë"), school.pupils["Zoë"]["card"]
    solve_a_puzzle(home)
    codes = {
        "/api/class/join": school.tablet_code(),
        "/api/class/card": card,
        "/api/classes/join": school.teacher.http.post(f"{school.path}/recovery-code").json()[
            "code"
        ],
    }
    assert school.teacher.http.delete(f"{school.path}/secret").status_code == 204
    assert (seen_at(tablet), seen_at(home)) == (None, None)
    for path, code in codes.items():
        assert tablet.http.post(path, json={"code": code}).status_code == 404
    assert seen_at(school.at_home("Zoë")) == ["Zoë"] and results_of(school)["Zoë"] == 1


def test_a_class_is_reached_from_her_other_devices_by_a_colleague_and_by_its_recovery_code(server):
    school = School(server)
    phone, colleague, new_laptop = (
        second_device(server, school.teacher),
        server.browser(),
        server.browser(),
    )
    for browser, way in ((colleague, "teachers"), (new_laptop, "recovery-code")):
        code = school.teacher.http.post(f"{school.path}/{way}").json()["code"]
        assert browser.http.post("/api/classes/join", json={"code": code}).json()["id"] == school.id
    add_player(family := server.browser())
    join(new_laptop, invite(family))
    assert all(
        each.http.get(school.path).is_success for each in (phone, colleague, new_laptop, family)
    )
    own, theirs, _third = school.details()["teachers"]
    assert school.teacher.http.delete(f"{school.path}/teachers/{theirs['id']}").status_code == 204
    assert colleague.http.get(school.path).status_code == 404 and own["you"]
    assert colleague.http.post("/api/classes/join", json={"code": code}).status_code == 404


def test_the_last_teacher_stays_and_the_operator_can_bring_one_back(server):
    school = School(server)
    [own] = school.details()["teachers"]
    assert school.teacher.http.delete(f"{school.path}/teachers/{own['id']}").status_code == 409
    with httpx.Client(base_url=server.url, trust_env=False) as operator:
        operator.get(server.operator_url)
        page = operator.get("/teach").text
        assert (
            "Robins" in page and "Zoë" not in page and operator.get("/api/households").json() == []
        )
        assert (
            operator.post(f"/api/households/{school.pupils['Zoë']['id']}/invitation").status_code
            == 404
        )
        code = operator.post(f"{school.path}/recovery").json()["code"]
    assert server.browser().http.post("/api/classes/join", json={"code": code}).is_success


def test_a_teacher_cannot_shut_herself_out_with_a_link_that_is_meant_for_pupils(server):
    school = School(server)
    for way, code in (("join", school.tablet_code()), ("card", school.pupils["Zoë"]["card"])):
        for hers in (school.teacher, second_device(server, school.teacher)):
            refusal = hers.http.post(f"/api/class/{way}", json={"code": code})
            assert "teacher's device" in refusal.json()["message"]
    assert list(school.pupils) == NAMES


def test_the_export_has_every_pupil_and_opens_as_a_household(server):
    school = School(server)
    solve_a_puzzle(school.at_home("Zoë"))
    exported = school.teacher.http.get(f"{school.path}/file")
    assert "robins.pawlour" in exported.headers["content-disposition"]
    added = server.browser().http.post(FILE, content=exported.content).json()
    assert (added["players"], added["results"]) == (4, 1)


def test_a_deleted_pupil_and_then_a_deleted_class_are_nowhere_in_the_database(server):
    school, kept = School(server, ["Wilhelmina", "Bartholomew"], "Nightingales"), School(server)
    [tablet], pupils = school.tablets(1), school.pupils
    for name in pupils:
        solve_a_puzzle(school.at_home(name))
    school.teacher.http.post(f"{school.path}/recovery-code")
    school.sign_in(tablet, "Wilhelmina")

    def stored(*words):
        with closing(sqlite3.connect(server.database)) as database:
            dump = "\n".join(database.iterdump())
        return [word for word in words if word in dump or word.encode().hex().upper() in dump]

    hers = "Wilhelmina", pupils["Wilhelmina"]["id"]
    assert stored(*hers) == [*hers]
    school.teacher.http.delete(f"{school.path}/pupils/{hers[1]}")
    assert stored(*hers, "Bartholomew") == ["Bartholomew"]
    school.sign_in(tablet, "Bartholomew")
    assert school.teacher.http.delete(school.path).status_code == 204
    assert stored("Bartholomew", pupils["Bartholomew"]["id"], "Nightingales", school.id) == []
    assert seen_at(tablet) is None and list(kept.pupils) == NAMES
