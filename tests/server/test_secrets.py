"""Two games that differ only in what a viewer cannot know send that viewer the same bytes."""

import re

import pytest

import pawlour

GAMES = {
    "kooky-cats": {},
    "catowl": {"mode": "remember"},
    "cats-back-home": {},
}


def twins(game, viewer):
    """Two positions that the viewer cannot tell apart, and moves that keep them so."""
    for seed in range(200):
        true = game.new(seed=seed)
        if game.name == "catowl":
            true.play(0, "ready")
        positions = [true.position(), true.observe(viewer).sample(seed).position()]
        if game.name == "catowl":
            # A player remembers the hidden card; a browser must not be told it again.
            card, stack = positions[0]["card"], positions[0]["stack"]
            positions[1] = positions[0] | {"card": stack[0], "stack": [card, *stack[1:]]}
        assert positions[0] != positions[1]
        states, moves = [game.from_position(position) for position in positions], []
        while len(moves) < 6 and (found := _shared_move(states, viewer)):
            states, move = found
            moves.append(move)
        if len(moves) >= 2:
            return positions, moves
    raise AssertionError("no twins were found")


def _shared_move(states, viewer):
    seat = states[0].actors[0]
    for move in sorted(set(states[0].moves(seat)) & set(states[1].moves(seat))):
        after = [state.clone() for state in states]
        for state in after:
            state.play(seat, move)
        one, other = (state.observe(viewer) for state in after)
        if (one.view, one.events) == (other.view, other.events) and not after[0].is_over:
            return after, (seat, move)
    return None


def all_that_is_sent(server, game, position, moves, viewer):
    server.stage(position)
    # Unmeasured links cannot seem poor on a busy machine, which would be told to everyone.
    browsers = [server.browser(echoes=False) for _browser in range(4)]
    seats = [{"open": True, "memory_aid": True}] * 3
    room = browsers[0].create(game.name, options=game.changed_options, seats=seats)
    pages = []
    for number, browser in enumerate(browsers):
        pages.append(browser.join(room))
        if number < 3:
            pages[-1].do("sit", id="sit")
    pages[0].do("start", id="start")
    own = 3 if viewer is None else viewer
    for decision, (seat, move) in enumerate(moves, 1):
        pages[own].ask("move", id="wrong", seat=own, decision=decision, move="ask 9 owls")
        for other in range(3):
            for text in game.move_texts[:: len(game.move_texts) // 6]:
                pages[own].ask("why-not", id="why", seat=other, move=text)
        pages[seat].do("move", id=f"move{decision}", seat=seat, decision=decision, move=move)
    sent = []
    for page in (pages[own], browsers[own].open(room), browsers[own].open(room, "?screen=tv")):
        page.ask("lift", id="last", seat=9)
        sent += page.texts
    server.restart()
    sent += browsers[own].open(room).texts
    for path in ("/", "/api/rooms", "/api/records", f"/table/{room['id']}", f"/tv/{room['id']}"):
        sent.append(browsers[own].http.get(path).text)
    text = "\n".join(sent)
    text = text.replace(room["id"], "ID").replace(room["code"], "CODE")
    return re.sub(r'"updated":[\d.]+|<time.*?</time>', "", text, flags=re.S)


@pytest.mark.parametrize("viewer", [1, None])
@pytest.mark.parametrize("name", GAMES)
def test_what_a_viewer_cannot_know_changes_no_byte_that_it_is_sent(server, name, viewer):
    game = pawlour.load(name, players=3, **GAMES[name])
    positions, moves = twins(game, viewer)
    one, other = (all_that_is_sent(server, game, p, moves, viewer) for p in positions)
    assert one == other


def test_the_comparison_does_notice_a_seats_own_cards(server):
    game = pawlour.load("kooky-cats", players=3)
    positions, _moves = twins(game, None)
    one, other = (all_that_is_sent(server, game, position, [], 1) for position in positions)
    assert one != other
