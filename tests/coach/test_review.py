"""The review tells a mistake from bad luck, by what the player could know."""

import asyncio
import json
from dataclasses import replace
from statistics import fmean

import pytest

import pawlour
from pawlour.app import reviews
from pawlour.bots.appraisal import appraise
from pawlour.coach import choices
from pawlour.coach.chances import chart_point, in_hundredths
from pawlour.coach.effort import FULL, Effort, Look
from pawlour.coach.report import Luck
from pawlour.coach.reviewer import Reviewer
from pawlour.coach.styles import styles_of
from pawlour.coach.timeline import timeline_of
from pawlour.games.pictures import picture
from tests.coach.games import SMALL, blunder, family_game, recorded
from tests.games.cats_back_home import staging as home
from tests.games.kooky_cats.staging import laid, stage

ENOUGH = 10**9
CAREFUL = Effort(8, 80, 8, Look(30, ENOUGH), Look(20, ENOUGH), Look(150, ENOUGH), 2)
HASTY = Effort(4, 3, 2, Look(2, ENOUGH), Look(2, ENOUGH), Look(3, ENOUGH), 1)


def review(file, effort=CAREFUL):
    async def here(job, *arguments):
        return job(*arguments)

    return asyncio.run(Reviewer(here, file, "en", effort).review())


def told(found, kind):
    return [moment for moment in found.moments if moment.kind == kind]


def test_passing_over_a_cat_that_was_shown_is_a_mistake_with_a_reason_that_names_both_moves():
    first = told(review(blunder()), "mistake")[0]
    assert (first.step, first.seat) == (3, 0)
    assert (first.played.text, first.better.text) == ("Draw a card.", "Ask Sam for Cool Cats.")
    assert first.reason == (
        "Sam asked for Cool Cats, and has not given them away. Together you have all four! "
        "A card from the stock could be anything."
    )
    assert (first.better.pictures, first.better.to) == (["kooky-cats/cool"], 1)
    assert first.played.chance + first.margin < first.better.chance == 0.99


def test_the_same_blunder_is_not_claimed_on_too_few_games():
    assert told(review(blunder(), replace(CAREFUL, check=Look(3, ENOUGH))), "mistake") == []


def test_taking_that_cat_is_her_best_move():
    state = stage("cool cool cool", "cool alley", "copy copy", turn=1, options=SMALL)
    (good,) = review(recorded(state, ["ask 2 cool", "answer", "draw", "ask 1 cool"])).moments
    assert (good.kind, good.step, good.played.move) == ("good", 3, "ask 1 cool")
    assert good.gain > 0.1


def test_a_guess_is_no_mistake_and_its_answer_no_luck():
    # Asking the right one of two wins at once, but nothing tells Zoë which of them it is.
    others = ["cool alley alley alley copy", "copy copy curious curious curious"]
    for hands in (others, others[::-1]):
        state = stage("cool cool cool", *hands, rest="gone", options=SMALL)
        found = review(recorded(state, ["ask 1 cool"]))
        assert [each for each in told(found, "mistake") if each.step == 0] == []
        assert told(found, "luck") == []


def test_a_draw_is_set_against_the_other_cards_that_it_might_have_been():
    def luck(stock):
        hands, sets = ("cool cool cool", "alley alley alley"), [[laid("copy")], [laid("curious")]]
        state = stage(*hands, stock=stock, sets=sets, cream=1, options=SMALL)
        (found,) = told(review(recorded(state, ["draw"])), "luck")
        assert (found.step, found.seat) == (1, 0)
        assert found.before == pytest.approx(0.5, abs=0.2)
        return found

    lucky, unlucky = luck("cool alley"), luck("alley cool")
    assert (lucky.text, lucky.after) == ("You draw: 1 Cool Cat. That makes a set!", 1)
    assert unlucky.after < unlucky.before
    assert unlucky.text.endswith("Cool Cats was one of only 2 cards left in the stock.")


def test_ending_a_turn_with_the_winning_kitten_in_hand_is_a_mistake():
    state = home.stage("small-up up", "box", kitten="b1 left")
    (first,) = told(review(recorded(state, ["end"])), "mistake")
    assert (first.step, first.better.move, first.better.chance) == (0, "small a1 up", 1)
    assert first.reason == "This way you lay all your kitten cards, and win!"


def test_a_turn_that_began_well_is_corrected_where_it_went_wrong():
    state = home.stage("small-up small-right up right", "box", kitten="b1 left")
    (only,) = told(review(recorded(state, ["small a1 up", "end"])), "mistake")
    assert (only.step, only.better.move) == (1, "small a2 right")


def test_a_doubt_that_comes_to_nothing_does_not_cost_a_turn_its_praise(monkeypatch):
    state = home.stage("small-up small-right up right", "box", kitten="b1 left")
    file = recorded(state, ["small a1 up", "end"])
    assert 0 not in [each.step for each in told(review(file), "good")]
    monkeypatch.setattr(choices, "mistake", lambda *arguments: None)
    assert [each.step for each in told(review(file), "good")] == [0]


@pytest.mark.parametrize(
    ("more", "rest", "kinds"),
    [("", [], ["good", "luck"]), ("big big", ["end", "small a2 right"], ["good"])],
)
def test_a_praised_turn_is_called_lucky_too_only_if_it_won(monkeypatch, more, rest, kinds):
    state = home.stage(f"small-up {more}", "small-right right", top="up up", turn=1)
    file = recorded(state, ["end", "small a1 up", *rest])
    drawn = Luck(step=1, seat=0, text="", pictures=[], before=0.1, after=0.5, margin=0)
    monkeypatch.setattr("pawlour.coach.luck.sketch", lambda timeline, effort, styles, draw: draw)
    monkeypatch.setattr("pawlour.coach.luck.luck", lambda *arguments: drawn)
    assert [each.kind for each in review(file).moments] == kinds


def check_sense(file, found):
    """What holds of every review."""
    record = json.loads(file)
    steps, people = record["steps"], [not seat["bot"] for seat in record["seats"]]
    for point in found.chart:
        assert sum(round(100 * chance) for chance in point.chances) == 100
        assert all(0 < chance < 1 for chance in point.chances) or point.step == len(steps) - 1
    kinds = [moment.kind for moment in found.moments]
    assert len(kinds) <= 3
    assert kinds == sorted(kinds, key=lambda kind: kind != "good")
    assert all(people[moment.seat] for moment in found.moments)
    assert len(told(found, "luck")) <= sum(people)
    for luck in told(found, "luck"):
        events = [entry["event"] for entry in steps[luck.step]["events"]]
        assert not luck.step or any(e["type"] == "drew" and e["seat"] == luck.seat for e in events)
        (point,) = (point for point in found.chart if point.step == luck.step)
        assert point.chances[luck.seat] == luck.after
    for moment in found.moments:
        shown = luck_or_move(moment).pictures
        assert shown
        assert all(picture(key).startswith("<svg") for key in shown)


def luck_or_move(moment):
    return getattr(moment, "played", moment)


@pytest.mark.parametrize("name", ["random-against-easy", "backcat"])
def test_a_family_game_makes_sense(name):
    found = review(family_game(name))
    check_sense(family_game(name), found)
    assert found.moments[0].kind == "good"


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("kooky-cats", {}),
        ("kooky-cats", {"lay_down": "optional", "cream": "latest", "catfish": 3}),
        ("cats-back-home", {}),
        ("cats-back-home", {"must_play": True, "finish_round": True, "draw": "die"}),
        ("cats-back-home", {"movement": "stepping"}),
        *(("cats-back-home", {"edition": f"prototype-{number}"}) for number in (1, 2, 4)),
    ],
)
def test_reviews_of_a_childs_games_make_sense(name, options):
    for seed in range(3):
        game = pawlour.load(name, players=2 + seed, **options)
        file = recorded(game.new(seed=seed), level="easy", seed=seed)
        check_sense(file, review(file, FULL))


def test_chances_are_shown_in_hundredths_that_add_up_and_rule_nobody_out():
    assert in_hundredths([1, 0, 0]) == [0.98, 0.01, 0.01]
    assert in_hundredths([0.333, 0.334, 0.333]) == [0.33, 0.34, 0.33]


@pytest.mark.parametrize("name", ["kooky-cats", "cats-back-home"])
def test_a_person_is_expected_to_play_as_she_did(name):
    game, effort = pawlour.load(name, players=2), replace(CAREFUL, chart=Look(60, ENOUGH))

    def chance_at_the_deal(level, seed):
        timeline = timeline_of(recorded(game.new(seed=seed), level=level))
        return chart_point(timeline, effort, styles_of(timeline, effort), 0).chances[0]

    careless, child, careful = (
        fmean(chance_at_the_deal(level, seed) for seed in range(4))
        for level in ("random", "easy", "medium")
    )
    assert careless < child < careful - 0.1


def test_a_move_is_valued_by_the_best_turn_that_it_begins():
    # After `b3` the rules of thumb would go on badly, and win only 61%.
    state = pawlour.load("cats-back-home", players=3).new(seed=41)
    found = appraise(state.observe(0), 3000, moves=["small b3 left", "small b1 left"])
    assert [move.chances[0] for move in found.moves] == pytest.approx([0.83, 0.83], abs=0.05)


def test_following_a_hint_is_never_called_a_mistake(monkeypatch):
    assert 3 in [each.step for each in told(review(blunder()), "mistake")]
    monkeypatch.setattr(choices, "hinted_move", lambda observation: "draw")
    assert 3 not in [each.step for each in told(review(blunder()), "mistake")]


def test_an_appraisal_finds_little_lost_between_moves_that_are_alike():
    # No opponent has shown anything, so it hardly matters which of them is asked.
    seen = stage(
        "cool cool", "alley fat", "copy fat", "fancy fat", "space copy", "alley space"
    ).observe(0)
    asks = [move for move in seen.moves if move.startswith("ask")]
    worst = [appraise(seen, 200, seed, moves=asks).moves[-1] for seed in range(10)]
    # Unmended, the gap between the best and the worst of five is about the margin.
    assert sum(each.loss for each in worst) < 0.4 * sum(each.margin for each in worst)


def test_a_long_game_is_charted_from_its_deal_to_its_result_within_the_effort():
    game = pawlour.load("cats-back-home", players=2, edition="prototype-1")
    file = recorded(game.new(seed=1), level="easy")
    steps, found = json.loads(file)["steps"], review(file, HASTY)
    winners = game.from_position(steps[-1]["position"]).winners
    assert [found.chart[0].step, found.chart[-1].step] == [0, len(steps) - 1]
    assert len(found.chart) <= 4 + 2 * len(found.moments)
    assert found.chart[-1].chances == [seat in winners for seat in range(2)]
    assert found.judged == 3 < found.choices


@pytest.mark.across_servers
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
    found = review(recorded(game.new(seed=1)), replace(HASTY, chart=Look(60, ENOUGH)))
    assert found.chart[0].chances[0] > 0.7 > 0.3 > found.chart[0].chances[1]
