"""Writing a file whole or not at all, and saying in plain words why it cannot be written."""

import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pawlour.engine.arguments import expanded
from pawlour.engine.errors import PawlourError
from pawlour.i18n import _

# Windows takes these for a device, drops a last dot or space, and hides a:b inside the file a.
_RESERVED = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?|.*[. ]|.*[<>:\"|?*\x00-\x1f].*",
    re.IGNORECASE | re.DOTALL,
)
# Access denied, and a sharing violation: what Windows says when asked to replace an open file.
_HELD_OPEN = (5, 32)
# A virus scanner or an indexer soon lets go.
_RETRY_SECONDS = (0.05, 0.2, 0.5)


class FileInUse(PawlourError):
    """Another program has the file open, and the system will not replace it meanwhile."""


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(expanded(path)))


def check_name(path: Path) -> None:
    if sys.platform == "win32" and path.name != ".." and _RESERVED.fullmatch(path.name):
        raise cannot_write(path, _("Windows does not allow that name"))


def check_output(path: Path) -> None:
    """Refuse, before any work, a path that cannot be written."""
    check_name(path)
    try:
        target = real_path(path)
        if target.exists() and not target.is_file():
            raise cannot_write(path, _("it is a folder or a device"))
        if not target.parent.is_dir():
            raise cannot_write(path, _("its folder does not exist"))
        if not all(os.access(each, os.W_OK) for each in (target.parent, target) if each.exists()):
            raise cannot_write(path, _("it is read-only"))
    except PawlourError:  # It is a ValueError too.
        raise
    except (OSError, ValueError) as error:
        raise cannot_write(path, getattr(error, "strerror", None) or str(error)) from None


def write_whole(path: Path, data: bytes) -> None:
    with writing_whole(path) as file:
        file.write(data)


@contextmanager
def writing_whole(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """If this fails, a file that was there is untouched, and no part of the new one is left."""
    check_output(path)
    target = real_path(path)
    draft = target.with_name(f".pawlour-{secrets.token_hex(6)}")
    try:
        draft.touch(mode, exist_ok=False)
        with draft.open("r+b") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            with suppress(OSError):  # A memory stick has no permissions to copy.
                shutil.copymode(target, draft)
        _replace(target, draft)
    except OSError as error:
        if _is_held_open(error):
            raise FileInUse(cannot_write(path, _("it is open in another program"))) from None
        raise cannot_write(path, error.strerror or str(error)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(target: Path, draft: Path) -> None:
    for seconds in _RETRY_SECONDS:
        try:
            draft.replace(target)
            return
        except OSError as error:
            if not _is_held_open(error):
                raise
            time.sleep(seconds)
    draft.replace(target)


def _is_held_open(error: OSError) -> bool:
    return getattr(error, "winerror", None) in _HELD_OPEN


def cannot_write(path: Path, cause: str) -> PawlourError:
    return PawlourError(_("{file} cannot be written: {cause}.").format(file=path, cause=cause))
