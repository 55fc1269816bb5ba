"""Whether the server is up, for monitors and for pages that lost their link."""

import sqlalchemy as sa
from fastapi import APIRouter

from pawlour._version import VERSION
from pawlour.server.services import Serving
from pawlour.server.storage.schema import rooms

router = APIRouter(tags=["health"])


@router.get("/health")
async def health(services: Serving) -> dict[str, str]:
    """Answers 200 if the database can be read."""
    await services.database.read(lambda db: db.scalar(sa.select(rooms.c.id).limit(1)))
    return {"status": "ok", "version": VERSION}
