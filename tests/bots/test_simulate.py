from collections import Counter
from itertools import pairwise

import pytest

import pawlour
from pawlour.bots.players import BotPlayer
from pawlour.bots.simulator import Entrant, Simulator, Watcher, chance_of_game
from pawlour.bots.user_bots import UserBot
from pawlour.engine.parts.counters import WHOLE_WIN
from pawlour.games import SPECS

KOOKY = pawlour.load("kooky-cats", players=3)
SNATCH = pawlour.load("catowl", players=3, mode="snatch", cards=6)


class LastMove:
    def __init__(self):
        self.seats, self.events = [], 0

    def choose(self, observation):
        events = observation.events
        if len(events) < self.events or not self.seats:  # A new game.
            self.seats.append(observation.seat)
        self.events = len(events)
        return observation.moves[-1].upper()


class Sure:
    """Always snatches the right totem, after so long."""

    def __init__(self, milliseconds):
        self.milliseconds = milliseconds

    def choose(self, observation):
        world = observation.sample(seed=0)
        for move in observation.moves:
            trial = world.clone()
            trial.play(observation.seat, move)
            if trial.scores[observation.seat] > world.scores[observation.seat]:
                return move
        raise AssertionError("no totem is right")

    def reaction_ms(self, observation):
        return self.milliseconds


class Recorder(Watcher):
    def __init__(self, game):
        self.game, self.deals, self.moves, self.ends, self.first_seats = game, [], [], [], []

    def dealt(self, board, number, first_seat):
        self.deals.append(self.game.write_position(board))
        self.first_seats.append(first_seat)
        self.moves.append([])

    def moving(self, board, seat, move):
        self.moves[-1].append((seat, self.game.move_texts[move]))

    def ended(self, board):
        self.ends.append(self.game.write_position(board))


def recorded(game, levels, games=3, **settings):
    recorder = Recorder(game)
    entrants = [Entrant(pawlour.bot(level).player(game)) for level in levels]
    match = Simulator(game, entrants, 7, recorder, **settings)
    match.play(0, games)
    return match, recorder


@pytest.mark.parametrize("name", SPECS)
def test_results_are_the_same_for_a_seed_whatever_the_workers(name):
    game = pawlour.load(name, players=3)
    bots = ["random", "easy", "medium"]
    alone = pawlour.simulate(game, bots, games=4, seed=3)
    assert alone == pawlour.simulate(game, bots, games=4, seed=3, workers=2)
    assert sum(alone.wins) == pytest.approx(1)


def test_progress_shows_what_a_shorter_run_would_give():
    so_far = []
    results = pawlour.simulate(KOOKY, ["random"] * 3, games=20, seed=1, progress=so_far.append)
    assert so_far[-1] == results != pawlour.simulate(KOOKY, ["random"] * 3, games=20, seed=2)
    assert so_far[2] == pawlour.simulate(KOOKY, ["random"] * 3, games=6, seed=1)


def test_a_run_without_a_seed_names_the_one_that_repeats_it():
    results = pawlour.simulate("kooky-cats", ["random", "easy"], games=5)
    assert results == pawlour.simulate("Kooky Cats", ("random", "easy"), 5, results.seed)


@pytest.mark.parametrize("name", SPECS)
def test_each_level_up_to_medium_beats_the_one_below(name):
    for lower, higher in pairwise(["random", "easy", "medium"]):
        results = pawlour.simulate(name, [lower, higher], games=200, seed=0)
        assert results.intervals[1][0] > 0.5


def test_intervals_are_wilsons():
    results = pawlour.bots.Results(["a", "b"], games=100, seed=0, wins=[0.2, 0.0], moves=0)
    assert results.intervals[0] == pytest.approx((0.1334, 0.2888), abs=1e-4)
    assert results.intervals[1] == pytest.approx((0, 0.0370), abs=1e-4)


@pytest.mark.parametrize("name", SPECS)
def test_a_watcher_sees_games_that_replay_and_wins_go_to_the_rotated_entrants(name):
    game = pawlour.load(name, players=3)
    match, recorder = recorded(game, ["random", "easy", "medium"], games=4)
    wins = [0] * 3
    for number, moves in enumerate(recorder.moves):
        state = game.new_with(chance_of_game(7, number))
        assert state.position() == recorder.deals[number]
        for move in moves:
            state.play(*move)
        assert state.position() == recorder.ends[number]
        for seat in state.winners:
            wins[(seat - number) % 3] += WHOLE_WIN // len(state.winners)
    assert recorder.first_seats == [0, 1, 2, 0]
    assert (match.wins.to_list(), match.moves) == (wins, sum(map(len, recorder.moves)))


def test_the_deals_are_the_same_whoever_plays_and_seats_may_stay_put():
    _, blind = recorded(KOOKY, ["random"] * 3)
    _, thinking = recorded(KOOKY, ["medium"] * 3, rotate=False)
    assert blind.deals == thinking.deals
    assert thinking.first_seats == [0, 0, 0]


@pytest.mark.parametrize("name", SPECS)
def test_random_bots_play_the_same_games_with_nobody_keeping_notes(name):
    game = pawlour.load(name, players=3)
    match, _ = recorded(game, ["random"] * 3)
    assert pawlour.simulate(game, ["random"] * 3, games=3, seed=7).moves == match.moves


def test_a_game_in_progress_is_finished_on_a_copy_and_not_counted():
    match, recorder = recorded(KOOKY, ["medium"] * 3, games=0)
    state = KOOKY.new(seed=0)
    assert match.play_on(state.board, 0).end_code
    assert (state.is_over, match.moves, recorder.moves) == (False, 0, [])


def test_a_player_in_a_match_is_shown_only_its_own_cards():
    class Peeker(BotPlayer):
        def choose(self, seen, seat, moves, rng):
            holders.update(each - seat for each in range(3) if seen.hands.at(each))
            assert len(set(seen.stock.to_list())) <= 1
            return rng.pick(moves)

    holders = set()
    Simulator(KOOKY, [Entrant(Peeker()) for _ in range(3)], 0).play(0, 2)
    assert holders == {0}


def test_a_users_own_bot_gets_observations_with_events_in_each_seat_in_turn():
    own = LastMove()
    results = pawlour.simulate(KOOKY, ["easy", own, pawlour.bot("medium")], games=4, seed=0)
    assert own.seats == [1, 2, 0, 1]
    assert results.bots == ["easy", "LastMove", "medium"]


def test_races_go_to_the_quickest_and_a_head_start_counts():
    assert pawlour.simulate(SNATCH, [Sure(900), Sure(400), Sure(401)], 3, 0).wins == [0, 1, 0]
    experts = [Entrant(pawlour.bot("expert").player(SNATCH), start) for start in (0, 0, 60_000)]
    match = Simulator(SNATCH, experts, 0)
    match.play(0, 6)
    assert match.wins.to_list() == [0, 0, 6 * WHOLE_WIN]


def test_a_dead_heat_goes_by_chance_and_not_by_seat():
    recorder = Recorder(SNATCH)
    entrants = [Entrant(None, user_bot=UserBot(Sure(500))) for _ in range(3)]
    Simulator(SNATCH, entrants, 0, recorder).play(0, 50)
    quickest = Counter(seat for moves in recorder.moves for seat, _move in moves)
    assert all(70 < quickest[seat] < 130 for seat in range(3))


def test_a_bot_with_no_reaction_time_can_still_race():
    assert pawlour.simulate(SNATCH, [LastMove(), "medium", "medium"], 3, 0).wins[0] == 0


@pytest.mark.parametrize("time", [-1, None, float("nan"), "fast"])
def test_a_reaction_time_that_is_no_time_is_refused(time):
    with pytest.raises(pawlour.PawlourError, match=r"Sure\.reaction_ms gave"):
        pawlour.simulate(SNATCH, [Sure(time), "easy", "easy"], games=1)


@pytest.mark.parametrize(("move", "why"), [("pass", "only pass when"), (3, "A move is text")])
def test_an_illegal_move_names_the_bot_and_the_rule(move, why):
    class Cheat:
        def choose(self, observation):
            return move

    with pytest.raises(pawlour.IllegalMove, match=f"Cheat, in seat 0, chose {move!r}.*{why}"):
        pawlour.simulate(KOOKY, [Cheat(), "easy", "easy"], games=1, seed=0)
    with pytest.raises(pawlour.BadOptions, match="Cheat cannot be sent to a worker"):
        pawlour.simulate(KOOKY, [Cheat(), "easy", "easy"], games=2, workers=2)


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"bots": "medium"}, "a list with one for each seat"),
        ({"bots": ["easy"] * 2}, "3 players need 3 bots, not 2"),
        ({"bots": ["easy", "easy", "meduim"]}, "Did you mean 'medium'"),
        ({"bots": ["easy", "easy", LastMove]}, r"not its class: LastMove\(\)"),
        ({"bots": ["easy", "easy", 4]}, r"has choose\(observation\), unlike 4"),
        ({"games": 0}, "games is a whole number from 1"),
        ({"workers": 1.5}, "workers is a whole number from 1"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, why):
    with pytest.raises(pawlour.BadOptions, match=why):
        pawlour.simulate(KOOKY, **{"bots": ["easy"] * 3} | settings)


@pytest.mark.parametrize("level", ["random", "medium"])
@pytest.mark.parametrize("name", ["kooky-cats", "cats-back-home", "catowl"])
def test_unwatched_games_take_short_cuts_to_the_same_results(name, level):
    game = pawlour.load(name, players=3)
    entrants = [Entrant(pawlour.bot(level).player(game)) for _seat in range(3)]
    unwatched, watched = Simulator(game, entrants, 4), Simulator(game, entrants, 4, Watcher())
    unwatched.play(0, 7)
    watched.play(0, 7)
    assert (unwatched.wins.to_list(), unwatched.moves) == (watched.wins.to_list(), watched.moves)
