"""Gets MicroPython's WebAssembly build with the npm client, once, and keeps it in a cache."""

import base64
import hashlib
import io
import shutil
import tarfile
from pathlib import Path

import platformdirs

from inquest_tools import downloads
from inquest_tools.errors import UserError
from inquest_tools.image import Files

PACKAGE = "@micropython/micropython-webassembly-pyscript"
RELEASE = "1.27.0"
_SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
# Many hosts serve .mjs with a type that browsers refuse to run.
_NAMES = {"player/micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}


def runtime_files() -> Files:
    with tarfile.open(fileobj=io.BytesIO(_archive())) as archive:
        files = {ours: archive.extractfile(f"package/{theirs}") for ours, theirs in _NAMES.items()}
        return {name: file.read() for name, file in files.items() if file}


def cached_archive() -> Path:
    return platformdirs.user_cache_path("inquest") / f"micropython-webassembly-{RELEASE}.tgz"


def _archive() -> bytes:
    if archive := downloads.kept(cached_archive(), _is_pinned, _download):
        return archive
    raise UserError(
        f"npm's copy of {PACKAGE} {RELEASE} is not the one that Inquest was tested with. "
        "Check which registry npm uses."
    )


def _is_pinned(archive: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(archive).digest()).decode() == _SHA512


def _download() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            "the browser version needs npm once, to fetch MicroPython for WebAssembly. "
            "Install Node.js, which brings npm, and run this again."
        )
    try:
        return downloads.download([npm, *downloads.NPM_PACK, f"{PACKAGE}@{RELEASE}"])
    except downloads.Failed as why:
        raise UserError(
            f"npm could not fetch {PACKAGE} ({why}). Check the network and try again."
        ) from None
