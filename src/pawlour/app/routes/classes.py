"""What a teacher does with a class: its list, its devices, its other teachers and its file."""

from dataclasses import replace

from pydantic import BaseModel

from pawlour.app.access import Visitor, need_operator_to_recover
from pawlour.app.classes.classroom import ClassName, Classroom
from pawlour.app.classes.directory import TEACHER, door
from pawlour.app.classes.pupils import ClassList, check_size
from pawlour.app.codes import Kind, public_id
from pawlour.app.household.profiles import Profile, ProfileChange
from pawlour.app.http import Request, Response, saved_as
from pawlour.app.pages.qr import qr_svg
from pawlour.app.pages.rendering import Page
from pawlour.app.routes.invitations import Invitation, addresses, invitation, need_server
from pawlour.app.routes.rooms import TypedCode
from pawlour.app.routing import Routes, the_class
from pawlour.app.services import Services
from pawlour.engine.json_models import Model
from pawlour.engine.refusal import Refusal
from pawlour.i18n import _

routes = Routes(at=the_class)


class NewList(Model):
    pupils: ClassList


class NewClass(NewList):
    name: ClassName = ""


class ClassChange(Model):
    name: ClassName | None = None
    picture_passwords: bool | None = None


class ClassAddress(BaseModel):
    id: str
    name: str
    url: str


class Pupil(Profile):
    left: bool
    password: list[str]
    card: str  # What follows /class/card# in her card's link.


class Member(BaseModel):
    id: str
    joined: float
    you: bool = False
    card: str | None = None  # The pupil whose card let this device in.


class ClassDetails(ClassAddress):
    picture_passwords: bool
    pupils: list[Pupil]
    tablets: list[Member]
    teachers: list[Member]
    has_recovery_code: bool


@routes.page("/teach")
@routes.page("/teach/join/{code}")
@routes.page("/teach/join")
async def teachers_page(app: Services, visitor: Visitor, code: str = "") -> Page:
    need_server(app)
    own = await app.classes.listed(visitor)
    every = await app.classes.every() if visitor.operator and not visitor.tablet else []
    return Page(
        "class/teachers.html",
        title=_("For teachers"),
        code=code,
        tablet=visitor.tablet,
        classes=[(each, await app.pupils.present(each)) for each in own],
        others=sorted((each for each in every if each not in own), key=lambda each: each.name),
    )


@routes.page("/teach/{class_id}/pupils")
async def pupils_page(app: Services, visitor: Visitor, class_id: str) -> Page:
    details = await show_class(app, visitor, class_id)
    listed = [pupil.model_dump(exclude={"password", "card"}) for pupil in details.pupils]
    return Page("class/pupils.html", title=details.name, classroom=details, listed=listed)


@routes.page("/teach/{class_id}/cards")
async def cards_page(app: Services, visitor: Visitor, request: Request, class_id: str) -> Page:
    details, address = await show_class(app, visitor, class_id), addresses(app, request)[0]
    pupils = [pupil for pupil in details.pupils if not pupil.left]
    links = [f"{address}/class/card#{pupil.card}" for pupil in pupils]
    return Page(
        "class/cards.html",
        title=details.name,
        classroom=details,
        cards=zip(pupils, await app.host.aside(lambda: list(map(qr_svg, links))), strict=True),
        address=address,
        is_public=address.startswith("https:"),
    )


@routes.add("GET", "/api/classes")
async def list_classes(app: Services, visitor: Visitor) -> list[ClassAddress]:
    """Those that this household teaches."""
    return [_address(app, each) for each in await app.classes.listed(visitor)]


@routes.add("POST", "/api/classes", status=201)
async def create_class(app: Services, visitor: Visitor, body: NewClass) -> ClassAddress:
    """Each pupil gets a cat of her own."""
    need_server(app)
    check_size(body.pupils)
    classroom = await app.classes.create(body.name, visitor)
    try:
        await app.pupils.set_list(classroom.id, body.pupils)
    except Refusal:
        await app.classes.delete(classroom)
        raise
    await app.tablets.note_teacher(visitor)
    return _address(app, classroom)


@routes.add("POST", "/api/classes/join")
async def join_class(app: Services, visitor: Visitor, body: TypedCode) -> ClassAddress:
    """Makes this household one of its teachers, by an invitation or its recovery code."""
    classroom = await app.classes.join(body.code, visitor)
    await app.tablets.note_teacher(visitor)
    return _address(app, classroom)


@routes.add("GET", "/api/classes/{class_id}")
async def show_class(app: Services, visitor: Visitor, class_id: str) -> ClassDetails:
    """With its pupils by name, and its tablets and teachers as they joined."""
    classroom, store = await app.classes.taught(class_id, visitor), app.host.store
    return ClassDetails(
        **_address(app, classroom).model_dump(),
        picture_passwords=classroom.picture_passwords,
        pupils=[
            Pupil(
                **each.model_dump(),
                left=each.id in classroom.left,
                password=classroom.password_of(each.id),
                card=classroom.card_of(each.id),
            )
            for each in await app.pupils.everyone(classroom)
        ],
        tablets=[
            Member(id=public_id(each.browser), joined=each.joined, card=each.card)
            for each in await store.tablets_of(class_id)
        ],
        teachers=[
            Member(id=public_id(each.owner), joined=each.joined, you=each.owner == visitor.owner)
            for each in await store.teachers_of(class_id)
        ],
        has_recovery_code=await app.codes.has_recovery(door(classroom, TEACHER)),
    )


@routes.add("PATCH", "/api/classes/{class_id}", status=204)
async def change_class(app: Services, visitor: Visitor, class_id: str, body: ClassChange) -> None:
    """Renames it, or turns picture passwords on or off."""

    def change(classroom: Classroom) -> None:
        classroom.name = body.name or classroom.name
        if body.picture_passwords is not None:
            classroom.picture_passwords = body.picture_passwords

    await app.classes.change((await app.classes.taught(class_id, visitor)).id, change)


@routes.add("DELETE", "/api/classes/{class_id}", status=204)
async def delete_class(app: Services, visitor: Visitor, class_id: str) -> None:
    """With every pupil and all that they did."""
    await app.classes.delete(await app.classes.taught(class_id, visitor))


@routes.add("PUT", "/api/classes/{class_id}/pupils", status=204)
async def set_list(app: Services, visitor: Visitor, class_id: str, body: NewList) -> None:
    """A name with no `id` is a newcomer. Whoever is not listed has left, and keeps her progress."""
    await app.classes.taught(class_id, visitor)
    await app.pupils.set_list(class_id, body.pupils)
    await app.tablets.follow_list(class_id)


@routes.add("PATCH", "/api/classes/{class_id}/pupils/{pupil_id}")
async def change_pupil(
    app: Services, visitor: Visitor, class_id: str, pupil_id: str, body: ProfileChange
) -> Profile:
    """Changes her name, cat or language."""
    return await app.pupils.change(await app.classes.taught(class_id, visitor), pupil_id, body)


@routes.add("DELETE", "/api/classes/{class_id}/pupils/{pupil_id}", status=204)
async def delete_pupil(app: Services, visitor: Visitor, class_id: str, pupil_id: str) -> None:
    """With all that she did."""
    await app.pupils.delete(await app.classes.taught(class_id, visitor), pupil_id)
    await app.tablets.follow_list(class_id)


@routes.add("POST", "/api/classes/{class_id}/tablets", status=201)
async def invite_tablets(
    app: Services, visitor: Visitor, request: Request, class_id: str
) -> Invitation:
    """A code that lets any number of tablets in, for half an hour. It replaces the last."""
    code = await app.tablets.new_code(await app.classes.taught(class_id, visitor), visitor)
    return invitation(app, request, "/class/join", Kind.TABLETS, code)


@routes.add("DELETE", "/api/classes/{class_id}/tablets/{tablet_id}", status=204)
async def remove_tablet(app: Services, visitor: Visitor, class_id: str, tablet_id: str) -> None:
    """The tablets' code stops working too."""
    await app.tablets.remove(await app.classes.taught(class_id, visitor), tablet_id)


@routes.add("POST", "/api/classes/{class_id}/teachers", status=201)
async def invite_teacher(
    app: Services, visitor: Visitor, request: Request, class_id: str
) -> Invitation:
    """A code that lets one more teacher in, soon."""
    return await _invite(app, visitor, request, await app.classes.taught(class_id, visitor))


@routes.add("POST", "/api/classes/{class_id}/recovery", status=201, need=need_operator_to_recover)
async def invite_teacher_back(
    app: Services, visitor: Visitor, request: Request, class_id: str
) -> Invitation:
    """The same, made by the operator."""
    return await _invite(app, visitor, request, await app.classes.load(class_id))


@routes.add("DELETE", "/api/classes/{class_id}/teachers/{teacher_id}", status=204)
async def remove_teacher(app: Services, visitor: Visitor, class_id: str, teacher_id: str) -> None:
    """The class's codes stop working too."""
    await app.classes.remove_teacher(await app.classes.taught(class_id, visitor), teacher_id)


@routes.add("POST", "/api/classes/{class_id}/recovery-code", status=201)
async def new_class_recovery_code(app: Services, visitor: Visitor, class_id: str) -> dict[str, str]:
    """A code that lets any teacher in, until it is replaced. It is shown only now."""
    classroom = await app.classes.taught(class_id, visitor)
    return {"code": await app.classes.teacher_code(Kind.RECOVERY, classroom, visitor)}


@routes.add("DELETE", "/api/classes/{class_id}/secret", status=204)
async def replace_secret(app: Services, visitor: Visitor, class_id: str) -> None:
    """It gets a new one. Every tablet, card, password and code stops working."""
    await app.tablets.replace_secret(await app.classes.taught(class_id, visitor))


@routes.add("GET", "/api/classes/{class_id}/file", is_slow=True)
async def export_class(app: Services, visitor: Visitor, class_id: str) -> Response:
    """Every pupil with all her results, as a household's file."""
    classroom = await app.classes.taught(class_id, visitor)
    file = await app.transfer.save(replace(visitor, owner=classroom.id))
    headers = saved_as(classroom.name, "class", ".pawlour")
    return Response(file, "application/octet-stream", headers=headers)


async def _invite(
    app: Services, visitor: Visitor, request: Request, classroom: Classroom
) -> Invitation:
    code = await app.classes.teacher_code(Kind.INVITATION, classroom, visitor)
    return invitation(app, request, "/teach/join", Kind.INVITATION, code)


def _address(app: Services, classroom: Classroom) -> ClassAddress:
    return ClassAddress(
        id=classroom.id, name=classroom.name, url=f"{app.host.base}/teach/{classroom.id}"
    )
