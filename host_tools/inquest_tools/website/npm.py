"""Gets a package's files with the npm client, once, and keeps its archive in a cache."""

import base64
import hashlib
import io
import shutil
import tarfile
from pathlib import Path

from inquest_tools.cache import downloads
from inquest_tools.errors import UserError
from inquest_tools.image import Files


def package_files(package: str, sha512: str, cached: Path, names: dict[str, str]) -> Files:
    """`package` is NAME@RELEASE. `names` gives, for each path in the site, the package's own."""

    def is_pinned(archive: bytes) -> bool:
        return base64.b64encode(hashlib.sha512(archive).digest()).decode() == sha512

    packed = downloads.kept(cached, is_pinned, lambda: _download(package))
    if not packed:
        raise UserError(
            f"npm's copy of {package} is not the one that Inquest was tested with. "
            "Check which registry npm uses."
        )
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        files = {ours: archive.extractfile(f"package/{theirs}") for ours, theirs in names.items()}
        return {name: file.read() for name, file in files.items() if file}


def _download(package: str) -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise UserError(
            f"the site needs npm once, to fetch {package}. "
            "Install Node.js, which brings npm, and run this again."
        )
    try:
        return downloads.download([npm, *downloads.NPM_PACK, package])
    except downloads.Failed as why:
        raise UserError(
            f"npm could not fetch {package} ({why}). Check the network and try again."
        ) from None
