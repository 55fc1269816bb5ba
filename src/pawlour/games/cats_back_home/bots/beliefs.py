# Compiled by mypyc.
"""Dealing the cards of Cats Back Home that a viewer cannot see."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import SPECTATOR
from pawlour.engine.ints import IntList, bit, empty, filled
from pawlour.engine.parts.bots import Beliefs, Guesser
from pawlour.games.cats_back_home.bots.inference.card_paths import CardPaths
from pawlour.games.cats_back_home.bots.inference.replay import past_turns
from pawlour.games.cats_back_home.bots.inference.sampler import Sampler
from pawlour.games.cats_back_home.rules.board import HomeBoard
from pawlour.games.cats_back_home.rules.first_prototype import pieces as first
from pawlour.games.cats_back_home.rules.first_prototype.board import CatsBoard
from pawlour.games.cats_back_home.rules.knowledge import DREW, about, seat_in, what_in
from pawlour.games.cats_back_home.rules.map import NOWHERE
from pawlour.games.cats_back_home.rules.pieces import (
    BOX,
    DECK_COUNT,
    FACE_DOWN,
    FOOTPRINT,
    FOOTPRINTS,
    SMALL,
    cards,
    deck_of,
    footprints_for,
    laid_card,
    laid_way,
    size,
    spread,
)

# How far back the paths go, and how often each card is stirred.
_MOST_NOTES: Final = 240
_RECENT_NOTES: Final = 120  # For a search, in a game too long to be told from its deal.
_STIRS_FOR_A_SAMPLE: Final = 6
_FRESH_STARTS: Final = 6
_NO_CLUES: Final = empty(0)


@final
class HomeBeliefs(Beliefs):
    def sample(self, seen: Board, viewer: i64, rng: Rng) -> Board:
        paths = _paths_of(seen, viewer, _proofs(seen), _MOST_NOTES, rng)
        paths.stir(paths.telling, _STIRS_FOR_A_SAMPLE)
        board = seen.copy()
        _deal_by(paths, board, rng)
        return board

    def guesser(self, seen: Board, viewer: i64, rng: Rng) -> Guesser:
        if isinstance(seen, HomeBoard) and seen.known.saw_deal:
            notes = seen.known.notes
            most_notes = notes.size if notes.size <= _MOST_NOTES else _RECENT_NOTES
            paths = _paths_of(seen, viewer, notes, most_notes, rng)
            turns = past_turns(seen, viewer, paths.start)
        else:
            paths, turns = _paths_of(seen, viewer, _proofs(seen), _RECENT_NOTES, rng), []
        return _PathGuesser(seen, paths, Sampler(paths, turns, seen.players))


@final
class _PathGuesser(Guesser):
    """Finding the paths is the slow part, so a search finds them once and keeps stirring."""

    def __init__(self, seen: Board, paths: CardPaths, reader: Sampler) -> None:
        super().__init__()
        self._paths = paths
        self._reader = reader
        self.work = reader.work()
        self.habits = reader.habits
        self._board = seen.copy()
        self._board.stop_remembering()

    def guess(self, rng: Rng) -> Board:
        self._paths.rng = rng
        self._reader.stir()
        self.work = self._reader.work()
        _deal_by(self._paths, self._board, rng)
        return self._board


def _knows_first_hands(seen: Board) -> bool:
    """Everyone knows how many cats the first prototype's dealt cards show, so each play tells."""
    return isinstance(seen, CatsBoard) and seen.known.saw_deal


def _proofs(seen: Board) -> IntList:
    assert isinstance(seen, (HomeBoard, CatsBoard))
    return seen.known.proofs(i64(_knows_first_hands(seen)) << first.CATS)


def _paths_of(seen: Board, viewer: i64, notes: IntList, most_notes: i64, rng: Rng) -> CardPaths:
    start = _first_usable_note(notes, viewer, max(0, notes.size - most_notes))
    if isinstance(seen, HomeBoard):
        unseen = [spread(_unseen(seen, viewer, deck), deck) for deck in range(i64(DECK_COUNT))]
        sizes = [filled(seen.players, 0) for _deck in range(DECK_COUNT)]
        for deck in range(i64(DECK_COUNT)):
            for seat in range(seen.players):
                sizes[deck].put(seat, 0 if seat == viewer else size(seen.held(seat, deck)))
        return _found_paths(notes, start, viewer, _knows_first_hands(seen), unseen, sizes, rng)
    assert isinstance(seen, CatsBoard)
    unseen = [first.CAT_DECK.copy(), first.footprint_deck()]
    sizes = [seen.cat_counts.copy(), filled(seen.players, 0)]
    for seat in range(seen.players):
        sizes[first.FOOTPRINTS].put(seat, size(seen.footprints.at(seat)))
    for deck in range(i64(len(unseen))):
        _remove_each(seen.discard(deck), unseen[deck])
        if viewer != SPECTATOR:
            _remove_each(seen.hand(viewer, deck), unseen[deck])
            sizes[deck].put(viewer, 0)
    return _found_paths(notes, start, viewer, _knows_first_hands(seen), unseen, sizes, rng)


def _deal_by(paths: CardPaths, board: Board, rng: Rng) -> None:
    """Replace the decks and the other seats' hands with those that the paths end in."""
    assert isinstance(board, (HomeBoard, CatsBoard))
    for seat in range(board.players):
        if seat != paths.viewer:
            board.empty_hand(seat)
    for deck in range(paths.firsts.size - 1):
        pile = board.deck(deck)
        pile.clear()
        for trip in range(paths.firsts.at(deck), paths.firsts.at(deck + 1)):
            if paths.ends_in_deck(trip):
                rng.shuffle_in(paths.card(trip), pile)
            elif paths.ends_in_hidden_hand(trip):
                board.gain(paths.holders.at(trip), deck, paths.card(trip))


def _unseen(seen: HomeBoard, viewer: i64, deck: i64) -> i64:
    bunch = seen.setup.decks.at(deck)
    if viewer != SPECTATOR:
        bunch -= seen.held(viewer, deck)
    if deck == SMALL:
        bunch -= cards(BOX, seen.boxes.size)
    for index in range(seen.trail.size):
        card, way = laid_card(seen.trail.at(index)), laid_way(seen.trail.at(index))
        if deck == deck_of(card):
            bunch -= cards(card, 1)
        elif deck == FOOTPRINTS and way != NOWHERE:
            bunch -= cards(FOOTPRINT + way, footprints_for(card))
    return bunch


def _remove_each(seen: IntList, unseen: IntList) -> None:
    for index in range(seen.size):
        unseen.remove_at(unseen.find(seen.at(index)))


def _found_paths(
    notes: IntList,
    start: i64,
    viewer: i64,
    knows_deal: bool,
    unseen: list[IntList],
    sizes: list[IntList],
    rng: Rng,
) -> CardPaths:
    """Where none is found, the oldest third of the notes is forgotten. With none left, one is."""
    knows_deal = knows_deal and start == 0
    while True:
        for _attempt in range(i64(_FRESH_STARTS)):
            paths = CardPaths(notes, start, viewer, rng)
            adds_up = True
            for deck in range(i64(len(unseen))):
                dealt = _FIRST_HAND if knows_deal and deck == first.CATS else _NO_CLUES
                adds_up = adds_up and paths.guess(deck, unseen[deck], sizes[deck], dealt)
            if adds_up and paths.mend():
                return paths
        start += (notes.size - start + 2) // 3
        knows_deal = False


def _first_usable_note(notes: IntList, viewer: i64, oldest: i64) -> i64:
    """In a state that was itself sampled, the other seats do not know what they drew."""
    for index in range(notes.size - 1, oldest - 1, -1):
        noted = notes.at(index)
        if what_in(noted) == DREW and seat_in(noted) == viewer and about(noted) == FACE_DOWN:
            return index + 1
    return oldest


def _first_hand() -> IntList:
    """For each cat card that the first prototype deals, the set of what it may be."""
    sets = filled(first.FIRST_HAND.size, 0)
    for place in range(sets.size):
        for card in range(i64(first.CAT_KINDS)):
            if first.cats_on(card) == first.FIRST_HAND.at(place):
                sets.add(place, bit(card))
    return sets


_FIRST_HAND: Final = _first_hand()
