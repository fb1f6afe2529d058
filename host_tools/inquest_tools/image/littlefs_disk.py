"""Makes and reads a board's littlefs on the host. Import it only where it is needed.

littlefs-python has no wheel for the newest Python, so an install may lack it.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from inquest_tools.boards.builds import BLOCK
from inquest_tools.errors import UserError

try:
    from littlefs import LittleFS, LittleFSError, UserContext
except ImportError:
    raise UserError(
        "this needs the package littlefs-python, which has no wheel for your Python. With a C "
        "compiler installed, run `pip install littlefs-python` where Inquest is installed."
    ) from None


def disk_image(files: dict[str, bytes], blocks: int) -> tuple[bytes, int]:
    """The whole partition, and how many of its blocks are free: none if the files do not fit."""
    context = UserContext(buffer=bytearray(b"\xff") * (blocks * BLOCK))
    # As the ESP32 port mounts it. The cache's size also keeps larger files out of their folders.
    disk = LittleFS(
        context,
        block_size=BLOCK,
        block_count=blocks,
        read_size=32,
        prog_size=32,
        cache_size=128,
        disk_version=0x0002_0001,
    )
    try:
        for path in sorted(files):
            disk.makedirs(str(PurePosixPath("/", path).parent), exist_ok=True)
            with disk.open(path, "wb") as file:
                file.write(files[path])
    except LittleFSError as error:
        if error.code == LittleFSError.Error.LFS_ERR_NOSPC:
            return b"", 0
        raise
    return bytes(context.buffer), blocks - disk.used_block_count


class DiskReader:
    """Fetches only the blocks that littlefs asks for. What is missing or spoilt reads as absent."""

    def __init__(self, fetch_block: Callable[[int], bytes]) -> None:
        self._blocks = _Blocks(fetch_block)
        # A block count of 0 takes the one that the file system itself records.
        self._disk = LittleFS(self._blocks, mount=False, block_size=BLOCK, block_count=0)
        self._mounted = False
        with self._forgiving():
            self._disk.mount()
            self._mounted = True

    def names(self, folder: str) -> list[str]:
        with self._forgiving():
            return sorted(self._disk.listdir(folder)) if self._mounted else []
        return []

    def read(self, path: str) -> bytes | None:
        if self._mounted:
            with self._forgiving(), self._disk.open(path, "rb") as file:
                return bytes(file.read())
        return None

    def read_all(self, folder: str) -> dict[str, bytes]:
        files: dict[str, bytes] = {}
        for path in (f"{folder}/{name}" for name in self.names(folder)):
            content = self.read(path)
            files |= self.read_all(path) if content is None else {path: content}
        return files

    @contextlib.contextmanager
    def _forgiving(self) -> Iterator[None]:
        with contextlib.suppress(LittleFSError, OSError):
            yield
        if self._blocks.fault:
            raise self._blocks.fault


class _Blocks(UserContext):
    def __init__(self, fetch_block: Callable[[int], bytes]) -> None:
        self.fault: Exception | None = None
        self._fetch = functools.cache(fetch_block)

    def read(self, cfg: object, block: int, off: int, size: int) -> bytearray:
        if not self.fault:
            try:
                return bytearray(self._fetch(block)[off : off + size])
            except Exception as fault:  # It cannot be raised through littlefs's C.
                self.fault = fault
        return bytearray(b"\xff" * size)
