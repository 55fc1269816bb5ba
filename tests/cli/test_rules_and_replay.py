import json
import re

import pytest

import pawlour
from pawlour.games import SPECS
from pawlour.games.kooky_cats.rules.pieces import SPECIALS
from tests.cli.terminals import Terminal, run


def one_line(text):
    return " ".join(text.split())


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    file = tmp_path_factory.mktemp("records") / "game.json"
    run(
        "play", "kooky-cats", "--players", 2, "--bots", "random,random", "--seed", 2, "--save", file
    )
    return file


@pytest.mark.parametrize("name", SPECS)
def test_rules_prints_each_passage_with_rulings_marked_and_each_option(name):
    printed, game = run("rules", name).stdout, pawlour.load(name)
    for section in game.wording.rulebook():
        for passage in section.passages:
            assert passage.text in one_line(printed)
            assert (f"Ruling: {passage.text}" in one_line(printed)) == passage.ruling
    assert all(f"\n {option} " in printed for option in game.spec.options.house_rules())


def test_rules_tells_a_variants_own_numbers():
    printed = one_line(run("rules", "Catowl", "--rule", "study_seconds=13").stdout)
    assert "for 13 seconds" in printed
    assert "study_seconds 13* 2 to 60" in printed


def test_rules_name_each_piece_that_a_screen_shows_as_a_picture(command):
    said = {
        name: one_line(command(f"rules {name}")[1]).partition("Set one with")[0] for name in SPECS
    }
    for card in ("box", "universal", "u-turn"):
        help_ = pawlour.load("cats-back-home").wording.cards()[card]
        assert f"{help_.name} (×4). {help_.text}" in said["cats-back-home"]
    for special in SPECIALS:
        help_ = pawlour.load("kooky-cats").wording.cards()[special]
        assert re.search(rf"{help_.name} \(×\d\)\. {re.escape(help_.text)}", said["kooky-cats"])
    assert "orange cat totem, striped owl totem and blue spotted totem" in said["catowl"]
    assert "blue, orange, spotted, striped, cats and owls" in said["catowl"]


def test_rules_tell_the_story_first(command):
    said = one_line(command("rules cats-back-home")[1])
    assert re.search("lost.*paw prints.*flower bed.*bring it home.*Getting ready", said)
    assert "The story" not in command("rules catowl")[1]


def test_rules_give_no_value_for_an_option_that_does_not_apply(command):
    said = one_line(command("rules cats-back-home --rule edition=prototype-1")[1])
    assert " footprints – " in said and " draw die " in said


def test_an_unknown_game_suggests_the_nearest():
    refused = run("rules", "catwol")
    assert refused.returncode == 2
    assert refused.stderr == "pawlour: There is no game 'catwol'. Did you mean 'catowl'?\n"


def test_replay_prints_every_step_with_all_hands_open(saved):
    steps = json.loads(saved.read_bytes())["steps"]
    printed = run("replay", saved).stdout
    assert printed.count("Mochi sees:") == printed.count("Pixel sees:") == len(steps)
    assert f"Step 1 of {len(steps) - 1} · Mochi: {steps[1]['move']}\n" in printed
    assert printed.endswith(("wins!\n", "share the win!\n"))


def test_in_a_terminal_replay_steps_on_back_and_to_the_end(saved):
    with Terminal("replay", saved, "--step", 3) as terminal:
        for typed, step in [("", "3"), ("\n", "4"), ("b\n", "3"), ("what\n99999\n", r"(\d+)")]:
            terminal.type(typed)
            terminal.expect(rf"Step {step} of")
        terminal.expect("Score")
        terminal.type("\n")
        assert terminal.status() == 0


def test_a_records_text_cannot_control_the_terminal(saved, tmp_path):
    record = json.loads(saved.read_bytes())
    record["steps"][1]["move"] = "\x1b[0m[/red]"
    (tmp_path / "odd.json").write_text(json.dumps(record))
    printed = run("replay", tmp_path / "odd.json").stdout
    assert "[0m[/red]" in printed
    assert "\x1b" not in printed


@pytest.mark.parametrize(
    ("content", "why"), [(None, "No such file"), ("{}", "not a Pawlour game record")]
)
def test_a_file_that_is_no_record_gets_one_line(tmp_path, content, why):
    file = tmp_path / "game.json"
    if content:
        file.write_text(content)
    refused = run("replay", file)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert str(file) in refused.stderr
    assert why in refused.stderr
