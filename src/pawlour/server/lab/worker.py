"""The process that runs one playtest. It alone imports NumPy, SciPy and Matplotlib."""

import base64
import hashlib
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from pawlour import lab
from pawlour.engine.errors import PawlourError
from pawlour.i18n import speaking
from pawlour.lab.extremes import embedder
from pawlour.server.thinker import end_with_server
from pawlour.table.record import MAX_RECORD_BYTES, record_bots

if TYPE_CHECKING:
    from pawlour.lab.report import Report

_FINDINGS_OF_A_KIND = 2


@dataclass(frozen=True)
class Results:
    """Plain text and bytes, which the server can unpickle without importing anything."""

    findings: list[str]
    # The report with links to its replays, and the one that stands alone.
    page: str
    download: str
    json: str
    # Each extreme game's record, compressed, by its slug.
    records: dict[str, bytes]

    @property
    def policy(self) -> str:
        """Allows the report its own style sheet and embedded pictures, and nothing else."""
        style = re.findall(r"<style>(.*?)</style>", self.page, re.DOTALL)[0]
        digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
        return (
            f"default-src 'none'; style-src 'sha256-{digest}'; img-src data:; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )


def work(job: lab.Job, language: str, replays: str, server: Connection) -> None:
    """Sends the share that is done, many times, and then `Results` or a refusal's message."""
    end_with_server()
    with speaking(language):
        try:
            report = lab.run(job, workers=1, progress=lambda done, total: server.send(done / total))
            server.send(1.0)
            server.send(_results(report, replays))
        except PawlourError as error:
            server.send(str(error))


def _results(report: "Report", replays: str) -> Results:
    made = {extreme.slug: record_bots(*extreme.replay()) for extreme in report.extremes}
    records = {slug: record for slug, record in made.items() if len(record) <= MAX_RECORD_BYTES}
    return Results(
        findings=list(_chief_findings(report)),
        page=report.to_html(
            lambda game: f"{replays}/{game.slug}" if game.slug in records else None
        ),
        download=report.to_html(embedder(lambda game: made[game.slug])),
        json=report.to_json(),
        records={slug: zlib.compress(record) for slug, record in records.items()},
    )


def _chief_findings(report: "Report") -> Iterator[str]:
    """What the variant changed, then its own flaws."""
    variant = report.job.arms[-1].name
    for kind in ("change", "flaw"):
        own = [finding.text for finding in report.of_kind(kind) if finding.variant == variant]
        if own:
            yield from own[:_FINDINGS_OF_A_KIND]
        elif kind in report.silences and not report.of_kind(kind):
            yield report.silences[kind]
