"""Writing a file that a user named, whole or not at all."""

import os
import secrets
import shutil
from pathlib import Path

from pawlour.engine.errors import PawlourError
from pawlour.i18n import _


def check_output(path: Path, *suffixes: str) -> None:
    """Refuse, before any work, a path that cannot be written or has the wrong ending."""
    if suffixes and path.suffix.lower() not in suffixes:
        cause = _("its name must end in {ending}").format(ending=" / ".join(suffixes))
        raise _cannot_write(path, cause)
    try:
        target = path.expanduser().resolve()
        if target.exists() and not target.is_file():
            raise _cannot_write(path, _("it is a folder or a device"))
        if not target.parent.is_dir():
            raise _cannot_write(path, _("its folder does not exist"))
        if not all(os.access(each, os.W_OK) for each in (target.parent, target) if each.exists()):
            raise _cannot_write(path, _("it is read-only"))
    except (OSError, RuntimeError) as error:
        raise _cannot_write(path, getattr(error, "strerror", None) or str(error)) from None


def write_whole(path: Path, data: bytes) -> None:
    """If this fails, a file that was there is untouched, and no part of the new one is left."""
    check_output(path)
    target = path.expanduser().resolve()
    draft = target.with_name(f".pawlour-{secrets.token_hex(6)}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise _cannot_write(path, error.strerror or str(error)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _cannot_write(path: Path, cause: str) -> PawlourError:
    return PawlourError(_("{file} cannot be written: {cause}.").format(file=path, cause=cause))
