"""A review's words for a designer's game: what a move scores at once, and what chance gave."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pawlour.engine.chance import Rng
from pawlour.engine.errors import RulesError
from pawlour.engine.events import Json
from pawlour.engine.parts.coaching import Choice, Fortune, Remark
from pawlour.engine.state import Observation, State
from pawlour.i18n import _, ngettext
from pawlour.kit.coaching import game_of, suggest

_DEALS = 4
_MOST_PICTURES = 4


class _Effect(NamedTuple):
    result: int  # 1 for a win, -1 for a loss.
    points: int


def choice(observation: Observation, names: Sequence[str]) -> Choice:
    return _Choice(observation, names)


class _Choice:
    def __init__(self, observation: Observation, names: Sequence[str]) -> None:
        self._observation = observation
        self._names = names
        self._deals = [observation.sample(seed) for seed in range(_DEALS)]

    def correction(self, better: Sequence[str], played: Sequence[str]) -> Remark | None:
        good, poor = self._effect(better[0]), self._effect(played[0])
        if good and good.result > 0:
            reason = _("It wins the game at once.")
        elif poor and poor.result < 0 and not (good and good.result):
            reason = _("Your move ends the game while somebody else is ahead.")
        elif good and poor and good.points > max(poor.points, 0):
            reason = ngettext(
                "It scores {count} point at once, and your move scored {fewer}.",
                "It scores {count} points at once, and your move scored {fewer}.",
                good.points,
            ).format(count=good.points, fewer=poor.points)
        elif good and poor and poor.points > max(good.points, 0):
            reason = _("Your move scored more at once, but this one wins more often in the end.")
        else:
            reason = _("The coach played on from both moves many times, and this one won more.")
        return None if poor and poor.result > 0 else self.tell(better, reason)

    def praise(self, played: Sequence[str], sequel: Sequence[Json]) -> Remark | None:
        effect = self._effect(played[0]) or _Effect(0, 0)
        if effect.result:
            won = _("It wins the game at once.")
            return self.tell(played, won) if effect.result > 0 else None
        if effect.points > 0:
            scored = ngettext(
                "It scores {count} point.", "It scores {count} points.", effect.points
            )
            return self.tell(played, scored.format(count=effect.points))
        seen, game = self._observation, self._observation.game
        careful = game.spec.policy.medium(seen.seen, seen.viewer, seen.move_codes(), Rng())
        if game.move_texts[careful] == played[0]:
            return self.tell(played, _("A careful player would have done the same."))
        return None

    def _effect(self, move: str) -> _Effect | None:
        """None if it depends on cards that the seat cannot see, or on luck."""
        seat, effects = self._observation.viewer, set()
        with suppress(RulesError):  # A guess may be a position that real play never reaches.
            for deal in self._deals:
                after = deal.clone()
                after.play(seat, move)
                result = (1 if seat in after.winners else -1) if after.is_over else 0
                effects.add(_Effect(result, after.scores[seat] - deal.scores[seat]))
            if len(effects) == 1:
                return effects.pop()
        return None

    def tell(self, turn: Sequence[str], reason: str) -> Remark:
        told = suggest(self._observation, turn[0], self._names)
        return Remark(told.text, (told.picture,), reason, told.to)


def is_fortune(events: Sequence[Json], seat: int) -> bool:
    return any(e["type"] in ("moved", "rolled") and e["seat"] == seat for e in events)


def fortune(
    after: State, seat: int, events: Sequence[Json], names: Sequence[str]
) -> Fortune | None:
    places = game_of(after.observe(seat)).setup.places
    face_down = {place.id for place in places if place.seen_by == "nobody"}
    own = [e for e in events if e.get("seat") == seat and not e.get("dealing")]
    drawn = [e for e in own if e["type"] == "moved" and e["from"] in face_down]
    given = [e for e in own if e["type"] == "rolled" or (e in drawn and e["cards"][0]["name"])]
    if not given:
        return None
    text = " ".join(after.game.wording.event(e | {"quiet": False}, names, seat) for e in given)
    pictures = [each["picture"] for event in given for each in event.get("cards", [event])]
    return Fortune(
        text,
        tuple(pictures[:_MOST_PICTURES]),
        _("That was better for you than usual."),
        _("That was worse for you than usual."),
    )
