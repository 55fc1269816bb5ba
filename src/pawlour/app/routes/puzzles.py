"""Solo puzzles. A puzzle's id is one of the ladder's, or a date, as in `day-2027-01-31`."""

from pawlour.app.access import Visitor
from pawlour.app.pages.rendering import Page
from pawlour.app.puzzles import attempts
from pawlour.app.puzzles.attempts import Attempt, Hint, Moves, Reason, Standing, Wish
from pawlour.app.puzzles.pages import map_page, puzzle_page
from pawlour.app.puzzles.progress import next_puzzle, note_solved, solved_by
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.games.by_name import spec_of

routes = Routes()


@routes.add("POST", "/api/puzzles/{game}/{puzzle_id}/moves")
async def play_puzzle(
    app: Services,
    visitor: Visitor,
    game: str,
    puzzle_id: str,
    body: Attempt,
    pupil: str | None = None,
) -> Standing:
    """Plays these moves from the start. If they solve it, that is kept for whoever is playing."""
    await app.play.need_puzzler(pupil, visitor)
    spec = spec_of(game)
    standing = await app.host.aside(attempts.standing, spec, puzzle_id, body.moves)
    if standing.solved:
        solved = await note_solved(app, visitor, spec, puzzle_id, body.hints)
        standing.next = next_puzzle(spec, solved, puzzle_id)
    return standing


@routes.add("POST", "/api/puzzles/{game}/{puzzle_id}/hint")
async def hint_at_puzzle(app: Services, game: str, puzzle_id: str, body: Moves) -> Hint:
    """How many of these moves to take back, and the move to make then."""
    return await app.host.aside(attempts.hint, spec_of(game), puzzle_id, body.moves)


@routes.add("POST", "/api/puzzles/{game}/{puzzle_id}/why-not")
async def explain_puzzle_move(app: Services, game: str, puzzle_id: str, body: Wish) -> Reason:
    """Which rule forbids `move` after these moves."""
    return await app.host.aside(attempts.why_not, spec_of(game), puzzle_id, body)


@routes.page("/puzzles/{game}")
async def show_ladder(app: Services, visitor: Visitor, game: str, chapter: str = "") -> Page:
    spec, who = spec_of(game), await app.profiles.who(visitor)
    return map_page(spec, who, await solved_by(app, visitor, who.current, spec), chapter)


@routes.page("/puzzles/{game}/{puzzle_id}")
async def show_puzzle(app: Services, visitor: Visitor, game: str, puzzle_id: str) -> Page:
    spec, player = spec_of(game), (await app.profiles.who(visitor)).current
    return puzzle_page(spec, puzzle_id, player, await solved_by(app, visitor, player, spec))
