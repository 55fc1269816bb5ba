"""A person's best move, and moves that she could have bettered.

A move is told of only if the game can say why, in facts that she could know. It must then prove
better twice: with the cards that the others really held, which the replay shows, and over guesses
at them, which is all that she had.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import count, cycle, islice

from pawlour.coach.chances import CHECKING, SKETCHING, Forecaster, Gap, Start, unsettled
from pawlour.coach.effort import Effort, Look
from pawlour.coach.hints import hinted_move
from pawlour.coach.report import GoodMove, Mistake, Option
from pawlour.coach.styles import Styles
from pawlour.coach.timeline import Timeline
from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.parts.coaching import Choice, Remark
from pawlour.engine.state import Observation

SMALLEST_MISTAKE = 0.04
_GAMES_A_GUESS = 8

Turn = tuple[str, ...]  # One move, or all up to the turn's end where they reveal nothing.


@dataclass(frozen=True)
class Lead:
    """A choice that may be worth telling of."""

    stop: int
    seat: int
    size: float  # What it seemed to gain, or to lose.
    remark: Remark
    better: Turn | None = None  # None if she chose well.


def sketch(timeline: Timeline, effort: Effort, styles: Styles, stop: int) -> list[Lead]:
    """A doubt and a hope, at most. The doubt may come to nothing."""
    seat, played = timeline.move_made(stop)[0], timeline.turn_from(stop)
    observation, board = timeline.observe(stop, seat), timeline.state(stop).board
    spec = timeline.game.spec
    choice = spec.need(spec.reviewing).choice(observation, timeline.names)

    def gap_to(others: list[Turn]) -> Gap:
        pairs = ((Start(board, seat, played), Start(board, seat, each)) for each in cycle(others))
        gap = Forecaster(timeline, styles, effort.sketch, SKETCHING).gap(seat, pairs)
        assert gap
        return gap

    rivals = islice(_rivals(observation, choice, played), effort.rivals)
    leads = [Lead(stop, seat, -gap_to([turn]).size, remark, turn) for turn, remark in rivals]
    doubts = [lead for lead in leads if lead.size > SMALLEST_MISTAKE]
    found = nlargest(1, doubts, key=lambda lead: lead.size)
    begins_turn = stop == timeline.start_of_turn(stop)
    if begins_turn and (praise := choice.praise(played, timeline.sequel(stop))):
        gap = gap_to(_other_moves(observation, played))
        if gap.size > -gap.margin / 4:
            found.append(Lead(stop, seat, gap.size, praise))
    return found


def _rivals(
    observation: Observation, choice: Choice, played: Turn
) -> Iterator[tuple[Turn, Remark]]:
    """What the bots would think of here, if the game can say why it is better."""
    game, seen, seat, rng = observation.game, observation.seen, observation.viewer, Rng()
    policy = game.spec.policy
    plans = [[policy.medium(seen, seat, observation.move_codes(), rng)]]
    plans += [plan.to_list() for plan in policy.plans(seen, seat, observation.move_codes(), rng)]
    guess = observation.sample(0).board if game.spec.take_back else None

    def finished(plan: list[int]) -> Turn:
        return tuple(game.move_texts[move] for move in _to_the_end(observation, guess, plan))

    # If the move began as good a turn, the fault came later.
    at_best, tried = finished([game.move_codes[played[0]]]), {played}
    for turn in map(finished, plans):
        if turn[0] != played[0] and turn not in tried:
            tried.add(turn)
            remark = choice.correction(turn, played)
            if remark and (at_best == played or choice.correction(turn, at_best)):
                yield turn, remark


def _to_the_end(observation: Observation, guess: Board | None, plan: list[int]) -> list[int]:
    """With the rest of `medium`'s turn, where that can be planned ahead."""
    if guess is None:
        return plan
    board, seat, rng = guess.copy(), observation.viewer, Rng()
    board.chance, moves, made = rng, observation.move_codes(), list(plan)
    for move in plan:
        board.apply(seat, move)
    while board.turn == seat and not board.end_code:
        board.list_moves(seat, moves)
        made.append(observation.game.spec.policy.medium(board, seat, moves, rng))
        board.apply(seat, made[-1])
    return made


def _other_moves(observation: Observation, played: Turn) -> list[Turn]:
    return [(move,) for move in observation.moves if move != played[0]]


def _as_she_saw_it(
    timeline: Timeline, look: Look, styles: Styles, lead: Lead, first: Turn, others: list[Turn]
) -> Gap | None:
    observation, seat = timeline.observe(lead.stop, lead.seat), lead.seat
    guesses = (observation.sample(seed).board for seed in count())
    pairs = (
        (Start(guess, seat, first), Start(guess, seat, other))
        for guess, other in zip(guesses, cycle(others))
    )
    repeats = 1 + min(_GAMES_A_GUESS, look.games // 150)
    return Forecaster(timeline, styles, look, CHECKING).gap(seat, pairs, repeats)


def good_move(timeline: Timeline, effort: Effort, styles: Styles, lead: Lead) -> GoodMove | None:
    played, remark = timeline.turn_from(lead.stop), lead.remark
    others = _other_moves(timeline.observe(lead.stop, lead.seat), played)
    gap = _as_she_saw_it(timeline, effort.chart, styles, lead, played, others)
    if not gap or gap.size < 0:
        return None
    return GoodMove(
        step=timeline.stops[lead.stop].number,
        seat=lead.seat,
        played=_option(timeline, lead, played, remark, gap.first),
        reason=remark.reason,
        gain=gap.size,
    )


def mistake(timeline: Timeline, effort: Effort, styles: Styles, lead: Lead) -> Mistake | None:
    assert lead.better
    played = timeline.turn_from(lead.stop)
    gap = _as_she_saw_it(timeline, effort.check, styles, lead, lead.better, [played])
    if not gap or gap.size <= max(gap.margin, SMALLEST_MISTAKE):
        return None
    spec, observation = timeline.game.spec, timeline.observe(lead.stop, lead.seat)
    as_told = spec.need(spec.reviewing).choice(observation, timeline.names).tell(played, "")
    return Mistake(
        step=timeline.stops[lead.stop].number,
        seat=lead.seat,
        played=_option(timeline, lead, played, as_told, gap.second),
        better=_option(timeline, lead, lead.better, lead.remark, gap.first),
        reason=lead.remark.reason,
        margin=gap.margin,
    )


def followed_the_hint(timeline: Timeline, effort: Effort, stop: int) -> bool:
    """A hint is a quick thought and may be a little off, but nobody is blamed for following it."""
    seat, played = timeline.move_made(stop)
    return played == hinted_move(timeline.observe(stop, seat))


def _option(timeline: Timeline, lead: Lead, turn: Turn, remark: Remark, chance: float) -> Option:
    after = timeline.observe(lead.stop, lead.seat).sample(0)
    for move in turn:
        after.play(lead.seat, move)
    is_settled = after.is_over and chance in (0, 1)
    return Option(
        move=turn[0],
        text=remark.text,
        picture=remark.pictures[0],
        pictures=list(remark.pictures),
        to=remark.to,
        chance=chance if is_settled else unsettled(chance),
    )
