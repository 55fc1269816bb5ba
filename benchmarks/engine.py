"""The rules' and the search's speed beside OpenSpiel's: `python benchmarks/engine.py`.

Needs the extra `rl`. Everything has four players and one core. OpenSpiel's draws from the stock
are moves of chance, and count as its moves; ours are part of a move, and do not count.
"""

import argparse
import os
import random
import subprocess
import sys
from collections.abc import Callable
from itertools import count, cycle
from statistics import mean
from textwrap import dedent

import pyspiel
from harness import Report, Speeds, Work, side_by_side

import pawlour
from pawlour.bots.playouts import NO_PLAN, Playouts, RandomPolicy
from pawlour.bots.search import Searcher
from pawlour.engine.chance import Rng

GAMES = ("kooky-cats", "cats-back-home")
PLAYERS = 4
DEALS = 50
SIMULATIONS = 1000
HOME_CARDS = {
    "hand_small": 3,
    "hand_big": 2,
    "hand_footprints": 5,
    "small_kittens": 24,
    "big_kittens": 16,
    "footprints": 36,
}
LARGEST_DECK = 120
GO_FISH = pyspiel.load_game("go_fish", {"players": PLAYERS})


class Totals:
    """Work that plays games, and keeps count of how long they were."""

    def __init__(self, play: Callable[[], int], games: int) -> None:
        self.play, self.games = play, games
        self.lengths: list[float] = []

    def __call__(self) -> int:
        moves = self.play()
        self.lengths.append(moves / self.games)
        return moves


def measure(ours: Totals, peers: Totals) -> tuple[Speeds, str]:
    speeds = side_by_side(ours, peers)
    return speeds, f"{mean(ours.lengths):.0f} moves a game against {mean(peers.lengths):.0f}"


def dealt(peer: pyspiel.Game, choices: random.Random) -> pyspiel.State:
    state = peer.new_initial_state()
    while state.is_chance_node():
        state.apply_action(choices.choice(state.legal_actions()))
    return state


def peers_whole_games() -> Totals:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    seeds = count()

    def play() -> int:
        state = GO_FISH.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(seeds))
        return state.move_number()

    return Totals(play, 1)


def whole_games(game: pawlour.Game, report: Report) -> None:
    seeds, games = count(), 2000

    def play() -> int:
        return pawlour.simulate(game, ["random"] * PLAYERS, games=games, seed=next(seeds)).moves

    speeds, note = measure(Totals(play, games), peers_whole_games())
    report.ratio(f"{game.name}, moves in whole games", speeds, 6, note)


def playouts(game: pawlour.Game, report: Report) -> None:
    rollouts, choices = 100, random.Random(0)
    ours = []
    for seed in range(DEALS):
        board = game.new(seed).board
        board.stop_noting()
        ours.append((board, Playouts(RandomPolicy(), board, 0, Rng(seed))))
    our_deals = cycle(ours)

    def play_ours() -> int:
        board, deal = next(our_deals)
        before = deal.work
        for _ in range(rollouts):
            deal.assume(board)
            deal.after(NO_PLAN)
        return deal.work - before

    # A search of one simulation does nothing but roll out from its root. It does not say how many
    # moves that took, so they are counted in other random games from the same deals.
    their_deals = [dealt(GO_FISH, choices) for _ in range(DEALS)]
    random_bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    lengths = []
    for seed, deal in enumerate(their_deals * 20):
        state = deal.clone()
        pyspiel.evaluate_bots(state, random_bots, seed)
        lengths.append(state.move_number() - deal.move_number())
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 0)
    searcher = pyspiel.MCTSBot(GO_FISH, evaluator, 2.0, 1, 100, False, 0, False)
    next_deal, moves = cycle(their_deals), round(mean(lengths) * rollouts)

    def play_theirs() -> int:
        searcher.mcts_search(next(next_deal))
        return moves

    speeds, note = measure(Totals(play_ours, rollouts), Totals(play_theirs, rollouts))
    report.ratio(f"{game.name}, moves in random playouts", speeds, 5, note)


def python_loop(game: pawlour.Game, report: Report) -> None:
    seeds, choice, weighted = count(), random.Random(0).choice, random.Random(0).choices

    def play_ours() -> int:
        state, moves = game.new(seed=next(seeds)), 0
        while not state.is_over:
            seat = state.actors[0]
            state.play(seat, choice(state.moves(seat)))
            moves += 1
        return moves

    def play_theirs() -> int:
        state, moves = GO_FISH.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():  # A rank's chance goes by how many of it are left.
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(weighted(outcomes, weights)[0])
            else:
                state.apply_action(choice(state.legal_actions()))
            moves += 1
        return moves

    speeds, note = measure(Totals(play_ours, 1), Totals(play_theirs, 1))
    report.ratio(f"{game.name}, moves from a Python loop", speeds, 2, note)


def peers_search() -> tuple[Work, int]:
    """OpenSpiel's ISMCTS on a first move of Hearts, and how many moves follow it."""
    hearts, choices = pyspiel.load_game("hearts"), random.Random(0)
    deals = [dealt(hearts, choices) for _ in range(DEALS)]
    deals = [deal for deal in deals if len(deal.legal_actions()) > 1]
    searcher = pyspiel.ISMCTSBot(0, pyspiel.RandomRolloutEvaluator(1, 0), 2.0, SIMULATIONS)
    next_deal = cycle(deals)

    def think() -> int:
        searcher.step(next(next_deal))
        return SIMULATIONS

    state = deals[0].clone()
    while not state.is_terminal():
        state.apply_action(choices.choice(state.legal_actions()))
    return think, state.move_number() - deals[0].move_number()


def search(game: pawlour.Game, report: Report) -> None:
    searcher, rng = Searcher(game.spec.beliefs, RandomPolicy(), SIMULATIONS, 2**40), Rng()
    first_moves = cycle([game.new(seed).observe(0) for seed in range(DEALS)])

    def think() -> int:
        observation, before = next(first_moves), searcher.playouts_made
        searcher.choose(observation.seen, 0, observation.move_codes(), rng)
        return searcher.playouts_made - before

    peers, peers_moves = peers_search()
    moves = pawlour.simulate(game, ["random"] * PLAYERS, games=1000, seed=0).moves / 1000
    note = f"{moves:.0f} moves a game against {peers_moves}"
    report.ratio(f"{game.name}, simulations of a search", side_by_side(think, peers), 3, note)


def large_hands(game: pawlour.Game, report: Report) -> None:
    """The peer is the same game with its usual hands."""

    def mediums(variant: pawlour.Game) -> Work:
        seeds = count()
        return lambda: pawlour.simulate(variant, ["medium"] * PLAYERS, 200, next(seeds)).moves

    for times in (2, 5) if game.name == "cats-back-home" else ():
        options = {name: min(times * usual, LARGEST_DECK) for name, usual in HOME_CARDS.items()}
        large = pawlour.load(game.name, players=PLAYERS, **options)
        title = f"{game.name}, medium's moves with {times} times the cards"
        report.ratio(title, side_by_side(mediums(large), mediums(game)), None)


def thinking(game: pawlour.Game, report: Report) -> None:
    """At every fourth choice of a game of `medium` bots, and of the start of a `random` one."""
    code = dedent(f"""
        import time, pawlour
        longest = 0
        for level in ("medium", "random"):
            state, bot, choices = {game!r}.new(0), pawlour.bot(level, 0), 0
            while not state.is_over and choices < 80:
                observation, start = state.observe(state.actors[0]), time.process_time()
                if len(observation.moves) > 1:
                    choices += 1
                    if choices % 4 == 1:
                        pawlour.bot("expert", 0).choose(observation)
                        longest = max(longest, time.process_time() - start)
                state.play(observation.seat, bot.choose(observation))
        print(longest)""")
    for build, interpreted in (("compiled", "0"), ("interpreted", "1")):
        environment = os.environ | {"PAWLOUR_INTERPRETED": interpreted}
        seconds = float(subprocess.check_output([sys.executable, "-c", code], env=environment))
        title = f"{game.name}, expert's longest thought, {build}"
        report.check(title, f"{seconds:.2f} s", "under 0.5 s", seconds < 0.5)


def memory(game: pawlour.Game, report: Report) -> None:
    run = "import pawlour; pawlour.simulate({!r}, ['random'] * 4, games={}, seed=0)".format
    title = f"{game.name}, peak memory in 100,000 games and a million"
    report.flat_memory(title, run(game, 100_000), run(game, 1_000_000))


MEASURES = {
    each.__name__: each
    for each in (whole_games, playouts, python_loop, search, large_hands, thinking, memory)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    arguments = parser.parse_args()
    with Report() as report:
        for name in arguments.only:
            for game_name in arguments.games:
                MEASURES[name](pawlour.load(game_name, players=PLAYERS), report)
