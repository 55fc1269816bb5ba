"""A household's page, its devices and its file."""

from typing import Annotated

from pydantic import BaseModel, Field

from pawlour.app.access import Visitor, need_operator_to_recover
from pawlour.app.codes import Kind
from pawlour.app.household.devices import Device
from pawlour.app.household.file import MAX_FILE_BYTES
from pawlour.app.household.profiles import Profile
from pawlour.app.household.transfer import Added
from pawlour.app.http import Request, Response, attachment
from pawlour.app.pages.rendering import Page
from pawlour.app.peers import IMPORTS
from pawlour.app.routes.invitations import Invitation, invitation, need_server
from pawlour.app.routes.rooms import TypedCode
from pawlour.app.routing import Routes
from pawlour.app.services import Services
from pawlour.i18n import _
from pawlour.records.names import likeness
from pawlour.table.room.players import no_such_player

routes = Routes()

_MOST_FOUND = 50


class Household(BaseModel):
    players: list[Profile]
    seen: float


@routes.page("/household")
async def household_page(app: Services, visitor: Visitor) -> Page:
    return Page(
        "household.html",
        title=_("For grown-ups"),
        specs=app.games.values(),
        players=await app.profiles.listed(visitor),
        devices=await app.devices.listed(visitor),
        has_recovery_code=await app.codes.has_recovery(visitor.owner),
        operator=visitor.operator,
    )


@routes.page("/household/join")
@routes.page("/household/join/{code}")
async def joining_page(app: Services, visitor: Visitor, code: str = "") -> Page:
    need_server(app)
    return Page(
        "household_join.html",
        title=_("Join a household"),
        code=code,
        players=await app.profiles.listed(visitor),
        is_alone=len(await app.devices.listed(visitor)) <= 1,
    )


@routes.add("GET", "/api/household/devices")
async def list_devices(app: Services, visitor: Visitor) -> list[Device]:
    """In the order in which they joined."""
    return await app.devices.listed(visitor)


@routes.add("DELETE", "/api/household/devices/{device_id}", status=204)
async def remove_device(app: Services, visitor: Visitor, device_id: str) -> None:
    """The household keeps that device's games. Its codes stop working."""
    await app.devices.remove(device_id, visitor)


@routes.add("POST", "/api/household/invitation", status=201)
async def invite(app: Services, visitor: Visitor, request: Request) -> Invitation:
    """A code that lets one device in, soon. It replaces the last."""
    return await _invitation(app, visitor.owner, visitor, request)


@routes.add("POST", "/api/household/recovery-code", status=201)
async def new_recovery_code(app: Services, visitor: Visitor) -> dict[str, str]:
    """A code that lets any device in, until it is replaced. It is shown only now."""
    need_server(app)
    return {"code": await app.devices.new_code(Kind.RECOVERY, visitor.owner, visitor)}


@routes.add("POST", "/api/household/join", status=204)
async def join_household(app: Services, visitor: Visitor, body: TypedCode) -> None:
    """Takes either kind of code. A household's only device brings all that it had along."""
    await app.devices.join(body.code, visitor)
    await app.transfer.fold_twins(await app.host.store.owner_of(visitor.browser))


@routes.add("GET", "/api/household/file", is_slow=True)
async def save_household(app: Services, visitor: Visitor) -> Response:
    """Its players with all their results, its finished games and its variants."""
    file = await app.transfer.save(visitor)
    return Response(file, "application/octet-stream", headers=attachment("household.pawlour"))


@routes.add("POST", "/api/household/file", max_body=MAX_FILE_BYTES, at=IMPORTS)
async def open_household(app: Services, visitor: Visitor, body: bytes) -> Added:
    """Adds what this household lacks of such a file."""
    return await app.transfer.open(body, visitor)


@routes.add("GET", "/api/households", need=need_operator_to_recover)
async def find_households(
    app: Services, visitor: Visitor, name: Annotated[str, Field(max_length=100)] = ""
) -> list[Household]:
    """The other households that have a player with this in her name: the 50 newest."""
    store, wanted = app.host.store, likeness(name.strip())
    hidden = {visitor.owner, *(row.id for row in await store.all_classes())}
    rows = [row for row in await store.all_profiles() if row.owner not in hidden]
    owners = dict.fromkeys(row.owner for row in reversed(rows) if wanted in likeness(row.name))
    return [
        Household(
            players=[Profile.of(row) for row in rows if row.owner == owner],
            seen=max((device.seen for device in await store.devices_of(owner)), default=0),
        )
        for owner in list(owners)[:_MOST_FOUND]
    ]


@routes.add(
    "POST", "/api/households/{profile_id}/invitation", status=201, need=need_operator_to_recover
)
async def invite_back(
    app: Services, visitor: Visitor, request: Request, profile_id: str
) -> Invitation:
    """An invitation to the household of that player."""
    row = await app.host.store.profile(profile_id)
    if row is None or await app.host.store.classroom(row.owner):
        raise no_such_player()
    return await _invitation(app, row.owner, visitor, request)


async def _invitation(app: Services, owner: str, visitor: Visitor, request: Request) -> Invitation:
    need_server(app)
    code = await app.devices.new_code(Kind.INVITATION, owner, visitor)
    return invitation(app, request, "/household/join", Kind.INVITATION, code)
