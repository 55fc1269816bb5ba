"""What a server says as it runs, as text or as a JSON object a line."""

import logging
from enum import StrEnum

_log = logging.getLogger("pawlour")


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def set_up(log_format: LogFormat) -> None:
    """As text, Python's own way of writing warnings and errors to stderr will do."""
    if log_format is LogFormat.JSON:
        from pythonjsonlogger.json import JsonFormatter

        handler = logging.StreamHandler()
        names = {"levelname": "level", "name": "logger"}
        fields = ["levelname", "name", "process", "message"]
        handler.setFormatter(JsonFormatter(fields, rename_fields=names, timestamp="time"))
        logging.basicConfig(handlers=[handler])
        logging.captureWarnings(True)
        _log.setLevel(logging.INFO)


def say(*lines: str) -> None:
    if _log.level == logging.INFO:
        for line in lines:
            _log.info("%s", line)
    else:
        print(*lines, sep="\n", flush=True)
