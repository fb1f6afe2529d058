"""Gets an open-licensed font with pip or npm, once, and keeps it in the user's cache."""

import hashlib
import importlib.util
import io
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Literal, NamedTuple

import platformdirs

from inquest_tools.cache import downloads
from inquest_tools.errors import UserError

_OR_NAME_ONE = "or name a font file with --font"


class FontPackage(NamedTuple):
    title: str
    client: Literal["pip", "npm"]
    requirement: str
    member: str  # the font's path in the package
    sha256: str  # of the font


def fetched(package: FontPackage) -> bytes:
    def is_pinned(font: bytes) -> bool:
        return hashlib.sha256(font).hexdigest() == package.sha256

    cached = platformdirs.user_cache_path("inquest") / "fonts" / Path(package.member).name
    if font := downloads.kept(cached, is_pinned, lambda: _unpacked(package, _download(package))):
        return font
    raise UserError(
        f"{package.client}'s copy of {package.requirement} is not the one that Inquest was "
        f"tested with. Check which registry {package.client} uses, {_OR_NAME_ONE}."
    )


def _download(package: FontPackage) -> bytes:
    command = [*_client(package), package.requirement]
    print(f"Fetching the font {package.title} with {package.client}, once.", file=sys.stderr)
    try:
        return downloads.download(command)
    except downloads.Failed as why:
        raise UserError(
            f"{package.client} could not fetch the font {package.title} ({why}). "
            f"Check the network and try again, {_OR_NAME_ONE}."
        ) from None


def _client(package: FontPackage) -> list[str]:
    """A command that only downloads: no code of the package's is run."""
    is_pip = package.client == "pip"
    if is_pip and importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", *downloads.PIP_DOWNLOAD]
    if program := shutil.which(package.client):
        return [program, *(downloads.PIP_DOWNLOAD if is_pip else downloads.NPM_PACK)]
    raise UserError(
        f"this text needs the font {package.title}, which {package.client} fetches. "
        f"Install {'pip' if is_pip else 'Node.js'}, {_OR_NAME_ONE}."
    )


def _unpacked(package: FontPackage, archive: bytes) -> bytes:
    """Empty, and so not the pinned font, if the archive is not what it should be."""
    try:
        if package.client == "pip":
            with zipfile.ZipFile(io.BytesIO(archive)) as wheel:
                return wheel.read(package.member)
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            file = tar.extractfile(package.member)
            return file.read() if file else b""
    except (OSError, EOFError, KeyError, tarfile.TarError, zipfile.BadZipFile):
        return b""
