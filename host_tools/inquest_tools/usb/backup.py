"""Keeps a board's data on the host while the board is erased, and puts it back.

A backup is a zip named for the board. It stays `pending` until all of it is back, so a later run
finishes what an interrupted one began. It may hold a Wi-Fi password, so only its owner can read it.
"""

import contextlib
import json
import os
import re
import time
import zipfile
from pathlib import Path

import platformdirs

from inquest_tools.boards import Profile
from inquest_tools.errors import UserError
from inquest_tools.usb import extra_files
from inquest_tools.usb.flash import Flash, Readable

DATA = "data"

_FORMAT = b"inquest backup, format 1"
_PROFILE = "board.json"


def folder() -> Path:
    return platformdirs.user_data_path("inquest") / "backups"


def pending_path(serial: str) -> Path:
    return folder() / f"{re.sub(r'[^0-9a-f]', '', serial) or 'board'}-pending.zip"


def gather(flash: Readable, profile: Profile) -> dict[str, bytes]:
    """All that an erase would lose of Inquest's. Empty for a board that never had it."""
    files = flash.read_all(DATA) | extra_files.wishes(flash)
    return files | {_PROFILE: json.dumps(profile).encode()} if files else {}


def keep(serial: str, files: dict[str, bytes]) -> Path:
    """Adds to a pending backup, which may hold what an interrupted run has already erased."""
    path = pending_path(serial)
    files = _load(path) | files
    scratch = path.with_suffix(".tmp")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        scratch.touch(mode=0o600)
        make_private()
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


def make_private() -> None:
    """Inquest 0.2.0 left its backups open to every user of the computer."""
    with contextlib.suppress(OSError):  # There are none, or their disk has no such thing as owners.
        paths = list(folder().iterdir())
        folder().chmod(0o700)
        for path in filter(Path.is_file, paths):
            path.chmod(0o600)


def holding(path_on_board: str) -> list[Path]:
    """The backups that have this file, or an earlier or a set-aside copy of it."""
    found = []
    for path in sorted(folder().glob("*")):
        with contextlib.suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            if any(name.split(".")[0] == path_on_board for name in archive.namelist()):
                found.append(path)
    return found


def pending_profile(serial: str) -> bytes | None:
    return _load(pending_path(serial)).get(_PROFILE)


def restore(flash: Flash, serial: str) -> int:
    """Puts back each file of a pending backup that the board lacks, and counts its data."""
    files = _load(pending_path(serial))
    files.pop(_PROFILE, None)
    present = flash.scan(DATA) if files else {}
    lacking = [name for name in files if name not in present]
    for name in lacking:
        flash.replace(name, files[name])
    return sum(name.startswith(DATA) for name in lacking)


def close(serial: str) -> None:
    """Once the board has its data and its firmware again, the backup is kept under the date."""
    path = pending_path(serial)
    if path.exists():
        path.replace(path.with_name(path.name.replace("pending", time.strftime("%Y%m%d-%H%M%S"))))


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
