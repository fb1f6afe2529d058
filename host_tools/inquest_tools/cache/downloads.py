"""Gets a file with a package client, and keeps it in the user's cache."""

import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

NPM_PACK = ("pack", "--ignore-scripts", "--loglevel=error")
PIP_DOWNLOAD = ("download", "--quiet", "--no-deps", "--only-binary=:all:")
_PATIENCE_S = 300


class Failed(Exception):
    """With the client's own reason."""


def download(command: list[str]) -> bytes:
    """The one archive that the command leaves in its folder."""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            done = subprocess.run(
                command, cwd=scratch, capture_output=True, text=True, timeout=_PATIENCE_S
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Failed(error) from None
        for archive in Path(scratch).iterdir():
            return archive.read_bytes()
    lines = done.stderr.strip().splitlines() or ["no reason given"]
    raise Failed(next((line for line in lines if "error" in line[:9].lower()), lines[0]))


def kept(
    cached: Path, is_pinned: Callable[[bytes], bool], get: Callable[[], bytes]
) -> bytes | None:
    """The cache's copy, or else what `get` gives. None if that is not what was pinned."""
    if cached.is_file() and is_pinned(content := cached.read_bytes()):
        return content
    if not is_pinned(content := get()):
        return None
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(content)  # A torn copy fails the check above, and is fetched again.
    return content
