import json
import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

import pawlour
from pawlour import lab
from pawlour.engine.errors import BadOptions
from pawlour.games import SPECS
from pawlour.games.cats_back_home.lab.designers_diary import DIARY
from pawlour.kit.bots import learning
from pawlour.lab.fixing import find_fixes
from pawlour.lab.fixing.levers import levers_of
from pawlour.lab.plan.audiences import AUDIENCES
from pawlour.lab.plan.commands import balance_command
from pawlour.lab.plan.goals import goal_against, metrics_to_aim_for, parse_goal
from pawlour.lab.plan.trials import Arm
from pawlour.lab.running.workers import workforce_of
from tests.kit.games import written
from tests.lab.planted import file_with, game_with

HOME = "cats-back-home"


@pytest.fixture(autouse=True)
def short_lessons(monkeypatch):
    """These kit games' bots have a rule of thumb, and nothing to learn."""
    monkeypatch.setattr(learning, "MOVES_TO_LEARN", 20)


def flaws_of(game, **settings):
    report = lab.run(lab.plan_job([game], **settings), workers=1)
    return {each.metric: each for each in report.of_kind("flaw")}


def test_a_fix_is_what_it_says_when_it_is_played_again():
    game, seen = pawlour.load("catowl", cards=8), []
    found = find_fixes(game, "ties", seconds=0.4, progress=lambda *both: seen.append(both))
    fixes = json.loads(json.dumps(found.to_json(), allow_nan=False))["fixes"]
    [fix] = [each for each in fixes if each["options"] == {"tie_break": "later-seat"}]
    assert fix["words"] == ["A tie goes to: The later player (was All who are tied)"]
    assert fix["mends"] and fix["effect"]["change"]["high"] < 0
    assert "ties" in flaws_of(game, games=300, seed=7)
    assert "ties" not in flaws_of(pawlour.load("catowl", **fix["rules"]), games=300, seed=7)
    assert seen == sorted(seen) and seen[0][0] == 0 and seen[-1][0] == seen[-1][1]


def test_fixes_are_the_same_whatever_the_workers_and_can_be_cancelled():
    game = pawlour.load("catowl", cards=8)
    alone = find_fixes(game, "ties", seconds=0.2).to_json()
    with workforce_of(2) as workforce:
        assert find_fixes(game, "ties", seconds=0.2, workforce=workforce).to_json() == alone
    with pytest.raises(lab.Cancelled):
        find_fixes(game, "ties", cancelled=lambda: True)


def test_a_metric_that_is_no_flaw_is_refused_and_a_sound_one_needs_no_fix():
    game = pawlour.load("catowl", cards=8)
    with pytest.raises(BadOptions, match="Did you mean 'ties'"):
        find_fixes(game, "tie")
    found = find_fixes(game, "minutes", seconds=0.1)
    assert (found.verdict, found.fixes) == ("not-needed", [])


def test_another_edition_or_a_limit_on_length_is_no_lever():
    levers = levers_of(pawlour.load(HOME, edition="prototype-2", max_rounds=3))
    assert not {"edition", "cats_rotate"} & set(levers)
    assert (levers["max_rounds"].values, levers["stall_rounds"].values) == ([100], [])
    assert max(levers["hand_small"].values) < 12 and {32, 40} < set(levers["footprints"].values)


def test_one_seat_is_favoured_only_to_even_the_seats():
    game = pawlour.load(HOME, last_seat_small=1)
    assert len(levers_of(game)["first_seat_small"].values) == 6
    levers = levers_of(game, for_seats=False)
    assert (levers["first_seat_small"].values, levers["last_seat_small"].values) == ([], [0])


@pytest.mark.parametrize("name", SPECS)
def test_each_flaw_that_a_game_can_have_has_a_goal_at_its_limit(name):
    metrics = metrics_to_aim_for(Arm("", pawlour.load(name, players=3), ("medium",) * 3))
    for metric in metrics.values():
        if metric.worry:
            goal = parse_goal(goal_against(metric), metrics)
            limit = goal.low if metric.worry.below else goal.high
            assert (goal.metric, limit) == (metric, pytest.approx(metric.worry.limit, abs=0.001))
    assert goal_against(metrics["seat.2"]) == "even-seats"


def test_a_flaw_says_for_whom_it_holds_and_the_game_may_be_for_beginners():
    game = pawlour.load(HOME)
    flaws = flaws_of(game, games=1200)
    assert flaws["worth.box"].holds_text == "Holds for beginners and good players."
    assert flaws["stuck.u-turn"].holds_for == {"beginners": "does-not", "good-players": "holds"}
    neither = replace(flaws["worth.box"], holds_for=dict.fromkeys(AUDIENCES, "does-not"))
    assert neither.holds_text == "Does not hold for beginners or good players."
    assert "punished-turns" not in flaws
    report = lab.run(lab.plan_job([game], games=200, audience="beginners"), workers=1)
    told = json.loads(report.to_json())
    [punished] = [each for each in told["findings"] if each["metric"] == "punished-turns"]
    assert (told["audience"], punished["goal"]) == ("beginners", "punished-turns<30%")
    assert punished["holds_for"] == {"beginners": "holds", "good-players": "does-not"}
    assert "Holds for beginners. Does not hold for good players." in report.summary()


def test_a_flaws_command_finds_the_smallest_change_and_writes_what_it_met(command, tmp_path):
    game = pawlour.load(HOME, 3, edition="prototype-4")
    line = balance_command(Arm("", game, ("easy",) * 3), "dry-by-round-4<10%")
    assert shlex.split(line)[2:] == [
        *(HOME, "--goal", "dry-by-round-4<10%", "--players", "3"),
        *("--rule", "edition=prototype-4", "--for", "beginners"),
    ]
    line = balance_command(
        Arm("", game_with(tmp_path, in_dozens=True), ("medium",) * 3), "ties<20%"
    )
    status, said, _ = command(line.removeprefix("pawlour ") + " --games 30 --trials 12 --workers 1")
    assert status == 0 and "variants: in_dozens=false\n" in said and "Every goal is met." in said
    assert "# - ties<20%: met, at " in Path("nets-balanced.toml").read_text(encoding="utf-8")


SHORTER = "balance catowl --players 2 --games 40 --workers 1 -o out.toml --goal "


def test_length_is_kept_unless_it_is_freed_and_a_miss_is_in_the_file(command):
    goal = "'played.count-1<2.5'"
    status, said, _ = command(SHORTER + goal)
    assert status == 0 and "came nearer, but does not keep the game's" in said
    assert "--free length" in said
    [missed] = re.findall(r"<2.5: missed by ([\d.]+), at ([\d.]+)", said)
    assert float(missed[0]) == pytest.approx(float(missed[1]) - 2.5, abs=0.06)
    assert f"<2.5: missed by {missed[0]}, " in Path("out.toml").read_text(encoding="utf-8")
    assert pawlour.load("out.toml").options.cards_in_play >= 18
    status, said, _ = command(SHORTER + goal + " --free length --free feel")
    assert "Every goal is met." in said and "Games take an estimated" in said.partition("worse")[2]
    assert pawlour.load("out.toml").options.cards_in_play <= 14


def test_goals_that_no_variant_meets_together_are_named(command):
    status, said, _ = command(SHORTER + "'turns<12' --goal 'minutes>4' --vary cards=6,24")
    assert status == 0 and "pull against each other" in said
    assert "turns<12 by cards=6; minutes>4 by no change" in said


def test_a_goal_that_is_met_as_its_flaw_never_arises_can_pull_against_another(command):
    goals = "--goal 'worth.box<5%' --goal 'played.box>1' --vary boxes=0,4"
    said = command(f"balance cats-back-home {goals} --games 100 --workers 1")[1]
    assert "pull against each other" in said


@pytest.mark.long
def test_beginners_seats_are_evened_too():
    best = find_fixes(pawlour.load("cats-back-home"), "seat.1", bots=["easy"]).fixes[0]
    assert best.verdict != "helps"


BRITTLE = """
class Brittle(Rules):
    players = [2]
    {option}
    die = Die()
    def deal(self): pass
    @action()
    def roll(self, seat):
        self.finish(winner=0 if self.die.roll() <= 6 // self.parts else 1)
"""


def test_a_value_that_breaks_her_rules_is_left_out_and_named(command, tmp_path):
    written(tmp_path, BRITTLE.format(option="parts = option(1, range(4))"))
    status, said, _ = command("balance my_game.py --goal even-seats --games 60 --workers 1")
    assert status == 0 and "variants: parts=2\n" in said
    assert "Left out, as the rules failed with parts=0" in said


def test_a_game_with_no_options_is_told_so(command, tmp_path):
    file = written(tmp_path, BRITTLE.format(option="parts = 1"))
    status, _, error = command("balance my_game.py --goal even-seats")
    assert status == 2 and "has no option to change" in error
    found = find_fixes(pawlour.load(file), "seat.1", seconds=0.05)
    assert found.verdict == "no-option" and "has none to try" in found.text


def test_a_flaw_that_no_option_touches_is_told_so(tmp_path):
    file = written(tmp_path, BRITTLE.format(option="parts = 1; cushions = option(1, range(4))"))
    found = find_fixes(pawlour.load(file), "seat.1", seconds=0.05)
    assert (found.verdict, found.fixes, found.tried) == ("no-option", [], 3)
    assert found.text.startswith("No option can mend this")


def test_the_gap_of_even_seats_may_be_none_though_noise_always_makes_one(tmp_path):
    game = pawlour.load(written(tmp_path, BRITTLE.format(option="parts = 2")))
    result = lab.run(lab.plan_job([game], games=301), workers=1).results[0]
    gap = result.figures["seat-gap"].estimate
    assert gap.interval(0.001)[0] == 0 < gap.value < gap.interval()[1]


@pytest.mark.long
@pytest.mark.parametrize(
    ("lever", "planted", "metric"),
    [("head_start", 6, "seat.1"), ("pearl_points", 12, "worth.pearl"), ("in_dozens", True, "ties")],
)
def test_the_lever_that_planted_a_flaw_is_named(tmp_path, lever, planted, metric):
    game = game_with(tmp_path, **{lever: planted})
    assert metric in flaws_of(game, games=600)
    best = find_fixes(game, metric, seconds=6).fixes[0]
    assert list(best.options) == [lever] and best.options[lever] < planted


@pytest.mark.long
def test_a_fair_game_has_no_flaw_in_19_of_20_runs(tmp_path):
    game = pawlour.load(file_with(tmp_path))
    assert sum(bool(flaws_of(game, games=600, seed=seed)) for seed in range(1, 21)) <= 1
    figures = lab.run(lab.plan_job([game], games=30), workers=1).results[0].figures
    assert "worth.pearl" in figures and "worth.oar" not in figures  # Everyone has an oar.


@pytest.mark.long
@pytest.mark.parametrize("entry", DIARY.entries, ids=lambda entry: entry.checks[0].metric)
def test_each_flaw_of_the_diary_is_found_in_its_prototype_and_answered(entry):
    check = entry.checks[0]
    game = pawlour.load(HOME, edition=check.before)
    assert check.metric in flaws_of(game, games=2000)
    found = find_fixes(game, check.metric, seconds=5)
    assert found.verdict == "mends" or found.text.startswith("No option can mend this")
    assert not any("edition" in each.options for each in found.fixes)
    for fix in found.fixes[:1]:
        assert (check.metric in flaws_of(fix.game, games=2000, seed=2)) != fix.mends
