"""Gets MicroPython's WebAssembly build with the npm client, once, and keeps it in a cache."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import platformdirs

from inquest_tools.errors import UserError
from inquest_tools.image import Files

PACKAGE = "@micropython/micropython-webassembly-pyscript"
RELEASE = "1.27.0"
_SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
# Many hosts serve .mjs with a type that browsers refuse to run.
_NAMES = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}
_PATIENCE_S = 180


def runtime_files() -> Files:
    with tarfile.open(fileobj=io.BytesIO(_archive())) as archive:
        files = {ours: archive.extractfile(f"package/{theirs}") for ours, theirs in _NAMES.items()}
        return {name: file.read() for name, file in files.items() if file}


def cached_archive() -> Path:
    return platformdirs.user_cache_path("inquest") / f"micropython-webassembly-{RELEASE}.tgz"


def _archive() -> bytes:
    cached = cached_archive()
    if cached.is_file() and _is_pinned(archive := cached.read_bytes()):
        return archive
    archive = _download()
    if not _is_pinned(archive):
        raise UserError(
            f"npm's copy of {PACKAGE} {RELEASE} is not the one that Inquest was tested with. "
            "Check which registry npm uses."
        )
    try:
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(archive)  # A torn copy fails the check above, and is fetched again.
    except OSError:
        pass
    return archive


def _is_pinned(archive: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(archive).digest()).decode() == _SHA512


def _download() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            "the browser version needs npm once, to fetch MicroPython for WebAssembly. "
            "Install Node.js, which brings npm, and run this again."
        )
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"{PACKAGE}@{RELEASE}"]
        try:
            done = subprocess.run(
                command, cwd=scratch, capture_output=True, text=True, timeout=_PATIENCE_S
            )
            why = (done.stderr.strip() or "no reason given").splitlines()[0]
        except (OSError, subprocess.TimeoutExpired) as error:
            why = str(error)
        for archive in Path(scratch).glob("*.tgz"):
            return archive.read_bytes()
    raise UserError(f"npm could not fetch {PACKAGE} ({why}). Check the network and try again.")
