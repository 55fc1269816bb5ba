"""Whose cards a screen shows when several people share it."""

from collections.abc import Collection

from pawlour.table.play.flow import Flow
from pawlour.table.protocol.screen import Screen


def has_curtain(flow: Flow, screen: Screen) -> bool:
    return (
        len(screen.seats) > 1
        and flow.recorded.game.spec.secret_hands
        and flow.room.settings.hands == "curtain"
    )


def may_see(flow: Flow, screen: Screen, seat: int) -> bool:
    """Whether anything that depends on this seat's hand may go to this screen."""
    return seat in screen.seats and (screen.lifted == seat or not has_curtain(flow, screen))


def drawer(flow: Flow, screen: Screen) -> int | None:
    """Who drew a card as her move ended, and has yet to see it."""
    if not flow.is_running or not has_curtain(flow, screen):
        return None
    people = (seat for seat in screen.seats if not flow.room.seats[seat].played_by)
    # Whoever is to move is about to see her whole hand.
    return next((seat for seat in people if seat in flow.drawn and not flow.offered(seat)), None)


def turn_to(flow: Flow, screen: Screen, seat: int | None) -> None:
    """Lifts the curtain for a seat, or drops it. Either way, the time to look at a draw is over."""
    _forget_draws(flow, screen)
    screen.lifted, screen.needs_state = seat, True


def follow_turn(flow: Flow, screen: Screen) -> None:
    """A hand stays up through others' replies, and is covered once the turn is another's."""
    if has_curtain(flow, screen):
        recorded = flow.recorded
        passed_on = recorded.kind != "reply" and screen.lifted not in recorded.actors
        if passed_on or drawer(flow, screen) not in (None, screen.lifted):
            screen.lifted = None
        if screen.lifted is None:
            return
    _forget_draws(flow, screen)


def follow_offers(flow: Flow, screen: Screen) -> None:
    """On a shared screen, open hands turn to whoever is to move. A curtain falls for her."""
    if flow.recorded.game.spec.secret_hands and flow.stage == "open":
        waiting = list(offers(flow, screen))
        if waiting and not has_curtain(flow, screen):
            screen.lifted = waiting[0]
        elif waiting and screen.lifted not in waiting:
            screen.lifted = None


def offers(flow: Flow, screen: Screen) -> dict[int, list[str]]:
    """The moves that this screen's seats may make now."""
    found = {}
    for actor in flow.recorded.actors:
        if actor in screen.seats and (moves := flow.offered(actor)):
            found[actor] = moves
    return found


def viewer(flow: Flow, screen: Screen, waiting: Collection[int]) -> tuple[int | None, int | None]:
    """Whose view the screen shows, and whom its curtain waits for."""
    if len(screen.seats) == 1:
        return screen.seats[0], None
    if not screen.seats or not flow.recorded.game.spec.secret_hands:
        return None, None
    if not has_curtain(flow, screen):
        return screen.seats[0] if screen.lifted is None else screen.lifted, None
    if waiting and screen.lifted not in waiting:
        return None, next(iter(waiting))
    return screen.lifted, None


def _forget_draws(flow: Flow, screen: Screen) -> None:
    for seat in screen.seats:
        flow.drawn.pop(seat, None)
