"""`/metrics`, for Prometheus. It holds only counts and times."""

import asyncio
import os
import re
from collections.abc import Callable

import prometheus_client as prometheus
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from pawlour.i18n import _
from pawlour.server import visitor
from pawlour.server.addresses import is_loopback
from pawlour.server.config import Config
from pawlour.server.middleware import problem
from pawlour.server.processes import METRICS_FOLDER

_MOVE_SECONDS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5)
_SAMPLE_SECONDS = 1.0
_LOOPBACK_HOST = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?")


class Metrics:
    def __init__(self) -> None:
        self._registry = own = prometheus.CollectorRegistry()
        self.tables = self._gauge("tables", "Tables in memory")
        self.sockets = self._gauge("sockets", "Open WebSockets")
        self.queues = self._gauge("queue_length", "Jobs that wait", "queue")
        self.moves = prometheus.Histogram(
            "pawlour_move_seconds",
            "From a move's arrival at its table until it is stored and sent to every screen",
            buckets=_MOVE_SECONDS,
            registry=own,
        )
        self.storage_errors = prometheus.Counter(
            "pawlour_storage_errors", "Failures of the database, or of the link to it", registry=own
        )
        if METRICS_FOLDER in os.environ:  # Whichever process is asked answers for all.
            self._registry = prometheus.CollectorRegistry()
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def text(self) -> bytes:
        return prometheus.generate_latest(self._registry)

    def _gauge(self, name: str, meaning: str, *labels: str) -> prometheus.Gauge:
        return prometheus.Gauge(
            f"pawlour_{name}", meaning, labels, registry=self._registry, multiprocess_mode="livesum"
        )


async def keep_sampling(sample: Callable[[], None]) -> None:
    while True:
        sample()
        await asyncio.sleep(_SAMPLE_SECONDS)


class MetricsPage:
    """It stands before the guard, since a scraper may know this machine by any name."""

    def __init__(
        self, app: ASGIApp, config: Config, metrics: Metrics, sample: Callable[[], None]
    ) -> None:
        self.app = app
        self.config = config
        self.metrics = metrics
        self.sample = sample

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_asked = scope["type"] == "http" and scope["method"] in ("GET", "HEAD")
        if not is_asked or scope["path"].removeprefix(self.config.base) != "/metrics":
            await self.app(scope, receive, send)
            return
        if self._may_read(HTTPConnection(scope)):
            self.sample()
            headers = {"cache-control": "no-store"}
            answer = Response(self.metrics.text(), 200, headers, prometheus.CONTENT_TYPE_LATEST)
        else:
            answer = problem("not-allowed", _("Only the person who runs this server can do that."))
        await answer(scope, receive, send)

    def _may_read(self, request: HTTPConnection) -> bool:
        tokens = filter(None, (self.config.metrics_token, self.config.operator_token))
        if any(visitor.is_token(visitor.bearer_of(request), token) for token in tokens):
            return True
        # An nginx that is told nothing else passes requests on as HTTP/1.0, with no header at all.
        is_direct = not visitor.is_passed_on(request) and request.scope["http_version"] != "1.0"
        is_near = request.client is not None and is_loopback(request.client.host)
        is_named_so = _LOOPBACK_HOST.fullmatch(request.headers.get("host", ""))
        return bool(is_direct and is_near and is_named_so)
