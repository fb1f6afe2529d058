"""Keeps what is slow to build from the project's own files, in the user's cache."""

import functools
import hashlib
import io
import os
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from inquest_tools import resources

_MOST_KEPT = 30


def kept(name: str, build: Callable[[], dict[str, bytes]]) -> dict[str, bytes]:
    """What `build` gives. It runs again after any change to the code, a pack or a catalogue."""
    code = (resources.FIRMWARE, Path(__file__).parents[1], resources.SIMULATOR / "lists")
    edition = _digest(*code, resources.PACKS, resources.LOCALES, resources.FONTS)
    path = platformdirs.user_cache_path("inquest") / "built" / f"{name}-{edition}.zip"
    with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), zipfile.ZipFile(path) as old:
        return {inside: old.read(inside) for inside in old.namelist()}
    files = build()
    with suppress(OSError):  # With no cache, each start only takes longer.
        _store(path, files)
    return files


@functools.cache
def _digest(*folders: Path) -> str:
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.suffix != ".pyc" and path.is_file():
                digest.update(f"{path.relative_to(folder)}\0".encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def _store(path: Path, files: dict[str, bytes]) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for inside, content in files.items():
            archive.writestr(inside, content)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(packed.getvalue())
    draft.replace(path)
    for old in sorted(path.parent.glob("*.zip"), key=os.path.getmtime)[:-_MOST_KEPT]:
        old.unlink()
