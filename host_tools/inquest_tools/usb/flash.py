"""The board's files, seen from the host. Every change is one step that a cut can follow."""

import base64
import binascii
import hashlib
import zlib
from collections.abc import Callable
from typing import Protocol

from inquest_tools.errors import BoardError
from inquest_tools.usb.repl import Repl

SCRATCH = "deploy.tmp"
FOLDER = "folder"

_CHUNK = 4096
_WINDOW_BITS = 12

# Runs on the board. All but `put` must suit an old MicroPython too, for the backup.
_AGENT = """
import binascii, hashlib, os

def opened(path):
    file = open(path, "rb")
    try:
        if os.stat(path)[6] <= 512:
            file.read(1024)
            file.seek(0)
        return file
    except OSError:
        # Inquest 0.2.0 left small files that only a mount like its own can always read.
        file.close()
        import flashbdev, vfs
        return vfs.VfsLfs2(flashbdev.bdev, readsize=512).open(path, "rb")

def blocks(path):
    with opened(path) as file:
        while True:
            block = file.read(1024)
            if not block:
                return
            yield block

def scan(path):
    try:
        is_folder = os.stat(path)[0] & 0x4000
    except OSError:
        return
    if is_folder:
        print(repr((path, "folder")))
        for name in os.listdir(path):
            scan(path + "/" + name)
    else:
        sha = hashlib.sha256()
        for block in blocks(path):
            sha.update(block)
        print(repr((path, binascii.hexlify(sha.digest()).decode())))

def taken(path, block):
    try:
        found = os.stat(path)
    except OSError:
        return 0
    if found[0] & 0x4000:
        return sum(taken(path + "/" + name, block) for name in os.listdir(path))
    return -(-found[6] // block) if found[6] > 512 else 0

def get(path):
    for block in blocks(path):
        print(binascii.b2a_base64(block).decode(), end="")

def put(file, text):
    import deflate, io
    file.write(deflate.DeflateIO(io.BytesIO(binascii.a2b_base64(text)), deflate.ZLIB).read())

def copy(source, target):
    with open(target, "wb") as file:
        for block in blocks(source):
            file.write(block)
"""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def parents(path: str) -> list[str]:
    """The folders above a path, outermost first."""
    return [path[:at] for at, character in enumerate(path) if character == "/"]


class Readable(Protocol):
    """A board's files, whether MicroPython or the ROM loader hands them over."""

    def names(self, folder: str) -> list[str]: ...
    def read(self, path: str) -> bytes | None: ...
    def read_all(self, folder: str) -> dict[str, bytes]: ...


class Flash:
    def __init__(self, repl: Repl) -> None:
        self._repl = repl
        repl.run(_AGENT)

    def scan(self, path: str) -> dict[str, str]:
        """The path and all below it, each with its digest or FOLDER. Empty if it is not there."""
        return {str(at): str(sha) for at, sha in self._repl.rows(f"scan({path!r})")}

    def names(self, folder: str) -> list[str]:
        """What a folder at the top of the flash holds, if it is there."""
        listing = f"os.listdir({folder!r}) if {folder!r} in os.listdir() else []"
        return sorted(map(str, self._repl.row(f"print({listing})")))

    def room(self, *without: str) -> tuple[int, int]:
        """The size of a block, and how many are free, or would at least be `without` some paths."""
        block, free = self._repl.run(
            "_, block, _, _, free = os.statvfs('/')[:5]\n"
            f"print(block, free + sum(taken(path, block) for path in {without!r}))"
        ).split()
        return int(block), int(free)

    def read(self, path: str) -> bytes | None:
        found = self.scan(path).get(path, FOLDER)
        return None if found == FOLDER else self._fetch(path, found)

    def read_all(self, folder: str) -> dict[str, bytes]:
        found = sorted(self.scan(folder).items())
        return {path: self._fetch(path, sha) for path, sha in found if sha != FOLDER}

    def write(
        self, path: str, content: bytes, advance: Callable[[int], None] = lambda sent: None
    ) -> None:
        """Writes in place, so only for a file that nothing depends on yet."""
        code = f"file = open({path!r}, 'wb')\n"
        for start in range(0, len(content) or 1, _CHUNK):
            chunk = content[start : start + _CHUNK]
            packed = zlib.compress(chunk, level=9, wbits=_WINDOW_BITS)
            code += f"put(file, {base64.b64encode(packed)!r})\n"
            if start + _CHUNK >= len(content):
                code += "file.close()"
            self._repl.run(code)
            advance(len(chunk))
            code = ""

    def replace(self, path: str, content: bytes) -> bool:
        """Leaves the old content or the new, whenever it is cut. False if they were the same."""
        if self.scan(path) == {path: digest(content)}:
            return False
        self.write(SCRATCH, content)
        if self.scan(SCRATCH) != {SCRATCH: digest(content)}:
            raise damaged(path)
        for folder in parents(path):
            self.make_folder(folder)
        self.rename(SCRATCH, path)
        return True

    def rename(self, source: str, target: str) -> None:
        self._repl.run(f"os.rename({source!r}, {target!r})")

    def copy(self, source: str, target: str) -> None:
        self._repl.run(f"copy({source!r}, {target!r})", patience_s=60)

    def make_folder(self, path: str) -> None:
        self._repl.run(f"try:\n os.stat({path!r})\nexcept OSError:\n os.mkdir({path!r})")

    def remove(self, entries: dict[str, str]) -> None:
        """Takes a part of what `scan` gave; a folder goes after what it holds."""
        for path in sorted(entries, reverse=True):
            self._repl.run(f"os.{'rmdir' if entries[path] == FOLDER else 'remove'}({path!r})")

    def _fetch(self, path: str, expected: str) -> bytes:
        lines = self._repl.run(f"get({path!r})").split()
        try:
            content = b"".join(base64.b64decode(line) for line in lines)
        except (binascii.Error, ValueError):
            raise damaged(path) from None
        if digest(content) != expected:
            raise damaged(path)
        return content


def damaged(path: str) -> BoardError:
    return BoardError(
        f"The copy of {path!r} does not match its original, so it was not used. "
        "Try again, with another cable if it recurs."
    )
