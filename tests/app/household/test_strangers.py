"""One household can neither read nor change another."""

import pytest

from pawlour.app.routes.table import ROUTES
from tests.app.household.families import (
    DEVICES,
    FILE,
    SHORT,
    add_player,
    busy_family,
    everything,
    names,
    packed,
    parts_of,
    second_device,
)

pytestmark = pytest.mark.across_servers


def test_no_route_gives_or_changes_anything_for_a_stranger_who_knows_every_id(server):
    learner = busy_family(family := server.browser(), "Wilhelmina")
    second_device(server, family)
    add_player(stranger := server.browser(), "Mallory")

    def seen():
        lists = {
            "room_id": "/api/rooms",
            "record_id": "/api/records",
            "variant_id": "/api/variants",
            "device_id": DEVICES,
        }
        return {name: family.http.get(path).json() for name, path in lists.items()}

    before = everything(family), seen()
    ids = {name: [row["id"] for row in rows] for name, rows in before[1].items()}
    ids["profile_id"] = [learner.id]
    bodies = [
        {},
        {"name": "Changed"},
        {"profile": learner.id},
        {"game": "catowl", "variant_name": "Changed"},
        {"game": "catowl", "seats": [{"profile": learner.id}]},
    ]
    refused = set()
    for route in ROUTES:
        own = next((name for name in route.placeholders if name in ids), None)
        for value in ids[own] if own else [""]:
            path = route.path.format_map(dict.fromkeys(route.placeholders, "catowl") | {own: value})
            for body in [None] if route.method in ("GET", "DELETE") else bodies:
                if "print" in path or path.endswith(".pdf"):
                    continue
                answer = stranger.http.request(route.method, path, json=body)
                assert "Wilhelmina" not in answer.text and not (own and answer.is_success), path
                refused |= {own} - {None}
    assert refused == set(ids) and (everything(family), seen()) == before
    assert stranger.open(learner.room).closed


def test_a_host_cannot_seat_another_households_player_nor_play_games_in_her_name(server):
    zoe = add_player(family := server.browser())
    host = server.browser()
    room = host.create(**SHORT, seats=[{"bot": "easy"}], start=False)
    own, hers = host.open(room), family.join(room)
    for kind in ("sit", "add-seat"):
        assert own.ask(kind, profile=zoe["id"])["code"] == "not-found"
    hers.do("sit", profile=zoe["id"])
    own.do("start")
    accomplice = server.browser().join(room)
    accomplice.do("claim", seat=1)
    own.catch_up()
    own.do("answer-claim", claim=own.room["claims"][0]["claim"], allow=True)
    accomplice.finish()
    assert everything(family)["players"][0]["results"] == []
    assert zoe["id"] not in "".join(own.texts + accomplice.texts)


def test_a_copy_of_her_file_opens_as_another_child_and_leaves_her_alone(server):
    busy_family(family := server.browser())
    before, parts = everything(family), parts_of(family.http.get(FILE).content)
    parts["household.json"]["players"][0] |= {"name": "Changed", "updated": 1e11, "results": []}
    stranger = server.browser()
    assert stranger.http.post(FILE, content=packed(parts)).json()["players"] == 1
    assert names(stranger) == ["Changed"] and everything(stranger)["players"][0]["results"] == []
    assert everything(family) == before
