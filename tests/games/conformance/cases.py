"""What the suite runs on: each game at each player count, and with each option at its extremes."""

import random

import pytest

import pawlour
from pawlour.fair import most_help
from pawlour.games import SPECS


def extremes(spec):
    """For each option, every listed value and both ends of every range."""
    values = {}
    for name, field in spec.options.model_json_schema()["properties"].items():
        values[name] = []
        for form in field.get("anyOf", [field]):
            values[name] += form.get("enum", [])
            values[name] += [form[key] for key in ("const", "minimum", "maximum") if key in form]
            values[name] += [True, False] if form.get("type") == "boolean" else []
    return values


def wanted(spec):
    counts = range(spec.min_players, spec.max_players + 1)
    values, choices = extremes(spec), random.Random(spec.name)
    for players in counts:
        yield players, {}
    for name, options in values.items():
        for value in options:
            yield choices.choice(counts), {name: value}
    for _ in range(30):
        names = choices.sample(sorted(values), choices.randint(2, 5))
        yield choices.choice(counts), {name: choices.choice(values[name]) for name in names}


def helped(spec):
    """Each way to play, with the most help at one seat and any amounts at the others."""
    choices = random.Random(spec.name)
    for options in spec.help.ways.values() if spec.help else ():
        for players in (2, spec.max_players):
            game = pawlour.load(spec.name, players=players, **options)
            steps = [choices.randint(0, most_help(game)) for _ in range(players - 1)]
            yield game.with_help([most_help(game), *steps])


def sort_cases():
    games, refused = [], []
    for spec in SPECS.values():
        games += helped(spec)
        for players, options in wanted(spec):
            try:
                games.append(pawlour.load(spec.name, players=players, **options))
            except pawlour.BadOptions as error:
                refused.append(error)
    return games, refused


def label(game):
    options = (f"{name}={value}" for name, value in game.changed_options.items())
    return ",".join([game.name, str(game.players), *options])


GAMES, REFUSED = sort_cases()
each_case = pytest.mark.parametrize("game", GAMES, ids=label)


def random_move(state, choices):
    seat = choices.choice(state.actors)
    return seat, choices.choice(state.moves(seat))


def moments(game, seed=0, most=10):
    """Clones of one random game: its start, its end, and a spread of the states between."""
    state, choices, moves = game.new(seed=seed), random.Random(seed), []
    while not state.is_over:
        assert len(moves) < 200_000, "the game does not end"
        moves.append(random_move(state, choices))
        state.play(*moves[-1])
    # A very long game is sampled from its start, where histories are quick to compare.
    early = range(min(len(moves), 250))
    kept = {0, *choices.sample(early, min(len(early), most))}
    again = game.new(seed=seed)
    for number, move in enumerate(moves[:250]):
        if number in kept:
            yield again.clone()
        again.play(*move)
    yield state


def viewers(game):
    return [*range(game.players), None]
