"""A class's lesson: what its teacher starts, and what its pupils then do."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from pawlour.app.access import Visitor
from pawlour.app.classes.classroom import PASSWORD_LENGTH, PASSWORD_PICTURES
from pawlour.app.classes.lesson import Activity, Plan
from pawlour.app.classes.lesson_card import ShownCard, shown
from pawlour.app.classes.lesson_plans import games_for, spec_for
from pawlour.app.classes.lesson_play import Gathering
from pawlour.app.classes.lesson_view import Doing, LiveView
from pawlour.app.classes.tablets import needs_password
from pawlour.app.codes import public_id
from pawlour.app.http import Response
from pawlour.app.pages.rendering import Page, see_other
from pawlour.app.practice.rounds import NewPractice
from pawlour.app.puzzles.progress import next_puzzle, solved_by
from pawlour.app.rooms.directory import RoomAddress
from pawlour.app.routes.signing_in import SignIn
from pawlour.app.routing import Routes, the_class
from pawlour.app.services import Services
from pawlour.engine.events import Json
from pawlour.engine.json_models import Model, MoveText
from pawlour.engine.spec import AnySpec
from pawlour.i18n import _
from pawlour.table.protocol.fields import ProfileId

routes = Routes(at=the_class)
_LESSON = "/api/classes/{class_id}/lesson"


class Pause(Model):
    paused: bool


class NextCard(Model):
    harder: Literal[-1, 0, 1] = 0


class WhichCard(Model):
    card: Annotated[str, Field(max_length=32)]


class CardAnswer(WhichCard):
    move: MoveText


class Report(Model):
    pupil: ProfileId | None = None  # Whose page it is.
    doing: Doing = "playing"


class News(BaseModel):
    signed_in: bool  # Whether that pupil still is.
    lesson: str  # Changes whenever an activity starts or stops.
    activity: Activity | None
    paused: bool
    card: ShownCard | None
    pupils: str | None  # For a page that is nobody's. It changes with who can sign in, and how.


@routes.page("/teach/{class_id}")
async def lesson_page(app: Services, visitor: Visitor, class_id: str) -> Page:
    classroom = await app.classes.taught(class_id, visitor)
    activities: tuple[Activity, ...] = ("practice", "puzzles", "tables")
    return Page(
        "class/lesson.html",
        title=classroom.name,
        classroom=classroom,
        offered={activity: list(map(_offer, games_for(activity))) for activity in activities},
    )


@routes.page("/teach/{class_id}/big-card")
async def big_card_page(app: Services, visitor: Visitor, class_id: str) -> Page:
    await app.classes.taught(class_id, visitor)
    return Page("class/big_card.html", title=_("Big card"), class_id=class_id)


@routes.add("GET", _LESSON)
async def show_lesson(app: Services, visitor: Visitor, class_id: str) -> LiveView:
    """What is running, and who is playing, idle or stuck."""
    classroom = await app.classes.taught(class_id, visitor)
    return await app.watch.view(classroom, await app.lessons.of(classroom))


@routes.add("PUT", _LESSON, status=204)
async def start_lesson(app: Services, visitor: Visitor, class_id: str, body: Plan) -> None:
    """Starts an activity for all, in place of the last."""
    await app.lessons.start(await app.classes.taught(class_id, visitor), body)


@routes.add("DELETE", _LESSON, status=204)
async def stop_lesson(app: Services, visitor: Visitor, class_id: str) -> None:
    """Its rounds and tables close. What was answered is kept."""
    await app.lessons.start(await app.classes.taught(class_id, visitor), None)


@routes.add("PATCH", _LESSON, status=204)
async def pause_lesson(app: Services, visitor: Visitor, class_id: str, body: Pause) -> None:
    """Stops or frees every shared tablet, with its clocks and bots."""
    await app.lessons.pause(await app.classes.taught(class_id, visitor), paused=body.paused)


@routes.add("POST", f"{_LESSON}/card", status=204)
async def deal_big_card(app: Services, visitor: Visitor, class_id: str, body: NextCard) -> None:
    """Puts a card before the whole class. All other play waits until it is put away."""
    await app.lessons.deal_card(await app.classes.taught(class_id, visitor), body.harder)


@routes.add("PATCH", f"{_LESSON}/card", status=204)
async def reveal_big_card(app: Services, visitor: Visitor, class_id: str, body: WhichCard) -> None:
    """Shows its answer."""
    await app.lessons.reveal_card(await app.classes.taught(class_id, visitor), body.card)


@routes.add("DELETE", f"{_LESSON}/card", status=204)
async def put_big_card_away(app: Services, visitor: Visitor, class_id: str) -> None:
    """Play goes on from where it was."""
    await app.lessons.put_card_away(await app.classes.taught(class_id, visitor))


@routes.page("/class/play")
async def play_page(app: Services, visitor: Visitor) -> Page | Response:
    """Takes whoever is signed in to her activity."""
    tablet, base = visitor.tablet, app.host.base
    if tablet is None or tablet.pupil is None:
        return see_other(f"{base}/class")
    await app.play.lesson_at(visitor)
    classroom, pupil, lesson = await app.play.turn(tablet.pupil, visitor)
    if not tablet.card:
        await app.lessons.note_seen(classroom.id, pupil.id)
        app.watch.hear(visitor.browser, pupil.id, "playing")
    if lesson.plan and lesson.plan.activity == "puzzles":
        spec = spec_for(lesson.plan)
        onward = next_puzzle(spec, await solved_by(app, visitor, pupil, spec))
        return see_other(f"{base}/puzzles/{spec.name}" + (f"/{onward}" if onward else ""))
    return Page(
        "class/play.html",
        title=_("Play"),
        player=pupil,
        at_home=bool(tablet.card),
        plan=lesson.plan,
        practices=games_for("practice"),
        puzzles=games_for("puzzles"),
        pictures=PASSWORD_PICTURES if needs_password(classroom, visitor) else (),
        password_length=PASSWORD_LENGTH,
    )


@routes.add("POST", "/api/class/news")
async def exchange_news(app: Services, visitor: Visitor, body: Report) -> News:
    """A pupil's page says what she is doing, and is told what the class is."""
    lesson, tablet = await app.play.lesson_at(visitor), visitor.tablet
    signed_in = bool(tablet and body.pupil and tablet.pupil == body.pupil)
    app.watch.hear(visitor.browser, body.pupil if signed_in else None, body.doing)
    return News(
        signed_in=signed_in,
        lesson=lesson.id,
        activity=lesson.plan.activity if lesson.plan else None,
        paused=lesson.paused,
        card=shown(lesson.card, public_id(visitor.browser)) if lesson.card else None,
        pupils=None if body.pupil else await app.tablets.list_version(visitor),
    )


@routes.add("POST", "/api/class/answers", status=204)
async def answer_big_card(app: Services, visitor: Visitor, body: CardAnswer) -> None:
    """One more answer to the big card from this tablet. It is kept under no name."""
    await app.play.lesson_at(visitor)
    assert visitor.tablet
    in_use = await app.watch.tablets_in_use(visitor.tablet.class_id)
    await app.lessons.answer_card(visitor.tablet, body.card, body.move, in_use)


@routes.add("POST", "/api/class/practice", status=201)
async def start_round(
    app: Services, visitor: Visitor, pupil: str, body: NewPractice
) -> RoomAddress:
    """A round for the pupil who is signed in. In a lesson, it is of the lesson's game."""
    return await app.play.practise(pupil, body, visitor)


@routes.add("GET", "/api/class/prizes")
async def own_prizes(app: Services, visitor: Visitor, pupil: str, game: str = "") -> Json:
    """The stickers and medals of the pupil who is signed in."""
    return await app.practice.prizes((await app.play.turn(pupil, visitor)).pupil, game)


@routes.add("GET", "/api/class/table")
async def show_gathering(app: Services, visitor: Visitor, pupil: str) -> Gathering:
    """Who of her group has sat down, and where their game is once it has begun."""
    return await app.play.gathering(pupil, visitor)


@routes.add("POST", "/api/class/table/seats")
async def sit_down(app: Services, visitor: Visitor, pupil: str, body: SignIn) -> Gathering:
    """Seats her at this tablet, or one of her group, who gives her own password."""
    await app.play.sit(pupil, body.pupil, body.password, visitor)
    return await app.play.gathering(pupil, visitor)


@routes.add("DELETE", "/api/class/table/seats/{pupil_id}")
async def stand_up(app: Services, visitor: Visitor, pupil: str, pupil_id: str) -> Gathering:
    """Frees a seat at this tablet before the game, unless it is its last."""
    await app.play.stand_up(pupil, pupil_id, visitor)
    return await app.play.gathering(pupil, visitor)


@routes.add("POST", "/api/class/table/game")
async def begin_game(app: Services, visitor: Visitor, pupil: str) -> Gathering:
    """Begins with whoever has sat down. A bot joins one who is alone."""
    await app.play.begin(pupil, visitor)
    return await app.play.gathering(pupil, visitor)


def _offer(spec: AnySpec) -> Json:
    ways = next(iter(spec.practice.topics().values())) if spec.practice else ()
    return {
        "game": spec.name,
        "title": _(spec.title),
        "most": spec.max_players,
        "ways": [{"value": it.value, "label": it.label, "picture": it.picture} for it in ways],
    }
