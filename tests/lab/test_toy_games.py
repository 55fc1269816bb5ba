import json
import os
import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def found():
    command = [sys.executable, "-m", "tests.lab.toys"]
    environment = os.environ | {"PAWLOUR_INTERPRETED": "1"}
    return json.loads(subprocess.check_output(command, env=environment))


def metrics(report):
    return report["variants"][0]["metrics"]


def values(report, *keys):
    return [metrics(report)[key]["value"] for key in keys]


def holds(estimate, truth):
    return estimate["low"] <= truth <= estimate["high"]


def flagged(report, kind):
    return [each["metric"] for each in report["findings"] if each["kind"] == kind]


def test_a_coin_toss_has_even_seats_no_ties_and_no_luck_in_the_deal(found):
    coin = found["coin"]
    seat = metrics(coin)["seat.1"]
    assert holds(seat, 0.5) and seat["samples"] == 1000
    assert seat["high"] - seat["low"] == pytest.approx(2 * 1.96 * 0.5 / 1000**0.5, rel=0.2)
    assert values(coin, "ties", "turns", "minutes", "no-choice") == [0, 1, 0.5, 1]
    assert holds(metrics(coin)["deal-luck"], 0) and holds(metrics(coin)["skill.medium"], 0.5)
    assert not {"seat.1", "seat.2"} & set(flagged(coin, "flaw"))


def test_what_never_happened_still_has_an_interval(found):
    assert metrics(found["coin"])["ties"]["high"] == pytest.approx(3.7 / 1000, rel=0.1)


def test_a_forced_first_seat_win_is_the_worst_finding(found):
    report = found["firstseatwins"]
    assert values(report, "seat.1", "seat.2", "seat-gap") == [1, 0, 1]
    assert values(report, "comebacks", "lead-changes") == [0, 0]
    worst = report["findings"][0]["text"]
    assert worst.startswith("Seat 1 wins 100.0% of two-player games (99.")
    assert worst.endswith("to 100.0); even is 50%.")


def test_stalled_games_are_counted_as_such(found):
    report = found["firstseatwins"]
    assert holds(metrics(report)["stalled"], 0.25)
    assert sum(values(report, "stalled", "ending.done")) == pytest.approx(1)
    assert "stalled" in flagged(report, "flaw") and "stalled" in report["variants"][0]["extremes"]


def test_a_scripted_comeback_has_one_lead_change_in_its_eighth_turn(found):
    report = found["comeback"]
    assert values(report, "lead-changes", "comebacks", "behind.70", "behind.90") == [1, 1, 1, 0]
    assert report["variants"][0]["games_by_turns"] == {"10": 1000}


def test_an_ace_that_decides_the_game_is_worth_half_a_win_and_is_all_luck(found):
    aces = found["aces"]
    assert values(aces, "worth.ace") == pytest.approx([0.5], abs=0.03)
    assert values(aces, "played.ace") == pytest.approx([3], abs=0.2)
    assert values(aces, "ties") == pytest.approx([0.5], abs=0.05)
    assert values(aces, "deal-luck", "stuck.ace") == [1, 0.25]
    assert {"worth.ace", "deal-luck", "ties"} <= set(flagged(aces, "flaw"))


def test_a_move_that_names_the_winner_has_all_influence_and_rewards_skill(found):
    report = found["kingmaker"]
    assert values(report, "influence", "no-choice") == [1, 0]
    assert holds(metrics(report)["skill.medium"], 0.75)
    assert holds(metrics(report)["skill.easy"], 0.5)
    assert "influence" not in metrics(found["coin"])


def test_a_real_change_is_found_with_its_size(found):
    difference = found["changed"]["variants"][1]["differences"]["seat.1"]
    assert difference["value"] == pytest.approx(0.5, abs=0.08)
    assert {"seat.1", "turns", "stalled"} <= set(flagged(found["changed"], "change"))


def test_identical_variants_with_unrelated_luck_yield_a_finding_within_the_error_rate(found):
    nulls = found["nulls"]
    wrong = [each for each in nulls if flagged(each, "change") or "seat.1" in flagged(each, "flaw")]
    assert len(wrong) <= nulls[0]["error_rate"] * len(nulls)
    differences = [each["variants"][1]["differences"]["seat.1"] for each in nulls]
    assert sum(each["value"] != 0 for each in differences) > 0.7 * len(nulls)
    assert sum(holds(each, 0) for each in differences) >= 0.9 * len(nulls)
