"""Finished games."""

from typing import Annotated

from pydantic import BaseModel, Field

from pawlour.app.access import Visitor
from pawlour.app.http import Response, attachment
from pawlour.app.pages.rendering import Page
from pawlour.app.routing import Routes
from pawlour.app.saved_games import RecordAddress, RecordSummary, Replay
from pawlour.app.services import Services
from pawlour.coach.report import Progress
from pawlour.engine.spec import AnySpec
from pawlour.games.by_name import spec_of
from pawlour.i18n import _
from pawlour.records.record import MAX_RECORD_BYTES

routes = Routes()


class Frames(BaseModel):
    start: Annotated[int, Field(ge=0, lt=2**31)] = 0
    count: Annotated[int, Field(ge=1, le=500)] = 200


@routes.add("GET", "/api/records")
async def list_records(app: Services, visitor: Visitor) -> list[RecordSummary]:
    """This browser's finished and uploaded games, newest first."""
    return await app.records.listed(visitor)


@routes.add("POST", "/api/records", status=201, is_slow=True, max_body=MAX_RECORD_BYTES)
async def upload_record(app: Services, visitor: Visitor, body: bytes) -> RecordAddress:
    """Checks a record's file, and keeps it for this browser."""
    return await app.records.upload(body, visitor)


@routes.add("GET", "/api/records/{record_id}", is_slow=True)
async def download_record(app: Services, visitor: Visitor, record_id: str) -> Response:
    """The record as a file."""
    summary = await app.records.summary(record_id, visitor)
    file = await app.records.file(record_id, visitor)
    return Response(
        file, "application/json", headers=attachment(f"{summary.game}-{summary.id}.json")
    )


@routes.add("GET", "/api/records/{record_id}/replay")
async def replay_record(app: Services, visitor: Visitor, record_id: str, frames: Frames) -> Replay:
    """Some of the game's frames, with all hands open."""
    return await app.records.replay(record_id, visitor, frames.start, frames.count)


@routes.add("GET", "/api/records/{record_id}/review", at=lambda placed, _: placed["record_id"])
async def review_record(app: Services, visitor: Visitor, record_id: str) -> Progress:
    """Starts the game's review, or says how far it has got. Ask again until it has `review`."""
    return await app.reviews.progress(record_id, visitor)


@routes.add("DELETE", "/api/records/{record_id}", status=204)
async def remove_record(app: Services, visitor: Visitor, record_id: str) -> None:
    """Takes the record off this browser's list. It is deleted once it is on no one's."""
    await app.records.remove(record_id, visitor)


@routes.page("/replay/{record_id}")
async def replay_page(app: Services, visitor: Visitor, record_id: str) -> Page:
    summary = await app.records.summary(record_id, visitor)
    record = f"/api/records/{summary.id}"
    return page_of_replay(spec_of(summary.game), record, reviewed=True)


def page_of_replay(spec: AnySpec, record: str, *, reviewed: bool) -> Page:
    return Page(
        "replay.html",
        title=_(spec.title),
        game=spec.name,
        record=record,
        reviewed=reviewed and spec.coaching is not None,
        modules=["table/replay.js", f"games/{spec.name}/table.js"],
    )
