"""The HTML pages, and the files that they load."""

from fastapi import FastAPI

from pawlour.server.pages import assets, printing, rooms, rules
from pawlour.server.pages.rendering import not_found


def install(app: FastAPI) -> None:
    for router in (rooms.router, rules.router, printing.router, assets.router):
        app.include_router(router, include_in_schema=False)
    app.mount("/static", assets.FreshFiles(directory=assets.STATIC))
    app.add_exception_handler(404, not_found)
