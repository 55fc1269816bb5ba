"""Help at a live table, and Make it fair."""

import pytest

import pawlour
from pawlour import fair
from pawlour.bots import bot
from tests.app.household.families import add_player, everything

WAYS = [
    ("kooky-cats", {}),
    ("cats-back-home", {}),
    *(
        ("catowl", {"mode": mode, "variant": n})
        for mode in ("count", "remember", "snatch")
        for n in (1, 2)
    ),
]
COUNT = {"game": "catowl", "options": {"cards": 12}}


def help_of(page):
    return {seat["name"]: seat["help"] for seat in page.room["seats"]}


def play(server, page, levels):
    """People play as these bots would, by their names."""
    live = server.services.rooms.in_memory[page.room["id"]]
    while (
        page.until(lambda: page.state and (page.state["moves"] or page.state["kind"] == "over"))
        or page.state["moves"]
    ):
        [seat] = map(int, page.state["moves"])
        player = bot(levels[page.room["seats"][seat]["name"]], seed=page.state["decision"])
        move = player.choose(live.table.flow.recorded.observe(seat))
        page.do("move", seat=seat, decision=page.state["decision"], move=move)
    return page.state["ending"]


@pytest.mark.parametrize(("game", "options"), WAYS)
def test_the_little_one_gets_help_that_everyone_sees_and_that_is_the_games_rule(
    server, game, options
):
    host, guest = server.browser(), server.browser(language="es")
    room = host.create(game, options=options, seats=[{"name": "Dad"}, {"name": "Zoë"}], start=False)
    page, watching = host.open(room), guest.join(room)
    assert [seat["known"] for seat in page.room["seats"]] == [False, False]
    assert watching.ask("make-fair", little=[0])["code"] == "not-allowed"
    page.do("make-fair", little=[1])
    steps = help_of(page)["Zoë"]
    assert steps > 0 == help_of(page)["Dad"]
    page.do("choose-starter", seat=1)
    page.do("start")
    watching.catch_up()
    assert watching.room["options"]["help"] == [steps, 0]
    rules = pawlour.load(game, players=2, **options)
    assert page.room["perks"] == [[perk._asdict() for perk in fair.perks(rules, steps)], []]
    assert (
        [perk["count"] for perk in watching.room["perks"][0]]
        == [perk["count"] for perk in page.room["perks"][0]]
        != []
    )
    assert (
        page.ask("edit-seat", seat=0, help=0)["code"] == page.ask("make-fair")["code"] == "not-now"
    )
    server.restart()
    assert host.open(room).room["options"]["help"] == [steps, 0]


def test_help_is_in_the_record_and_eases_off_at_any_table_as_she_improves(server):
    server.seed(0)
    family = server.browser()
    seats = [{"profile": add_player(family, name)["id"]} for name in ("Zoë", "Dad")]
    page = family.open(family.create(**COUNT, seats=seats, start=False))
    page.do("make-fair", little=[0])
    first = help_of(page)["Zoë"]
    page.do("start")
    record = play(server, page, {"Zoë": "expert", "Dad": "medium"})["record"]
    assert family.http.get(f"/api/records/{record}").json()["options"]["help"] == [first, 0]
    assert family.http.get(f"/api/records/{record}/replay").json()["perks"] == page.room["perks"]
    for _game in range(4):
        page.do("rematch")
        play(server, page, {"Zoë": "expert", "Dad": "medium"})
    later = family.open(family.create(**COUNT, seats=seats, start=False))
    assert [seat["known"] for seat in later.room["seats"]] == [True, True]
    later.do("make-fair")
    assert help_of(later)["Zoë"] < first / 2
    assert [len(player["results"]) for player in everything(family)["players"]] == [5, 5]


@pytest.mark.parametrize(
    ("level", "opponents"),
    [pytest.param("expert", {"medium", "expert"}, marks=pytest.mark.long), ("random", {"easy"})],
)
def test_quick_start_learns_which_bots_suit_her(server, level, opponents):
    server.seed(0)
    family = server.browser()
    seats = [{"profile": add_player(family)["id"]}, {"bot": "easy"}, {"bot": "easy"}]
    for game in range(4):
        page = family.open(family.create("catowl", {"fair": True, "close_bots": True}, seats=seats))
        bots = {seat["bot"] for seat in page.room["seats"]} - {None}
        assert game > 0 or (bots == {"easy"} and not any(help_of(page).values()))
        play(server, page, {"Zoë": level})
    assert bots <= opponents
    assert level == "expert" or help_of(page)["Zoë"] > 0


def test_help_by_hand_stays_follows_its_seat_and_has_a_limit(server):
    host = server.browser()
    seats = [{"name": "Zoë"}, {"name": "Dad"}]
    page = host.open(
        host.create("catowl", options={"cards": 6, "help": [0, 2]}, seats=seats, start=False)
    )
    assert help_of(page) == {"Zoë": 0, "Dad": 2} and page.room["changed_options"] == {"cards": 6}
    page.do("make-fair", little=[0])
    page.do("edit-seat", seat=0, help=1)
    most = page.room["offers"]["help"]
    assert f"0 to {most} steps" in page.ask("edit-seat", seat=0, help=most + 1)["message"]
    page.do("start")
    play(server, page, {"Zoë": "expert", "Dad": "expert"})
    page.do("rematch")
    assert (page.room["seats"][1]["name"], page.room["options"]["help"]) == ("Zoë", [0, 1])
    page.do("end")
    page.do("make-fair", fair=False)
    page.do("rematch")
    assert "help" not in page.room["options"]


def test_a_race_takes_off_the_time_that_help_gives(server):
    host, rules = server.browser(), pawlour.load("catowl", players=2, mode="snatch")
    steps = next(n for n in range(1, 99) if fair.head_start_ms(rules, n))
    seats = [{"help": steps, "head_start_ms": 100}, {}]
    page = host.open(host.create("catowl", options={"mode": "snatch"}, seats=seats))
    race = {"decision": page.state["decision"], "move": "pass", "reaction_ms": 0}
    for sent in [page.send("move", seat=seat, **race) for seat in (0, 1)]:
        page.answer(sent)
    times = {time["seat"]: time["head_start_ms"] for time in page.race["times"]}
    assert times == {0: 100 + fair.head_start_ms(rules, steps), 1: 0}


def test_one_lucky_game_neither_stops_the_question_nor_turns_the_help_against_her(server):
    server.seed(0)
    family = server.browser()
    seats = [{"profile": add_player(family, name)["id"]} for name in ("Zoë", "Dad")]
    lucky = {"Zoë": "expert", "Dad": "random"}
    play(server, family.open(family.create(**COUNT, seats=seats)), lucky)
    page = family.open(family.create(**COUNT, seats=seats, start=False))
    assert [seat["known"] for seat in page.room["seats"]] == [False, False]
    page.do("make-fair", little=[1])
    page.do("make-fair", little=[0], grown_up=[1])
    page.do("start")
    play(server, page, lucky)
    page.do("rematch")
    assert help_of(page)["Dad"] == 0
    other = family.open(family.create(seats=seats, start=False))
    other.do("make-fair")
    assert help_of(other)["Zoë"] > 0 == help_of(other)["Dad"]


def test_quick_start_does_not_punish_a_lucky_first_game(server):
    server.seed(0)
    family = server.browser()
    seats = [{"name": "Zoë"}, {"bot": "easy"}, {"bot": "easy"}]
    page = family.open(family.create("catowl", {"fair": True, "close_bots": True}, seats=seats))
    play(server, page, {"Zoë": "expert"})
    page.do("rematch")
    assert [(seat["bot"], seat["help"]) for seat in page.room["seats"] if seat["bot"]] == [
        ("medium", 0)
    ] * 2


def test_a_game_in_which_a_bot_stood_in_for_her_is_not_rated(server):
    family = server.browser()
    seats = [{"profile": add_player(family, name)["id"]} for name in ("Zoë", "Dad")]
    page = family.open(family.create(**COUNT, seats=seats))
    page.do("stand-in", seat=0, bot="medium")
    page.until(lambda: page.state and "1" in page.state["moves"])
    page.do("claim", seat=0)
    play(server, page, {"Zoë": "easy", "Dad": "easy"})
    assert [len(player["results"]) for player in everything(family)["players"]] == [0, 1]
