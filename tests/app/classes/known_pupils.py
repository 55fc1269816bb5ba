"""Pupils of known skill, who answer the cards that practice deals them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import pawlour
from benchmarks.practice_children import ATTRIBUTES, Attempt, Child, any_child
from pawlour.app.classes.progress.grid import grid_of, strands_of
from pawlour.app.household.profiles import Profile
from pawlour.games.catowl.practice.ladders import GAMES
from pawlour.games.catowl.practice.part import PRACTICE
from pawlour.server.storage.sql_store import SqlStore
from pawlour.table.play.practice import PracticeDealer
from pawlour.table.protocol.commands import NewRoom
from pawlour.table.results import Result
from pawlour.table.room.creation import new_room
from pawlour.table.room.learner import Learner
from pawlour.table.room.model import new_id

START = 1_800_000_000
STRANDS = {strand.name: strand for strand in strands_of(PRACTICE)}


@dataclass(frozen=True)
class Pupil:
    child: Child
    weakness: str | None = None  # A column of the grid.
    guesses: float = 1.0  # On so many of its cards.
    only: str | None = None  # One value of that column, such as "striped".

    def move(self, card, hidden, roll, moves, chance):
        """`card` is the list of its animals, and `roll` is as a view has it."""
        child = self.child
        if self.weakness and len(card) > 1:
            values = [self.only] if self.only else STRANDS[self.weakness].values
            if not set(values).isdisjoint(_asked(card, roll)):
                child = replace(child, guesses=max(self.guesses, child.guesses))
        return Attempt(child, 0, chance).answer(card, hidden, roll, moves)

    def gets_right(self, facts, chance):
        """For a `SimulatedClass`, whose facts are those of a card of Count!."""
        roll = int(facts["roll"]) if facts["roll"].isdecimal() else facts["roll"]
        moves = [f"say {each}" for each in (range(1, 7) if roll in ATTRIBUTES else ATTRIBUTES)]
        return self.move(facts["card"].split(), False, roll, moves, chance) == facts["right_move"]


def _asked(card, roll):
    """The look and the number that the card is about."""
    looks = [look for animal in card for look in animal.split("-")]
    if isinstance(roll, str):
        return roll, looks.count(roll)
    return next(look for look in looks if looks.count(look) == roll), roll


def any_pupil(chance, weakness=None, **manner):
    """She may be careless or forgetful, but can count to six: she has no weakness but this."""
    return Pupil(replace(any_child(chance), span=chance.randint(6, 10)), weakness, **manner)


def known_class(chance):
    """28 pupils, and what the grid should find: `{(place, skill)}`, with the place as text.

    Only one is far from the others in level, and she guesses at every card.
    """

    def pupil(weakness=None, **manner):
        child = any_pupil(chance).child
        traits = {"slips": chance.uniform(0.01, 0.035), "guesses": chance.uniform(0, 0.05)}
        return Pupil(replace(child, **traits), weakness, **manner)

    weak = [pupil("number-3"), pupil("number-4"), pupil("colour"), pupil("coat", only="striped")]
    lost = Pupil(replace(pupil().child, guesses=1.0))
    planted = {(str(place), each.weakness) for place, each in enumerate(weak)}
    return [*weak, lost, *(pupil() for _ in range(23))], planted | {(str(len(weak)), "count-1")}


def practise(pupil, ladders, cards, chance):
    """Her answers, in rounds of each of these games in turn."""
    tables, answers = [_table(name) for name in ladders], []
    while len(answers) < cards:
        room, game = tables[len(answers) // 10 % len(tables)]
        room.record = new_id()
        dealer = PracticeDealer(room, game, chance)
        state = dealer.deal()
        while not state.is_over:
            card = (view := state.observe(0).view)["card"]
            if game.options.hides:
                dealer.play(state, 0, "ready", "tap")
                view = state.observe(0).view
            move = pupil.move(card, game.options.hides, view["roll"], state.moves(0), chance)
            dealer.play(state, 0, move, "tap")
        answers += dealer.unsaved
    return [replace(answer, at=START + 60.0 * place) for place, answer in enumerate(answers)]


def _table(name):
    room = new_room(NewRoom(game="catowl"), "browser", "code")
    room.practice = Learner(profile="her")
    chosen = {"mode": GAMES[name].mode, "variant": GAMES[name].variant}
    return room, pawlour.load("catowl", 1, **PRACTICE.options, **chosen)


def grid_for(logs):
    """Each pupil is named by her place, from "0"."""
    profiles = [Profile(id=str(n), name=str(n), avatar=n, language=None) for n in range(len(logs))]
    return grid_of(PRACTICE, list(zip(profiles, logs, strict=True)))


def findings(grid):
    """`{(name, skill)}` from the JSON of `GET /api/classes/ID/grid`."""
    return {
        (pupil["name"], skill)
        for pupil in grid["pupils"]
        for skill, cell in pupil["cells"].items()
        if cell["state"] == "help"
    }


def store_answers(server, pupil_id, answers):
    """Puts them into the database of a running server."""
    results = [Result("practice", "catowl", a.is_right, a.facts, a.ms, a.at) for a in answers]
    store = SqlStore(str(server.database))
    with ThreadPoolExecutor(1) as apart:  # Playwright holds this thread's event loop.
        apart.submit(asyncio.run, store.merge_results(pupil_id, "practice", results)).result()
    store.database.close()
