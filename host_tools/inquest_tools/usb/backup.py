"""Keeps a board's data on the host while the board is erased, and puts it back.

A backup is a zip named for the board. It stays `pending` until all of it is back, so a later run
finishes what an interrupted one began.
"""

import os
import re
import time
import zipfile
from pathlib import Path

import platformdirs

from inquest_tools.errors import UserError
from inquest_tools.usb.flash import Flash

DATA = "data"

_FORMAT = b"inquest backup, format 1"


def pending_path(serial: str) -> Path:
    name = re.sub(r"[^0-9a-f]", "", serial) or "board"
    return platformdirs.user_data_path("inquest") / "backups" / f"{name}-pending.zip"


def keep(serial: str, files: dict[str, bytes]) -> Path:
    """Adds to a pending backup, which may hold what an interrupted run has already erased."""
    path = pending_path(serial)
    files = _load(path) | files
    scratch = path.with_suffix(".tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.comment = _FORMAT
                for name, content in files.items():
                    archive.writestr(name, content)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        raise UserError(
            f"The board's data cannot be backed up in {path.parent}: {error.strerror}. "
            "Nothing was erased. Make that folder writable and try again."
        ) from None
    return path


def restore(flash: Flash, serial: str) -> int:
    """Puts back each file of a pending backup that the board lacks, and counts them."""
    path = pending_path(serial)
    if not path.exists():
        return 0
    present = flash.scan(DATA)
    lacking = {name: content for name, content in _load(path).items() if name not in present}
    for name, content in lacking.items():
        flash.replace(name, content)
    path.replace(path.with_name(path.name.replace("pending", time.strftime("%Y%m%d-%H%M%S"))))
    return len(lacking)


def _load(path: Path) -> dict[str, bytes]:
    if not path.exists():
        return {}
    try:
        with zipfile.ZipFile(path) as archive:
            if archive.comment != _FORMAT:
                raise zipfile.BadZipFile("another version of Inquest wrote it")
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile) as error:
        raise UserError(
            f"The backup {path} cannot be read ({error}). Move it away to deploy without it."
        ) from None
