"""The review tells a mistake from bad luck, by what the player could know."""

import asyncio
import json
from itertools import combinations
from math import sqrt

import pytest

import pawlour
from pawlour.app import reviews
from pawlour.bots.appraisal import appraise, own_chance
from pawlour.coach import judging
from pawlour.coach.judging import Doubt, Effort, Look
from pawlour.coach.reviewer import Reviewer
from pawlour.coach.timeline import timeline_of
from tests.coach.games import SMALL, blunder, recorded
from tests.games.cats_back_home import staging as home
from tests.games.kooky_cats.staging import stage

# These give the same figures whether or not the rules are compiled.
CAREFUL = Effort(200, 120, 40, Look(30, 1000), Look(150, 1000))
HASTY = Effort(4, 3, 2, Look(2, 1000), Look(3, 1000))


def review(file, effort=CAREFUL):
    async def here(job, *arguments):
        return job(*arguments)

    return asyncio.run(Reviewer(here, file, "en", effort).review())


def mistakes(found):
    return [moment for moment in found.moments if moment.kind == "mistake"]


def test_passing_over_a_cat_that_was_shown_is_a_mistake_with_its_reason():
    first = mistakes(review(blunder()))[0]
    assert (first.step, first.seat) == (3, 0)
    assert (first.played.text, first.better.text) == ("Draw a card.", "Ask Sam for Cool Cats.")
    assert first.reason.startswith("Sam asked for Cool Cats, and has not given them away.")
    assert first.better.chance == 1
    assert first.played.chance + first.margin < 1


def test_the_same_blunder_is_not_claimed_on_too_few_games():
    assert mistakes(review(blunder(), Effort(4, 120, 40, Look(30, 1000), Look(3, 1000)))) == []


def test_a_wrong_guess_is_bad_luck_and_a_right_one_good_luck_from_the_same_chances():
    # Asking the right one of two wins at once, but nothing tells Zoë which of them it is.
    others = ["cool alley alley alley copy", "copy copy curious curious curious"]
    right, wrong = (
        review(recorded(stage("cool cool cool", *hands, options=SMALL), ["ask 1 cool"]))
        for hands in (others, others[::-1])
    )
    assert right.chart[0].chances[0] == wrong.chart[0].chances[0]
    assert [m for found in (right, wrong) for m in mistakes(found) if m.step == 0] == []
    lucky, unlucky = (next(m for m in found.moments if m.step == 2) for found in (right, wrong))
    assert (lucky.kind, lucky.seat, lucky.after) == ("luck", 0, 1)
    assert (unlucky.kind, unlucky.seat, unlucky.before) == ("luck", 0, lucky.before)
    assert unlucky.after < unlucky.before - unlucky.margin


def test_ending_a_turn_with_the_winning_kitten_in_hand_is_a_mistake():
    state = home.stage("small-up up", "box", kitten="b1 left")
    (first, *_rest) = mistakes(review(recorded(state, ["end"])))
    assert (first.step, first.better.move) == (0, "small a1 up")
    assert first.reason == "It is your last kitten card, so you win!"


def test_a_move_is_valued_by_the_best_turn_that_it_begins():
    # After `b3` the rules of thumb would go on badly, and win only 61%.
    state = pawlour.load("cats-back-home", players=3).new(seed=41)
    found = appraise(state.observe(0), 3000, moves=["small b3 left", "small b1 left"])
    assert [move.chances[0] for move in found.moves] == pytest.approx([0.83, 0.83], abs=0.05)


def test_following_a_hint_is_never_called_a_mistake(monkeypatch):
    timeline, doubted = timeline_of(blunder()), Doubt(3, "ask 1 cool", 1)
    assert judging.mistake(timeline, CAREFUL, doubted)
    monkeypatch.setattr(judging, "hinted_move", lambda observation: "draw")
    assert judging.mistake(timeline, CAREFUL, doubted) is None


def test_a_chance_repeats_within_its_margin_where_the_others_can_be_read_two_ways():
    state = pawlour.load("cats-back-home", players=3).new(seed=107)
    moves = (
        "small c2 up, box c3, end, end, end, box c3, end, u-turn, big c1 left, end, box c1, "
        "universal a1 left, big a2 right, small c2 down, end, end, end, end, small c1 left, end, "
        "big b1 up, small b3 right, end, small c3 down, end, end, universal c2 down, small b2 up,"
        " small b3 right, end"
    )
    for move in moves.split(", "):
        state.play(state.actors[0], move)
    found = [own_chance(state.observe(0), 2000, 1000, seed, None) for seed in range(6)]
    for (one, scatter), (other, more) in combinations(found, 2):
        assert abs(one - other) < 3 * sqrt(scatter + more) < 0.2


def test_a_long_game_is_charted_from_its_deal_to_its_result_within_the_effort():
    game = pawlour.load("cats-back-home", players=2, edition="prototype-1")
    file = recorded(game.new(seed=1), level="easy")
    steps, found = json.loads(file)["steps"], review(file, HASTY)
    winners = game.from_position(steps[-1]["position"]).winners
    assert [found.chart[0].step, len(found.chart), found.chart[-1].step] == [0, 4, len(steps) - 1]
    assert found.chart[-1].chances == [seat in winners for seat in range(2)]
    assert found.judged == 3 < found.choices


def test_a_move_that_was_taken_back_is_left_out(server):
    server.stage(home.position("small-up small-right up right", "box")[1])
    browser = server.browser()
    page = browser.open(browser.create("cats-back-home", seats=[{}, {"bot": "easy"}]))
    for kind, move in [("move", "small a1 up"), ("take-back", None), ("move", "end")]:
        page.do(kind, seat=0, decision=page.state["decision"], **({"move": move} if move else {}))
    timeline = timeline_of(browser.http.get(f"/api/records/{page.finish()['record']}").content)
    assert [stop.number for stop in timeline.stops[:2]] == [0, 3]
    assert timeline.move_from(0) == (0, "end")
    assert "laid" not in [event["type"] for event in timeline.observe(1, 0).events]


@pytest.mark.parametrize("mode", ["count", "remember", "snatch"])
def test_catowl_shows_each_card_that_a_person_missed_where_it_was_open(mode):
    game = pawlour.load("catowl", players=2, mode=mode, cards=8)
    file = recorded(game.new(seed=3), level="random")
    steps, marks = json.loads(file)["steps"], review(file).marks
    answers = [step for step in steps if step.get("seat") == 0 and step["move"] != "ready"]
    assert marks.tried[0] == len(answers)
    assert len(marks.misses) == marks.tried[0] - marks.right[0] > 0
    for miss in marks.misses:
        view = game.from_position(steps[miss.step]["position"]).observe(None).view
        assert view["card"] == miss.event["card"]
        assert [slip.split()[0] for slip in miss.slips] == ["Zoë"]


def upload(browser, file):
    return f"/api/records/{browser.http.post('/api/records', content=file).json()['id']}/review"


def outcome(browser, path):
    done = []
    while (response := browser.http.get(path)).is_success and not response.json()["review"]:
        done.append(response.json()["done"])
    assert done == sorted(done)
    return response


def test_an_uploaded_game_is_reviewed_for_its_owner_alone_and_not_by_the_bots_workers(server):
    owner, stranger = server.browser(), server.browser()
    path = upload(owner, blunder())
    server.services.rooms.jobs.close()
    made = outcome(owner, path).json()
    assert "ask 1 cool" in [m["better"]["move"] for m in made["review"]["moments"] if "better" in m]
    assert server.services.rooms.jobs.workers.pool._pool is None
    assert stranger.http.get(path).status_code == 404

    forged = json.loads(blunder())
    forged["steps"][1]["events"][0]["event"]["category"] = "curious"
    refused = outcome(owner, upload(owner, json.dumps(forged).encode()))
    assert refused.json()["code"] == "damaged"


def test_a_game_past_the_limit_or_a_busy_coach_is_refused(server, monkeypatch):
    browser = server.browser()
    path = upload(browser, blunder())
    steps = len(json.loads(blunder())["steps"])
    monkeypatch.setattr(reviews, "MOST_STEPS", steps - 1)
    assert f"the most is {steps - 1} steps" in browser.http.get(path).json()["message"]
    monkeypatch.setattr(reviews, "MOST_STEPS", steps)
    monkeypatch.setattr(reviews, "MOST_FOR_A_BROWSER", 0)
    assert "busy" in browser.http.get(path).json()["message"]
    monkeypatch.setattr(reviews, "MOST_FOR_A_BROWSER", 1)
    assert browser.http.get(path).is_success


@pytest.mark.parametrize("name", ["kooky-cats", "cats-back-home"])
def test_a_review_knows_from_the_deal_that_help_makes_a_favourite(name):
    game = pawlour.load(name, players=2, help=[9, 0])
    found = review(recorded(game.new(seed=1)), Effort(4, 2, 2, Look(40, 1000), Look(3, 1000)))
    assert found.chart[0].chances[0] > 0.7 > 0.3 > found.chart[0].chances[1]
