"""How often one `easy` beats `medium`s with Make it fair, in the game after five from no history.

    python benchmarks/fairness.py [--families 1000] [--players 2 3 4] [--only catowl]

Each family starts afresh, and all its players are rated as people are. Only its sixth game is
counted, so the games are independent. No seed here is one that `scripts/fit-help` uses.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

import pawlour
from pawlour import fair
from pawlour.bots import BuiltInBot, Results
from pawlour.games import SPECS
from pawlour.table.play.race import Race, Tap

GAMES_BEFORE = 5
FIRST_SEED = 1 << 32
STARTS = ("No help", "Told who is little", "All called grown-up")


def run_race(state: pawlour.State, bots: Sequence[BuiltInBot], chance: Random) -> None:
    """By the table's own `Race`, with its head starts, dead heats and time limit."""
    racers, head_starts = state.actors, state.game.head_starts_ms
    timing = state.game.timing(state.observe(None).view)
    assert timing.seconds and timing.move
    race = Race(0, 0.0, timing.seconds, chance)
    for seat in racers:
        seen = state.observe(seat)
        move, reaction_ms = bots[seat].choose(seen), bots[seat].reaction_ms(seen)
        race.waiting[seat] = Tap(seat, move, reaction_ms, head_starts[seat])
    while (
        racers and state.actors == racers and state.game.timing(state.observe(None).view) == timing
    ):
        tap = race.take_next()
        seat, move = (tap.seat, tap.move) if tap else (racers[0], timing.move)
        state.play(seat, move)
        racers.remove(seat)


def play(game: pawlour.Game, levels: Sequence[str], chance: Random) -> pawlour.State:
    state = game.new(seed=FIRST_SEED + chance.getrandbits(48))
    bots = [pawlour.bot(level, seed=chance.getrandbits(48)) for level in levels]
    while not state.is_over:
        seat, *others = state.actors
        if others:
            run_race(state, bots, chance)
        else:
            state.play(seat, bots[seat].choose(state.observe(seat)))
    return state


@cache
def helped(game: pawlour.Game, steps: tuple[int, ...]) -> pawlour.Game:
    return game.with_help(steps)


def family(game: pawlour.Game, start: str, number: int) -> tuple[float, int]:
    """The share of the last game that `easy` won, and its help in it."""
    chance = Random(f"{fair.way_of(game)} {game.players} {start} {number}")
    levels = ["easy"] + ["medium"] * (game.players - 1)
    ratings = [fair.first_rating(game, start == STARTS[1] and each == "easy") for each in levels]
    games = 1 if start == STARTS[0] else GAMES_BEFORE + 1
    for turn in range(number, number + games):  # Who starts goes round.
        order = [(seat + turn) % game.players for seat in range(game.players)]
        seated = [ratings[who] for who in order]
        steps = fair.fair_help(game, seated)
        rules = helped(game, tuple(steps))
        state = play(rules, [levels[who] for who in order], chance)
        for who, rating in zip(order, fair.rated(rules, seated, state), strict=True):
            ratings[who] = rating
    seat = order.index(0)
    return state.board.share_of_win(seat), steps[seat]


def cell(game: pawlour.Game, start: str, families: int) -> str:
    wins, steps = zip(*(family(game, start, number) for number in range(families)), strict=True)
    results = Results(["easy"], families, FIRST_SEED, [sum(wins) / families], 0)
    [share], [(low, high)] = results.wins, results.intervals
    figure = f"{share:.0%} ({100 * low:.0f}–{100 * high:.0f})"
    return figure if start == STARTS[0] else f"{figure}, {sum(steps) / families:.1f} steps"


def games(players: int) -> Iterator[pawlour.Game]:
    for spec in SPECS.values():
        for options in spec.help.ways.values() if spec.help else ():
            yield pawlour.load(spec.name, players, **options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=1000)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--only", default="", help="The ways to play whose names hold this.")
    asked = parser.parse_args()
    for players in asked.players:
        print(f"\n| {players} players: even is {1 / players:.0%} | {' | '.join(STARTS)} |")
        print("|---" * (len(STARTS) + 1) + "|")
        for game in games(players):
            if asked.only in (way := fair.way_of(game)):
                cells = [cell(game, start, asked.families) for start in STARTS]
                print(f"| `{way}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
