"""Playing puzzles through the app, and what it keeps of them."""

import json
import re
from datetime import date, timedelta

import pytest

from pawlour.app.household.profiles import Profiles
from pawlour.app.puzzles.progress import next_puzzle, summary
from pawlour.games.by_name import spec_of
from pawlour.table.results import Result

GAME = "cats-back-home"
SPEC = spec_of(GAME)
LADDER = [puzzle.id for chapter in SPEC.puzzles.ladder() for puzzle in chapter.puzzles]


def post(browser, puzzle, what, **body):
    return browser.http.post(f"/api/puzzles/{GAME}/{puzzle}/{what}", json=body)


def solve(browser, puzzle, hints=0):
    moves = []
    while True:
        moves.append(post(browser, puzzle, "hint", moves=moves).json()["move"])
        standing = post(browser, puzzle, "moves", moves=moves, hints=hints).json()
        if standing["solved"]:
            return standing, moves


def on_map(browser):
    """The puzzles of the first chapter that show as solved, and the one to go on to."""
    page = browser.http.get(f"/puzzles/{GAME}?chapter=small").text
    onward = re.search(r'data-key="go-on" href="[^"]*/([^/"]+)"', page)[1]
    return re.findall(r'data-key="([^"]+)" class="solved"', page), onward


def new_player(browser, name):
    player = browser.http.post("/api/practice/profiles", json={"name": name}).json()["id"]
    return choose(browser, player)


def choose(browser, player):
    assert browser.http.put("/api/player", json={"profile": player}).status_code == 204
    return player


def test_each_player_and_each_browsers_guest_has_progress_of_her_own(server):
    browser, stranger = server.browser(), server.browser()
    assert solve(browser, "small-1")[0]["next"] == "small-2"
    zoe = new_player(browser, "Zoë")
    assert on_map(browser) == ([], "small-1")
    solve(browser, "small-4")
    new_player(browser, "Max")
    solve(browser, "small-7")
    server.restart()
    assert on_map(browser) == (["small-7"], "small-8")
    choose(browser, zoe)
    assert on_map(browser) == (["small-4"], "small-5")
    choose(browser, None)
    assert on_map(browser) == (["small-1"], "small-2")
    stranger.http.put("/api/settings/player", json={"value": zoe})
    solve(stranger, "small-9")
    assert on_map(stranger) == (["small-9"], "small-10")
    choose(browser, zoe)
    assert on_map(browser) == (["small-4"], "small-5")


def test_only_a_real_solution_is_logged_and_only_if_it_is_her_best(server, monkeypatch):
    logged, add = [], Profiles.add_result
    monkeypatch.setattr(
        Profiles, "add_result", lambda *given: logged.append(given[2]) or add(*given)
    )
    browser = server.browser()
    new_player(browser, "Zoë")
    _standing, moves = solve(browser, "small-5", hints=2)
    assert not post(browser, "small-5", "moves", moves=moves[:-1]).json()["solved"]
    assert post(browser, "small-6", "moves", moves=[*moves, *moves]).status_code == 422
    for hints in (2, 3, 0, 0):
        assert post(browser, "small-5", "moves", moves=moves, hints=hints).json()["solved"]
    assert [one.facts for one in logged] == [{"puzzle": "small-5", "hints": n} for n in (2, 0)]
    assert all((one.activity, one.game, one.success) == ("puzzle", GAME, True) for one in logged)
    assert 0 < logged[0].at <= logged[1].at


def test_a_hint_leads_back_from_a_dead_end_no_further_than_it_must(server):
    browser, moves = server.browser(), []
    while legal := post(browser, "expert-1", "moves", moves=moves).json()["legal"]:
        assert "end" not in legal
        moves.append(legal[-1])
    hint = post(browser, "expert-1", "hint", moves=moves).json()
    kept = moves[: -hint["back"]]
    assert hint["back"] > 0 and hint["move"] != moves[len(kept)]
    assert post(browser, "expert-1", "hint", moves=kept).json() == {**hint, "back": 0}
    assert post(browser, "expert-1", "hint", moves=moves[: len(kept) + 1]).json()["back"] == 1
    assert hint["text"].startswith("Follow the hand. You ")


def test_what_is_no_puzzle_or_no_move_is_refused_in_words(server):
    browser = server.browser()
    _standing, moves = solve(browser, "small-1")
    for puzzle, what, body, status, words in [
        ("small-99", "moves", {}, 404, "no such puzzle"),
        ("day-2027-02-30", "hint", {}, 404, "no such puzzle"),
        ("day-٢٠٢٧-01-01", "moves", {}, 404, "no such puzzle"),
        ("small-1", "moves", {"moves": [" END "]}, 422, "no part of a puzzle"),
        ("small-1", "moves", {"moves": ["u-turn"]}, 422, "You have no U-turn"),
        ("small-1", "moves", {"moves": moves * 2}, 422, "is over"),
        ("small-1", "moves", {"hints": -1}, 422, "hints"),
        ("small-1", "hint", {"moves": moves}, 409, "solved already"),
    ]:
        response = post(browser, puzzle, what, **body)
        assert response.status_code == status and words in response.json()["message"]
    assert post(browser, "small-1", "why-not", move="box a1").json()["text"] == "You have no box."
    assert browser.http.get(f"/puzzles/{GAME}/nothing").status_code == 404
    assert "does not offer" in browser.http.get("/puzzles/catowl").text


@pytest.mark.parametrize("kept", ["text", {"small-1": "x", "small-2": 0, "other": 1}])
def test_a_guests_damaged_progress_does_no_harm(server, kept):
    browser = server.browser()
    browser.http.put(f"/api/settings/puzzles.{GAME}", json={"value": kept})
    solve(browser, "small-3")
    assert on_map(browser) == (["small-3"] if kept == "text" else ["small-2", "small-3"], "small-4")


def test_a_guest_who_has_solved_everything_still_has_room_for_each_new_day(server):
    browser = server.browser()
    days = [f"day-{date(2027, 1, 1) + timedelta(days)}" for days in range(60)]
    everything = dict.fromkeys(LADDER + days, 999)
    assert browser.http.put(f"/api/settings/puzzles.{GAME}", json={"value": everything}).is_success
    assert solve(browser, "day-2031-05-06")[0]["next"] is None
    page = browser.http.get(f"/puzzles/{GAME}").text
    assert json.loads(re.search("data-solved='(.*?)'", page)[1]) == [*days[-30:], "day-2031-05-06"]
    assert 'data-key="go-on"' not in page and page.count("icon-medal") == 8


def test_she_goes_on_from_where_she_is_and_then_to_what_she_skipped():
    assert next_puzzle(SPEC, {"big-3": 0, "small-1": 0, "day-2027-01-01": 0}) == "small-2"
    assert next_puzzle(SPEC, {"small-15": 0, "big-1": 0}, "small-15") == "big-2"
    assert next_puzzle(SPEC, {"small-1": 0, LADDER[-1]: 0}) == "small-2"


def test_a_parent_is_told_how_many_are_solved():
    solved = [("small-1", 3), ("small-1", 0), ("big-2", 1), ("day-2027-01-01", 0), ("gone-1", 0)]
    results = [Result("puzzle", GAME, True, {"puzzle": one, "hints": n}) for one, n in solved]
    results.append(Result("puzzle", GAME, True, {"puzzle": ["damaged"]}))
    assert summary(SPEC, results).text == (
        "Puzzles solved: 2 of 120, and 1 of them with no hint. Also 1 daily puzzle."
    )
    assert summary(SPEC, []).solved == 0
