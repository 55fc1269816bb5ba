"""Links to variants, and what they collect, on a real server."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

import pawlour
from pawlour.app.limits import Limits, Rate
from pawlour.app.sharing import reports
from pawlour.records.blanking import blanked, without_likely_names
from pawlour.server.storage.packing import unpack
from tests.app.classes.stored import query
from tests.app.household.test_players import restored
from tests.app.test_playtests import operator_of
from tests.server.running import RunningServer, ServerProcess

STARTER = Path(pawlour.__file__).parent / "kit/templates/starter.py"
SHORT = {"game": "catowl", "players": 2, "options": {"cards": 6, "max_cards": 30}}
ZOE_AND_A_BOT = [{"name": "Zoë"}, {"bot": "easy"}]


class Link:
    def __init__(self, server, rules=SHORT):
        self.server, self.owner = server, server.browser()
        self.http = self.owner.http
        self.variant = self.http.post("/api/variants", json={"variant_name": "V", **rules}).json()
        self.id = self.http.post(f"/api/variants/{self.variant['id']}/share").json()["id"]
        self.path = f"/api/shares/{self.id}"

    def make_table(self, browser, seats=ZOE_AND_A_BOT, **more):
        table = {"seats": seats, "settings": {"pace": "instant"}, **more}
        return browser.http.post(f"{self.path}/rooms", json=table)

    def sit(self, *seats, **more):
        browser = self.server.browser()
        return browser.open(self.make_table(browser, *seats, **more).json())

    @property
    def games(self):
        return self.http.get("/api/shares").json()[0]["games"]

    def report(self):
        answer = self.http.get(f"{self.path}/report.html")
        assert answer.status_code == 200, answer.text
        return answer.text.partition("<main>")[2]

    def stored(self):
        rows = query(self.server, "SELECT data FROM collected_entries ORDER BY id")
        packs = query(self.server, "SELECT packed FROM collected_games WHERE packed IS NOT NULL")
        packed = [data for (pack,) in packs for data in unpack(pack)]
        return list(map(json.loads, [*packed, *(data for (data,) in rows)]))


def answer(page, face, line=""):
    page.catch_up()
    asked = page.room["asked"][0]
    return page.ask("opinion", game=asked["game"], seat=asked["seat"], face=face, line=line)


@pytest.mark.across_servers
def test_games_and_rematches_are_collected_with_opinions_and_without_names(server):
    link = Link(server)
    host = link.sit([{"name": "Zoë"}], start=False)
    family = server.browser()
    family.http.post("/api/practice/profiles", json={"name": "Lucy"}).raise_for_status()
    guest = family.join(host.room)
    assert guest.room["collected"] and guest.room["changed_options"] == SHORT["options"]
    guest.do("sit", name="Barnaby Rudge")
    host.do("start")
    host.do("end")
    assert answer(host, 4, "ZOE beat barnaby's cat <b>")["type"] == "ok"
    host.do("rematch")
    assert (
        answer(guest, 1, "Too long for lucy and Aunt Jo")["type"] == "ok"
    )  # The rematch did not wait for him.
    [asked] = guest.room["asked"]
    assert host.ask("opinion", game=asked["game"], seat=asked["seat"], face=4)["code"] == "not-now"
    assert "200 letters" in answer(guest, 1, "x" * 201)["message"]
    assert not any("s cat" in text for text in guest.texts + host.texts)
    stored = json.dumps(link.stored(), ensure_ascii=False).lower()
    names = "zo", "barnaby", "rudge", "lucy", "aunt"
    assert link.games == 2 and not [name for name in names if name in stored]
    report = link.report()
    assert "[…] beat […]&#39;s cat &lt;b&gt;" in report
    assert "Too long for […] and […] […]" in report
    assert "1 ended by the host, 1 still being played" in report and "Too few games" in report


def test_only_its_owner_changes_a_link_or_reads_its_report(server):
    link, stranger, operator = Link(server), server.browser().http, operator_of(server)
    for other in (stranger, operator):
        tries = [
            other.put(link.path, json={"open": False}),
            other.delete(link.path),
            other.get(f"{link.path}/report.html"),
            other.delete(f"{link.path}/games"),
            other.post(f"/api/variants/{link.variant['id']}/share"),
        ]
        assert [each.status_code for each in tries] == [404] * 5
        assert other.get("/api/shares").json() == []
    assert "No games yet" in link.report()
    assert "but not your name" in stranger.get(f"/try/{link.id}").text


def test_a_table_whose_rules_change_is_no_longer_collected(server):
    link = Link(server)
    page = link.sit(start=False)
    page.do("set-game", game="catowl", options=SHORT["options"])
    assert page.room["collected"]
    page.do("set-game", game="catowl", options={"cards": 8})
    page.do("start")
    assert (page.room["collected"], link.games) == (False, 0)


def test_a_link_keeps_its_rules_when_its_variant_is_replaced(server):
    link = Link(server)
    path = f"/api/variants/{link.variant['id']}"
    assert link.http.post(f"{path}/share").json()["id"] == link.id
    link.http.put(path, json={**SHORT, "variant_name": "V", "options": {"cards": 8}})
    assert link.http.post(f"{path}/share").json()["id"] != link.id
    assert link.sit().room["changed_options"] == SHORT["options"]


@pytest.mark.across_servers
def test_stopping_tells_the_tables_and_deleting_leaves_nothing(server):
    link = Link(server)
    page = link.sit()
    link.http.put(link.path, json={"open": False})
    page.finish()
    assert (page.room["collected"], page.room["asked"]) == (False, [])
    assert link.stored()[-1] == {"type": "cut"}
    assert "not shared any more" in link.make_table(server.browser()).text
    link.http.put(link.path, json={"open": True})
    page = link.sit()
    link.http.delete(f"{link.path}/games")
    page.finish()
    assert link.stored() == []
    page.do("rematch")
    assert link.games == 1
    link.http.delete(f"/api/variants/{link.variant['id']}")
    page.catch_up()
    assert (link.stored(), page.room["collected"]) == ([], False)


@pytest.mark.across_servers
def test_a_game_is_collected_whole_across_a_restart(server):
    link, player = Link(server), server.browser()
    room = link.make_table(player).json()
    player.open(room).play_on()
    server.restart()
    player.open(room).finish()
    steps = [entry for entry in link.stored() if entry["type"] == "stepped"]
    assert [step["number"] for step in steps] == list(range(len(steps)))
    assert steps[-1]["step"]["position"]["over"] and {"person", "bot"} <= {s["by"] for s in steps}


def test_the_report_tells_nothing_of_a_hand_until_its_game_is_over(server, monkeypatch):
    monkeypatch.setattr(reports, "LEFT_AFTER_SECONDS", -1)
    server.seed(1)
    link = Link(server, {"game": "kooky-cats", "players": 2})
    page = link.sit()
    told = [page.do("why-not", seat=0, move=move)["refusal"] for move in ("pass", "pass", "Zoë")]
    assert [entry for entry in link.stored() if entry["type"] == "refused"] == [
        {"type": "refused", "reason": told[0]}
    ]
    before = link.report()
    assert "Refused moves: 0" in before and "The game was left, before a first move" in before
    page.do("end")
    assert "Refused moves: 1" in link.report()


def test_the_limits_hold(tmp_path):
    limits = Limits(games_per_share=1, shares_per_owner=1, players_reports=Rate(0, 0))
    with RunningServer(tmp_path / "db", limits=limits) as server:
        link = Link(server)
        page = link.sit()
        page.finish()
        codes = [answer(page, 3).get("code") for _time in range(11)]
        assert codes == [None] * 10 + ["limit"]
        page.do("rematch")
        assert (link.games, page.room["collected"], link.sit().room["collected"]) == (
            1,
            False,
            False,
        )
        assert "but not your name" not in link.http.get(f"/try/{link.id}").text
        other = link.http.post("/api/variants", json={**SHORT, "variant_name": "W"}).json()
        assert "keep 1 links" in link.http.post(f"/api/variants/{other['id']}/share").text
        assert "Too many tries" in link.http.get(f"{link.path}/report.html").text


@pytest.mark.long
def test_a_kit_game_is_collected_and_its_report_says_when_its_file_has_changed(tmp_path):
    file = Path(shutil.copyfile(STARTER, tmp_path / "fish.py"))
    with ServerProcess(tmp_path / "db", flags=["--game", str(file)]) as server:
        link = Link(server, {"game": "fish", "players": 2})
        (page := link.sit()).finish()
        assert page.room["is_kit"]
        report = link.report()
        assert "1 game: 1 finished." in report and "Cards left unused" in report
        assert "last changed" not in report
        file.write_text(file.read_text("utf-8") + "# A second thought.\n", "utf-8")
        server.restart()
        assert "file last changed: 1." in link.report()
        server.flags = []
        server.restart()
        assert link.games == 1 and link.http.get(f"/try/{link.id}").status_code in range(400, 500)
        assert link.http.delete(link.path).status_code == 204


@pytest.mark.long
@pytest.mark.parametrize("version", range(1, 7))
def test_an_older_database_collects_games(tmp_path, version):
    with restored(tmp_path, f"database-{version}.sql") as server:
        link = Link(server)
        link.sit().finish()
        assert link.games == 1
        link.http.delete(f"/api/variants/{link.variant['id']}")
        assert link.stored() == []


def test_the_first_collected_games_open_whole(tmp_path):
    with restored(tmp_path, "database-7.sql") as server:
        http = server.browser(secret="the-secret-of-the-fixture").http
        [share] = http.get("/api/shares").json()
        report = http.get(f"/api/shares/{share['id']}/report.html").text
    assert "1 game: 1 finished" in report and "[…] liked the owls" in report


def test_the_first_packed_games_open_whole(tmp_path):
    with restored(tmp_path, "database-8.sql") as server:
        http = server.browser(secret="the-secret-of-a-player-x").http
        [record] = http.get("/api/records").json()
        steps = http.get(f"/api/records/{record['id']}").json()["steps"]
        collected = Link.stored(SimpleNamespace(server=server))
    assert steps[-1]["position"]["over"]
    assert [each["step"]["position"] for each in collected[1:]] == [s["position"] for s in steps]


@pytest.mark.parametrize(
    ("line", "name", "left"),
    [
        ("Sam's the same as SAMS", "Sam B", "[…]'s the same as […]"),
        ("zoe\u0308 and Zoe won", "Zoë", "[…] and […] won"),
        ("Jean-Luc, jeanluc or Luc", "Jean-Luc", "[…], […] or […]"),
        ("O’Neil and o'neil", "O'Neil", "[…] and […]"),
        ("太郎が勝った", "太郎", "[…]が勝った"),
        ("a (cat) won", "(cat)", "a […] won"),
        ("It is as easy", "A", "It is as easy"),
        ("Ask me@home.org or 020 7946 0000 in 2027", "Al", "Ask […] or […] in 2027"),
    ],
)
def test_names_are_blanked_in_a_line(line, name, left):
    assert blanked(line, [name]) == left


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Good. I liked it with Tom and McKay!", "Good. I liked it with […] and […]!"),
        ("SO GOOD, but the Dogs are mean", "SO GOOD, but the Dogs are mean"),
        ("hi my name is: tom", "hi my name is: […]"),
        ("Dr. Patel is my mum", "Dr. […] is my mum"),
        ("I liked it... Lucy won", "I liked it... […] won"),
        ("¡Bien! ¿Otra? Me llamo inés y ganó Ángel", "¡Bien! ¿Otra? Me llamo […] y ganó […]"),
        ("[…] won. “Again”, said […]", "[…] won. “Again”, said […]"),
    ],
)
def test_what_looks_like_a_name_is_blanked_too(line, left):
    assert without_likely_names(line, {"dog"}) == left
