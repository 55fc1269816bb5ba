"""No pupil, stranger or other teacher can read or change a class."""

import pytest

from pawlour.app.routes.table import ROUTES
from tests.app.classes.puzzling import solve_a_puzzle
from tests.app.classes.school import School
from tests.app.household.families import contents, second_device

pytestmark = pytest.mark.across_servers

NAMES = ["Wilhelmina", "Bartholomew"]


def shared_tablet(school):
    [tablet] = school.tablets(1)
    school.sign_in(tablet, "Bartholomew")
    return tablet


def teachers_old_phone(school):
    """The pupils had it before its household began to teach."""
    phone = second_device(school.server, colleague := school.server.browser())
    assert phone.http.post("/api/class/join", json={"code": school.tablet_code()}).is_success
    code = school.teacher.http.post(f"{school.path}/teachers").json()["code"]
    assert colleague.http.post("/api/classes/join", json={"code": code}).is_success
    laptop = phone.http.get("/api/household/devices").json()[0]["id"]
    assert phone.http.delete(f"/api/household/devices/{laptop}").status_code == 403
    assert phone.http.post("/api/household/invitation").status_code == 403
    return phone


OUTSIDERS = {
    "stranger": lambda school: school.server.browser(),
    "other teacher": lambda school: School(school.server, ["Ana"], "Wrens").teacher,
    "other class's tablet": lambda school: School(school.server, ["Ana"], "Wrens").tablets(1)[0],
    "pupil at home": lambda school: school.at_home("Bartholomew"),
    "shared tablet": shared_tablet,
    "teacher's old phone": teachers_old_phone,
}


@pytest.mark.parametrize("who", OUTSIDERS)
def test_no_route_of_a_teachers_answers_anyone_else_who_knows_every_id(server, who):
    school = School(server, NAMES)
    solve_a_puzzle(school.at_home("Wilhelmina"))
    outsider = OUTSIDERS[who](school)
    own = next(iter(outsider.http.get("/api/classes").json()), None)

    def state():
        return school.details(), contents(school.teacher.http.get(f"{school.path}/file").content)

    before, hers = state(), school.pupils["Wilhelmina"]["id"]
    ids = {
        "class_id": school.id,
        "pupil_id": hers,
        "profile_id": hers,
        "tablet_id": before[0]["tablets"][0]["id"],
        "teacher_id": before[0]["teachers"][0]["id"],
    }
    bodies = [{}, {"name": "Changed"}, {"pupils": []}]
    asked = 0
    for route in (route for route in ROUTES if ids.keys() & set(route.placeholders)):
        named = dict.fromkeys(route.placeholders, "catowl") | ids
        paths = [route.path.format_map(named)]
        if own and len(ids.keys() & set(route.placeholders)) > 1:  # Through a class of her own.
            paths.append(route.path.format_map(named | {"class_id": own["id"]}))
        for path in paths:
            for body in [None] if route.method in ("GET", "DELETE") else bodies:
                answer = outsider.http.request(route.method, path, json=body)
                assert answer.status_code in (403, 404, 422) and "Wilhelmina" not in answer.text, (
                    path
                )
                asked += 1
    for path, body in [
        ("/api/rooms", {"game": "catowl", "seats": [{"profile": hers}]}),
        ("/api/household/join", {"code": school.tablet_code()}),
        ("/api/classes/join", {"code": school.tablet_code()}),
    ]:
        assert outsider.http.post(path, json=body).status_code in (403, 404), path
    for path in (
        "/teach",
        "/household",
        "/practice",
        "/api/practice/answers.csv",
        "/api/rooms",
        "/api/records",
    ):
        assert "Wilhelmina" not in outsider.http.get(path).text, path
    assert asked > 30 and state() == before


@pytest.mark.parametrize("who", OUTSIDERS)
def test_only_a_shared_tablet_is_told_the_names_and_never_a_card_or_a_password(server, who):
    school = School(server, NAMES)
    school.teacher.http.patch(school.path, json={"picture_passwords": True})
    outsider, hers = OUTSIDERS[who](school), school.pupils["Wilhelmina"]
    told = outsider.http.get("/class").text + outsider.http.get("/api/class/pupils").text
    assert ("Wilhelmina" in told) == (who in ("shared tablet", "teacher's old phone"))
    assert hers["card"] not in told and '"password"' not in told
    assert not outsider.http.put("/api/class/pupil", json={"pupil": hers["id"]}).is_success
