# Compiled by mypyc.
"""Dealing the cards of Cats Back Home that a viewer cannot see."""

from typing import Final, final

from mypy_extensions import i64

from pawlour.engine.board import Beliefs, Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, bit, empty, filled
from pawlour.engine.log import SPECTATOR
from pawlour.games.cats_back_home.first_prototype import pieces as first
from pawlour.games.cats_back_home.first_prototype.rules import CatsBoard
from pawlour.games.cats_back_home.garden import NOWHERE
from pawlour.games.cats_back_home.knowledge import DREW, Knowledge, about, seat_in, what_in
from pawlour.games.cats_back_home.pieces import (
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
from pawlour.games.cats_back_home.rules import HomeBoard
from pawlour.games.cats_back_home.story import Story

_MOST_NOTES: Final = 600
_NO_CLUES: Final = empty(0)


@final
class HomeBeliefs(Beliefs):
    def sample(self, seen: Board, viewer: i64, rng: Rng) -> Board:
        if isinstance(seen, HomeBoard):
            return _sample_with_map(seen, viewer, rng)
        assert isinstance(seen, CatsBoard)
        return _sample_without_map(seen, viewer, rng)


def _sample_with_map(seen: HomeBoard, viewer: i64, rng: Rng) -> HomeBoard:
    board = seen.copy()
    unseen = [spread(_unseen(seen, viewer, deck), deck) for deck in range(i64(DECK_COUNT))]
    sizes = [filled(seen.players, 0) for _deck in range(DECK_COUNT)]
    for deck in range(i64(DECK_COUNT)):
        board.deck(deck).clear()
        for seat in range(seen.players):
            if seat != viewer:
                sizes[deck].put(seat, size(seen.held(seat, deck)))
                board.hands.put(DECK_COUNT * seat + deck, 0)
    story = _story(seen.known, viewer, unseen, sizes, rng)
    for trip in range(story.holders.size):
        holder, card = story.holders.at(trip), story.card(trip)
        if story.ends_in_deck(trip):
            rng.shuffle_in(card, board.deck(deck_of(card)))
        elif story.ends_in_hidden_hand(trip):
            board.gain(holder, card)
    return board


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


def _sample_without_map(seen: CatsBoard, viewer: i64, rng: Rng) -> CatsBoard:
    board = seen.copy()
    unseen = [first.CAT_DECK.copy(), first.footprint_deck()]
    sizes = [filled(seen.players, 0), filled(seen.players, 0)]
    for deck in range(i64(2)):
        board.deck(deck).clear()
        _remove_each(seen.discard(deck), unseen[deck])
        if viewer != SPECTATOR:
            _remove_each(seen.hand(viewer, deck), unseen[deck])
    for seat in range(seen.players):
        if seat != viewer:
            sizes[first.CATS].put(seat, seen.cat_counts.at(seat))
            sizes[first.FOOTPRINTS].put(seat, size(seen.footprints.at(seat)))
            board.cat_counts.put(seat, 0)
            board.footprints.put(seat, 0)
    story = _story(seen.known, viewer, unseen, sizes, rng)
    for deck in range(i64(2)):
        for trip in range(story.firsts.at(deck), story.firsts.at(deck + 1)):
            if story.ends_in_deck(trip):
                rng.shuffle_in(story.card(trip), board.deck(deck))
            elif story.ends_in_hidden_hand(trip):
                board.gain(story.holders.at(trip), deck, story.card(trip))
    return board


def _remove_each(seen: IntList, unseen: IntList) -> None:
    for index in range(seen.size):
        unseen.remove_at(unseen.find(seen.at(index)))


def _story(
    known: Knowledge, viewer: i64, unseen: list[IntList], sizes: list[IntList], rng: Rng
) -> Story:
    """Where none is found, the older half of the notes is forgotten. With none left, one is."""
    notes = known.notes
    start = _first_usable_note(notes, viewer)
    knows_deal = known.saw_deal and start == 0
    while True:
        story = Story(notes, start, viewer, rng)
        adds_up = True
        for deck in range(i64(len(unseen))):
            dealt = _FIRST_HAND if knows_deal and deck == first.CATS else _NO_CLUES
            adds_up = adds_up and story.guess(deck, unseen[deck], sizes[deck], dealt)
        if adds_up and story.mend():
            story.stir()
            return story
        start += (notes.size - start + 1) // 2
        knows_deal = False


def _first_usable_note(notes: IntList, viewer: i64) -> i64:
    """In a state that was itself sampled, the other seats do not know what they drew."""
    oldest = max(0, notes.size - _MOST_NOTES)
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
