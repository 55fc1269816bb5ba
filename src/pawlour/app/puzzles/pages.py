"""The map of the ladder, and the table of one puzzle."""

from pawlour.app.household.profiles import Profile, Who
from pawlour.app.pages.rendering import Page
from pawlour.app.puzzles.attempts import day_of, game_of, no_such_puzzle, puzzles_of
from pawlour.app.puzzles.progress import RECENT_DAYS, Solved, days_in, next_puzzle
from pawlour.engine.parts.puzzles import HARDEST, Chapter
from pawlour.engine.spec import AnySpec
from pawlour.i18n import _


def map_page(spec: AnySpec, who: Who, solved: Solved, wanted: str) -> Page:
    """It shows one chapter: the one that is wanted, or else where she goes on."""
    puzzles, onward = puzzles_of(spec), next_puzzle(spec, solved)
    ladder = puzzles.ladder()
    named = next((chapter for chapter in ladder if chapter.name == wanted), None)
    return Page(
        "puzzle_map.html",
        title=_("Puzzles"),
        spec=spec,
        who=who,
        ladder=ladder,
        shown=named or _chapter_of(spec, onward) or ladder[-1],
        solved=solved,
        days=days_in(solved)[-RECENT_DAYS:],
        onward=onward,
        walker=_face(spec, who.current),
        scenery=puzzles.scenery,
        hardest=HARDEST,
    )


def puzzle_page(spec: AnySpec, puzzle_id: str, player: Profile | None, solved: Solved) -> Page:
    puzzles, chapter = puzzles_of(spec), _chapter_of(spec, puzzle_id)
    if chapter:
        place = [puzzle.id for puzzle in chapter.puzzles].index(puzzle_id)
        title = _("{chapter}: puzzle {number}").format(chapter=_(chapter.title), number=place + 1)
        taught = chapter.teaches and place == 0 and puzzle_id not in solved
    elif day_of(puzzle_id):
        place, title, taught = 0, _("Puzzle of the day"), False
    else:
        raise no_such_puzzle()
    setting = {
        "game": spec.name,
        "id": puzzle_id,
        "players": puzzles.players,
        "options": game_of(spec).options.model_dump(mode="json"),
        "player": player and player.id,
        "name": player.name if player else _("Guest"),
        "face": _face(spec, player),
        "taught": taught,
        "task": _(puzzles.task),
        "deadEnd": _(puzzles.dead_end),
        "goal": puzzles.scenery.goal_reached,
        "prize": puzzles.scenery.solved[place % len(puzzles.scenery.solved)],
    }
    return Page(
        "puzzle.html",
        title=title,
        game=spec.name,
        chapter=chapter,
        puzzle=setting,
        modules=["puzzles/puzzle.js", f"games/{spec.name}/table.js"],
    )


def _chapter_of(spec: AnySpec, puzzle_id: str | None) -> Chapter | None:
    ladder = puzzles_of(spec).ladder()
    return next((one for one in ladder if any(it.id == puzzle_id for it in one.puzzles)), None)


def _face(spec: AnySpec, player: Profile | None) -> str:
    return f"common/avatar-{player.avatar}" if player else puzzles_of(spec).scenery.walker
