"""The app over ASGI."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, request_response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from pawlour.app import http
from pawlour.app.app import App, routes_at
from pawlour.app.host import Host
from pawlour.app.pages.assets import static_folders
from pawlour.app.peers import Alone
from pawlour.app.routes.assets import CHECK_EACH_TIME, KEEP_A_WHILE
from pawlour.app.store import StorageFailure
from pawlour.engine.errors import PawlourError
from pawlour.i18n import _
from pawlour.server import addresses, cookies, reloading
from pawlour.server.config import Config
from pawlour.server.metrics import Metrics, MetricsPage, keep_sampling
from pawlour.server.middleware import Guard, as_response
from pawlour.server.own_bots import ServedBot
from pawlour.server.playtest_runner import PlaytestRunner
from pawlour.server.process_workers import workers_for
from pawlour.server.sockets import Attend, TableSockets
from pawlour.server.storage.sql_store import SqlStore
from pawlour.server.waiting import while_wanted

if TYPE_CHECKING:
    from pawlour.server.cluster.cluster import Cluster

_CLEAR_EVERY_SECONDS = 3600
_SECRET = ("cookie", "authorization")  # A request may be passed on through the database.

# Windows may have these registered as plain text, which browsers refuse to run.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def create_app(config: Config) -> Starlette:
    """Opens the database at once, and raises a `PawlourError` if it cannot be used."""
    _check_base(config.base)
    store = SqlStore(config.database)
    own_bots = {own.name: ServedBot(own) for own in config.own_bots}
    metrics, cluster = Metrics(), _cluster_on(store)
    store.database.on_failure = metrics.storage_errors.inc
    app = App(
        Host(
            store=store,
            workers=workers_for,
            aside=asyncio.to_thread,
            lab=PlaytestRunner(),
            peers=cluster or Alone(),
            base=config.base,
            shared_urls=lambda: addresses.shared_urls(config),
            limits=config.limits,
            dealer=config.dealer,
            own_bots=own_bots,
            on_play=config.on_play,
            on_move=metrics.moves.observe,
        )
    )

    def sample() -> None:
        metrics.tables.set(len(app.rooms.in_memory))
        waiting = {"database": store.database.waiting, "moves": store.writer.waiting}
        if cluster:
            waiting["servers"] = cluster.waiting
        for queue, length in (app.queues() | waiting).items():
            metrics.queues.labels(queue).set(length)

    @asynccontextmanager
    async def lifespan(_asgi: Starlette) -> AsyncIterator[None]:
        if cluster:
            await cluster.join(app.rooms)
        for file in config.game_files:
            app.rooms.spawn(reloading.follow(file, app.rooms))
        app.rooms.spawn(_keep_clearing_lobbies(app))
        app.rooms.spawn(keep_sampling(sample))
        yield
        await app.close()
        store.database.close()
        for own in own_bots.values():
            own.close()

    async def no_such_file(request: Request, error: Exception) -> Response:
        return await _answer(app, request)

    files = [
        Mount(f"/static/{place}".rstrip("/"), _FreshFiles(directory=folder))
        for place, folder in static_folders().items()
    ]
    asgi = Starlette(
        routes=[*files, Mount("", request_response(partial(_answer, app)))],
        middleware=[
            Middleware(MetricsPage, config=config, metrics=metrics, sample=sample),
            Middleware(Guard, config=config),
            Middleware(TableSockets, attend=_attending(app, cluster), count=metrics.sockets),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={HTTPException: no_such_file},
        lifespan=lifespan,
    )
    asgi.state.app, asgi.state.cluster = app, cluster
    return asgi


def _cluster_on(store: SqlStore) -> "Cluster | None":
    if not store.database.location.is_postgres:
        return None
    from pawlour.server.cluster.cluster import Cluster

    cluster = Cluster(store.database)
    store.writer.fence = cluster.fence
    return cluster


def _attending(app: App, cluster: "Cluster | None") -> Attend:
    if cluster is None:
        return app.attend
    from pawlour.server.cluster.relay import Relay

    return Relay(cluster, app).attend


async def _keep_clearing_lobbies(app: App) -> None:
    while True:
        with suppress(StorageFailure):
            await app.rooms.clear_lobbies()
        await asyncio.sleep(_CLEAR_EVERY_SECONDS)


def _check_base(base: str) -> None:
    """A proxy may or may not take the base off, so it must not look like an address of ours."""
    first = "/".join(base.split("/")[:2])
    if base and (
        first in ("/api", "/metrics", "/static", "/art", "/messages")
        or routes_at(first)
        or routes_at(f"{first}/any")
    ):
        raise PawlourError(_("--public-url cannot go on with {path}.").format(path=first))


async def _answer(app: App, request: Request) -> Response:
    path = request.scope["path"]
    try:
        asked = http.Request(
            method=request.method,
            path=path,
            visitor=request.scope["visitor"],
            query=dict(request.query_params),
            headers={name: value for name, value in request.headers.items() if name not in _SECRET},
            body=await request.body(),
            origin=f"{request.url.scheme}://{request.url.netloc}",
        )
        route, _placed = routes_at(path).get(request.method, (None, {}))
        work = app.handle(asked)
        answer = await (while_wanted(request, work) if route and route.is_slow else work)
    except ClientDisconnect:  # The page was closed meanwhile.
        return Response(status_code=400)
    except HTTPException as too_large:
        answer = http.problem("limit", too_large.detail, too_large.status_code)
    response = as_response(answer)
    if answer.language:
        for header in cookies.headers(request, app.host.base, cookies.LANGUAGE, answer.language):
            response.headers.append("set-cookie", header)
    return response


class _FreshFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # The watchdog imports nothing, and is needed just when the network is down.
        lasts = path == "watchdog.js"
        response.headers["cache-control"] = KEEP_A_WHILE if lasts else CHECK_EACH_TIME
        return response
