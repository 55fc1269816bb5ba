"""What the expert learns of the others' habits during a game, and the opponents that test it."""

from collections import Counter
from statistics import fmean

import pytest

import pawlour
from benchmarks.opponents.margins import POPULATIONS, Shares, margin, play_deal
from pawlour.bots.players import EXPERT, MEDIUM, PolicyPlayer
from pawlour.bots.simulator import Entrant, Simulator, Watcher
from pawlour.engine.chance import Rng
from pawlour.engine.ints import empty, filled
from pawlour.engine.parts.opponent_model import Trait, any_table
from pawlour.games.cats_back_home.bots import habits as home_habits
from pawlour.games.kooky_cats.bots import habits as kooky_habits

pytestmark = pytest.mark.slow_interpreted
STYLES = [
    (name, style)
    for name, population in POPULATIONS.items()
    for style in population.PRACTICE | population.HELD_OUT
]


def rival(game, style):
    population = POPULATIONS[game.name]
    if style == "medium":
        return PolicyPlayer(game.spec.policy, MEDIUM)
    return (population.PRACTICE | population.HELD_OUT)[style](game.spec.policy)


def after_moves(game, players, seed, moves):
    board, rng, legal = game.blank_board(), Rng(seed), empty(64)
    board.chance = rng
    board.deal()
    for _move in range(moves):
        if not board.end_code:
            seat = board.any_actor(rng)
            board.list_moves(seat, legal)
            board.apply(seat, players[seat].choose(board.seen_by(seat), seat, legal, rng))
    return board


def habits_read(name, styles, moves):
    """For each seat, its habits in many guesses of seat 0, over several games."""
    game, rng, found = pawlour.load(name), Rng(0), []
    for seed in range(12):
        board = after_moves(game, [rival(game, style) for style in styles], seed, moves)
        if not board.end_code:
            guesser = game.spec.beliefs.guesser(board.seen_by(0), 0, rng)
            for number in range(300):
                guesser.guess(rng)
                if number >= 100:
                    found.append(guesser.habits.to_list())
    return list(zip(*found, strict=True))


def test_in_kooky_cats_it_tells_who_is_medium_who_forgets_and_who_draws():
    own, *seats = habits_read("kooky-cats", ["medium", "medium", "greedy", "shy"], 80)
    medium, greedy, shy = (fmean(map(kooky_habits.is_medium, seat)) for seat in seats)
    assert set(own) == {0} and medium > 0.5 and greedy < 0.1
    forgets = [fmean(kooky_habits.leaning(h, kooky_habits.FORGETS) for h in seat) for seat in seats]
    assert forgets[1] > 0.4 > max(forgets[0], forgets[2])
    draws = [fmean(map(kooky_habits.DRAWING.chance, seat)) for seat in seats]
    assert draws[2] > 2 * draws[1] and shy < medium


def test_in_cats_back_home_it_tells_planners_from_those_who_only_shed_cards():
    def care(style):
        seats = habits_read("cats-back-home", ["medium", *[style] * 3], 36)[1:]
        return fmean(home_habits.CARE.chance(habits) for seat in seats for habits in seat)

    assert care("medium") > care("plain") + 0.2


def test_a_habit_is_as_common_as_its_shares_say_and_likelier_where_another_has_it():
    trait, rng = Trait(1, [1.0, 0.0], [3, 1]), Rng(0)
    tables = [any_table([trait], 4, 2, rng).to_list() for _table in range(2000)]
    levels = Counter((trait.level(table[0]), trait.level(table[1])) for table in tables)
    assert {table[2] for table in tables} == {0}
    assert (levels[1, 0] + levels[1, 1]) / 2000 == pytest.approx(1 / 4, abs=0.03)
    assert levels[1, 1] / (levels[1, 0] + levels[1, 1]) == pytest.approx(5 / 8, abs=0.06)


@pytest.mark.parametrize(
    ("name", "careless"),
    [
        ("kooky-cats", kooky_habits.CARE.at(4) + kooky_habits.MEMORY.at(3)),
        ("cats-back-home", home_habits.CARE.at(3)),
    ],
)
def test_playouts_follow_habits_as_they_change(name, careless):
    game, habits = pawlour.load(name), filled(4, 0)
    policy, rng = game.spec.policy.facing(habits), Rng(0)

    def wins():
        boards = [after_moves(game, [], seed, 0) for seed in range(600)]
        for board in boards:
            policy.play_out(board, 0, empty(64), rng)
        return fmean(board.share_of_win(0) for board in boards)

    against_medium = wins()
    for seat in (1, 2, 3):
        habits.put(seat, careless)
    assert wins() > against_medium + 0.1


def test_the_experts_first_thought_is_not_fooled_by_those_who_forget():
    game = pawlour.load("kooky-cats")
    players = [PolicyPlayer(game.spec.policy, EXPERT), *[rival(game, "greedy")] * 3]
    simulator = Simulator(game, [*map(Entrant, players)], 1)
    wins = [simulator.play_game(number).share_of_win(number % 4) for number in range(1000)]
    assert fmean(wins) > 0.48  # It wins 45% if it takes them for `medium`.


class Referee(Watcher):
    def __init__(self):
        self.illegal, self.legal = [], empty(64)

    def moving(self, board, seat, move):
        board.list_moves(seat, self.legal)
        if self.legal.find(move) < 0:
            self.illegal.append(move)


@pytest.mark.parametrize(("name", "style"), STYLES)
def test_each_opponent_plays_legally_and_unlike_medium(name, style):
    game, referee = pawlour.load(name), Referee()
    moves = []
    for player in (rival(game, style), rival(game, "medium")):
        simulator = Simulator(game, [Entrant(player) for _seat in range(4)], 0, referee)
        simulator.play(0, 5)
        moves.append(simulator.moves)
    assert not referee.illegal and moves[0] != moves[1]


def test_a_margin_repeats_and_counts_each_deal_once():
    shares = play_deal("kooky-cats", "greedy", 20, 1, 0)
    assert shares == play_deal("kooky-cats", "greedy", 20, 1, 0)
    assert margin([Shares(0.75, 0.25), Shares(0.25, 0.25)]) == pytest.approx((0.25, 0.49))
