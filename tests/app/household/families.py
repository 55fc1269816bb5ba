"""Households on a real server, and all that can be seen of one."""

import io
import json
import zipfile

from tests.app.practice.learners import PROFILES, Learner

FILE = "/api/household/file"
DEVICES = "/api/household/devices"
SHORT = {"game": "catowl", "options": {"cards": 6, "max_cards": 30}}


def add_player(browser, name="Zoë", **more):
    made = browser.http.post(PROFILES, json={"name": name, **more})
    assert made.status_code == 201, made.text
    return made.json()


def names(browser):
    return [player["name"] for player in browser.http.get(PROFILES).json()]


def invite(browser):
    return browser.http.post("/api/household/invitation").json()["code"]


def join(browser, code):
    return browser.http.post("/api/household/join", json={"code": code})


def second_device(server, first):
    second = server.browser()
    assert join(second, invite(first)).status_code == 204
    return second


def practise(learner, cards=3):
    learner.start()
    for _card in range(cards):
        learner.answer()


def busy_family(browser, name="Zoë"):
    """It has a player with answers, a finished game and a variant. Gives her `Learner`."""
    learner = Learner(browser, name)
    practise(learner)
    browser.open(browser.create(**SHORT, seats=[{"profile": learner.id}, {"bot": "easy"}])).finish()
    variant = {"game": "catowl", "variant_name": f"{name}'s", "options": {"cards": 8}}
    assert browser.http.post("/api/variants", json=variant).status_code == 201
    return learner


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as file:
        return {name: json.loads(file.read(name)) for name in file.namelist()}


def packed(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        for name, part in parts.items():
            file.writestr(name, part if isinstance(part, bytes) else json.dumps(part))
    return data.getvalue()


def contents(data):
    """What a household's file holds, without the ids that each place gives its games."""
    parts = parts_of(data)
    index = parts["household.json"]
    for game in index["games"]:
        game["file"] = parts[game["file"]]
    return index | {"games": sorted(index["games"], key=lambda game: game["finished"])}


def everything(browser):
    return contents(browser.http.get(FILE).content)
