import re
import signal

import pytest

import pawlour
from pawlour.cli.house_rules import load_game
from pawlour.cli.terminal.choosing import meant_move
from pawlour.cli.terminal.seating import gather
from pawlour.games import SPECS
from pawlour.records.replay import read_record
from tests.cli.terminals import ALWAYS_THE_FIRST, Terminal, run
from tests.games.catowl.staging import right_move, stage

SNATCH = ("play", "catowl", "--rule", "mode=snatch", "--seed", 3, "--pace", "instant")
RIGHT = right_move(pawlour.load("catowl", mode="snatch").new(seed=3))
RIGHT_PLACE = pawlour.load("catowl", mode="snatch").new(seed=3).moves(0).index(RIGHT)


@pytest.mark.parametrize("name", SPECS)
def test_a_person_plays_each_game_to_its_scores_and_saves_it(name, tmp_path):
    file = tmp_path / "game.json"
    played = run("play", name, "--bots", "medium", "--save", file, typed=ALWAYS_THE_FIRST)
    assert (played.returncode, played.stderr) == (0, "")
    record = read_record(file.read_bytes())
    final = record.rules().from_position(record.steps[-1].position)
    for player, score in zip(["Mango", "Mochi"], final.scores, strict=True):
        assert re.search(rf"^ {player} +{score} ", played.stdout, re.MULTILINE)


@pytest.mark.parametrize(("mode", "variant"), [("remember", 1), ("snatch", 1), ("snatch", 2)])
def test_bots_alone_need_no_input_and_repeat_with_a_seed(mode, variant):
    rules = ["--rule", f"mode={mode}", "--rule", f"variant={variant}"]
    command = ["play", "catowl", *rules, "--players", 2, "--bots", "easy,expert", "--seed", 1]
    watched = run(*command).stdout
    assert watched.endswith("Pixel wins!\n")
    assert run(*command).stdout == watched


def test_a_person_sees_only_their_own_cards():
    played = run("play", "kooky-cats", "--bots", "easy,person", "--seed", 1, typed="draw\n" * 3)
    game = pawlour.load("kooky-cats", players=2)
    assert "You draw: " in played.stdout
    assert "Mochi draws a card." in played.stdout
    tokens = ", ".join(game.new(seed=1).observe(1).view["tokens"])
    assert set(re.findall("Your tokens: (.*).", played.stdout)) == {tokens}


def test_a_refused_move_says_why_and_asks_again():
    typed = "ask 0 cool\n99\n\nrules\ndraw\nquit\n"
    played = run("play", "kooky-cats", "--bots", "easy", "--seed", 1, typed=typed)
    said = ["not yourself", "from 1 to", "from 1 to", "Ruling:", "You draw: ", "left unfinished"]
    assert re.search(".*".join(said), played.stdout, re.DOTALL)
    assert (played.returncode, played.stderr) == (0, "")


@pytest.mark.parametrize("typed", ["6", "say owl", "  SAY   Owl ", "owl"])
def test_a_move_is_its_number_its_text_or_its_last_words(typed):
    assert meant_move(stage("count", 2, 5).moves(0), typed) == "say owl"


def test_names_and_variant_names_stay_text(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('game = "catowl"\nname = "[/bold] :cat:"\nplayers = 2\n[rules]\ncards = 6')
    names = "[red]Zoë\x1b[2J,<b>{name}</b>"
    played = run("play", file, "--names", names, "--rule", "max-cards=30", typed="pass\n" * 30)
    assert played.stdout.startswith("Catowl: [/bold] :cat:\n")
    assert played.stdout.endswith("[red]Zoë[2J and <b>{name}</b> share the win!\n")


def test_a_terminal_that_cannot_show_a_name_still_plays():
    played = run("play", "catowl", "--names", "Zoë", PYTHONIOENCODING="ascii")
    assert "Zo?>" in played.stdout


@pytest.mark.parametrize(
    ("players", "bots", "names", "levels"),
    [
        (None, None, None, [None, "easy", "easy", "easy"]),
        (2, None, None, [None, "easy"]),
        (None, None, "A,B", [None, None]),
        (3, None, "A,B", [None, None, "easy"]),
        (None, "Medium, expert", None, [None, "medium", "expert"]),
        (None, "easy", "A,B", [None, None, "easy"]),
        (3, "easy", None, [None, None, "easy"]),
        (3, "none", None, [None, None, None]),
        (None, "easy,person,random", None, ["easy", None, "random"]),
        (2, "easy,easy", None, ["easy", "easy"]),
    ],
)
def test_people_and_bots_sit_in_any_mix(players, bots, names, levels):
    game, seats = gather("kooky-cats", players, None, bots, names)
    assert ([seat.bot for seat in seats], game.players) == (levels, len(levels))


@pytest.mark.parametrize(
    ("players", "bots", "names", "why"),
    [
        (2, "easy,easy,easy", None, "fills 3 seats, but the game has 2"),
        (3, "person,easy", None, "fills 2 seats, but the game has 3"),
        (2, "easy", "A,B", r"more names \(2\) than there are people \(1\)"),
        (None, "exprt", None, "Did you mean 'expert'"),
        (None, None, "A" * 25, "24 letters"),
        (7, None, None, "2 to 6 players"),
    ],
)
def test_a_company_that_does_not_fit_is_refused(players, bots, names, why):
    with pytest.raises(pawlour.BadOptions, match=why):
        gather("kooky-cats", players, None, bots, names)


@pytest.mark.parametrize(
    ("names", "seated"),
    [
        (None, ["Mango", "Bonbon", "Mochi"]),
        ("\u200b,\u3164, ", ["Mango", "Bonbon", "Mochi"]),
        ("Sam,s\u200bam", ["Sam", "sam B", "Mochi"]),
        ("mango", ["mango", "Bonbon", "Mochi"]),
        ("MOCHI", ["MOCHI", "Mango", "Pixel"]),
    ],
)
def test_everyone_has_a_name_that_can_be_seen_and_is_theirs_alone(names, seated):
    assert [seat.name for seat in gather("catowl", 3, None, "easy", names)[1]] == seated


def test_a_right_to_left_name_is_set_apart_on_screen_but_not_in_the_record(tmp_path):
    file = tmp_path / "game.json"
    flags = ["--rule", "cards=6", "--names", "שרה", "--bots", "easy", "--save", file]
    played = run("play", "catowl", *flags, typed=ALWAYS_THE_FIRST).stdout
    for shown in (played, run("replay", file).stdout):
        assert shown.count("שרה") == shown.count("\u2068שרה\u2069") > 2
    assert read_record(file.read_bytes()).seats[0].name == "שרה"


def test_whoever_is_chosen_starts_and_the_rest_follow_in_their_order():
    line = ["play", "kooky-cats", "--seed", 1, "--open-hands"]
    chosen = run(*line, "--names", "Ada,Ben", "--bots", "easy", "--first", "BEN").stdout
    assert "  0 Ben\n  1 Mochi (easy)\n  2 Ada\n" in chosen and "Ben> " in chosen
    assert chosen == run(*line, "--names", "Ben,Ada", "--bots", "person,easy,person").stdout


def test_a_starter_who_is_not_at_the_table_is_refused(command):
    status, said, error = command("play catowl --players 2 --first Zed")
    assert (status, said) == (2, "") and "called 'Zed'. Choose from: Mango, Mochi." in error


def test_house_rules_are_read_as_people_type_them():
    game = load_game("catowl", None, ["Mode = 'Snatch'", "study-seconds=5"])
    assert game.changed_options == {"mode": "snatch", "study_seconds": 5}


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        (["mode"], "KEY=VALUE"),
        (["=3"], "KEY=VALUE"),
        (["players=3"], "use --players"),
        (["mod=count"], "Did you mean 'mode'"),
        (["mode=count", "MODE=snatch"], "given twice"),
    ],
)
def test_a_bad_house_rule_is_refused(rules, why):
    with pytest.raises(pawlour.BadOptions, match=why):
        load_game("catowl", None, rules)


def test_a_file_that_cannot_be_saved_is_refused_before_the_game(tmp_path):
    played = run("play", "catowl", "--save", tmp_path / "missing" / "game.json")
    assert (played.returncode, played.stdout) == (2, "")
    assert played.stderr.count("\n") == 1
    assert "folder does not exist" in played.stderr


def test_the_curtain_shows_each_hand_only_to_its_holder():
    with Terminal("play", "kooky-cats", "--names", "Ada,Ben", "--seed", 1) as terminal:
        terminal.expect("Pass the keyboard to Ada.*Enter. ")
        assert "Your hand" not in terminal.screen
        terminal.type("\n")
        terminal.expect("Ada> ")
        assert "Your hand" in terminal.screen
        terminal.type("draw\n")
        terminal.expect("Pass the keyboard to Ben.*Enter. ")
        assert "Ada draws a card." in terminal.screen
        assert "Your hand" not in terminal.screen
        terminal.type("\n")
        ask = terminal.expect(r"(ask 0 \w+)\s")[1]
        terminal.expect("Ben> ")
        assert "You draw" not in terminal.screen
        terminal.type(f"{ask}\n")
        terminal.expect("Pass the keyboard to Ada.*Enter. ")  # A reply has its curtain too.
        terminal.type("\n")
        terminal.expect("Ada> ")
        assert "You draw: " in terminal.screen
        terminal.process.send_signal(signal.SIGINT)
        terminal.expect("left unfinished")
        assert "Your hand" not in terminal.screen
        assert terminal.status() == 130


def test_behind_the_curtain_she_hears_once_of_the_cards_that_start_her_turn():
    typed = "1\n" * 8
    played = run("play", "cats-back-home", "--names", "Ada,Ben", "--seed", 3, typed=typed)
    recap = played.stdout.split("Pass the keyboard to Ada")[2].split("Ada>")[0]
    assert recap.count("You draw: Footprint") == 1
    assert "Ada draws" not in recap


def test_open_hands_need_no_curtain():
    played = run("play", "kooky-cats", "--names", "Ada,Ben", "--open-hands", typed="draw\n")
    assert "Ben> " in played.stdout
    assert "Pass the keyboard" not in played.stdout


def test_the_clock_ends_a_study_and_wipes_the_card_until_it_is_settled():
    rules = ["--rule", "mode=remember", "--rule", "study_seconds=2"]
    with Terminal("play", "catowl", "--players", 1, *rules, "--pace", "instant") as terminal:
        card = terminal.expect(r"The card:\n(.*\n){7}")[0]
        terminal.expect("Mango> ")
        assert not re.search("Blue s|Orange s", terminal.screen)
        terminal.type("pass\n")
        terminal.expect(re.escape(card) + ".*under the stack")


def test_a_person_who_waits_loses_the_race_at_the_bots_own_time():
    with Terminal(*SNATCH, "--bots", "expert") as terminal:
        assert float(terminal.expect(r"Mochi: ([\d.]+) seconds")[1]) > 0.5
        terminal.expect("Mochi takes the card")


def test_a_person_who_is_quicker_wins_the_race():
    assert "You take the card!" in run(*SNATCH, "--bots", "easy", typed=f"{RIGHT}\n").stdout


def test_people_race_with_their_own_keys_and_get_their_terminal_back():
    with Terminal(*SNATCH, "--names", "Ada,Ben") as terminal:
        terminal.expect(r"p\) pass")
        terminal.type("123"[RIGHT_PLACE - 1])
        terminal.expect("Ada snatches a totem, but not that one")
        terminal.type("123"[RIGHT_PLACE] + "uio"[RIGHT_PLACE])
        terminal.expect("Ben takes the card")
        terminal.expect(r"p\) pass")
        assert not terminal.echoes
        terminal.type("\x04")
        terminal.expect("left unfinished")
        assert (terminal.status(), terminal.echoes) == (0, True)


def test_help_stays_with_its_player_whoever_starts():
    rules = ["--rule", "mode=snatch", "--rule", "help=20/0"]
    seats = ["--players", 2, "--bots", "easy,medium", "--first", "Pixel"]
    watched = run("play", "catowl", *rules, *seats, "--seed", 1).stdout
    assert "Help for Mochi. Is 4000 milliseconds ahead" in watched
    assert watched.endswith("Mochi wins!\n")
