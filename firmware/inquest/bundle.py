"""Imports the compiled modules from one file, since littlefs spends a 4 KB block on each.

The file is a line of JSON, then the .mpy files end to end. The line gives each path's place among
them, or null for a folder.
"""

import io
import json

import flashbdev
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, Protocol

    class Mount(Protocol):
        def open(self, path: str, mode: str) -> BinaryIO: ...


_FILE = "/code.bin"
_MOUNTED_AT = "/code"
_A_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_A_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_NOT_FOUND = 2
_CACHE_BYTES = 4096  # littlefs is given four times its size of write, though this one never writes.
_FROM_THE_END = 2

_in_memory: "list[bytes]" = []


def mount(package_folder: str) -> str:
    """Returns the folder that the package's modules then seem to be in."""
    vfs.mount(_Bundle(package_folder + _FILE), _MOUNTED_AT)
    return _MOUNTED_AT


def _open_for_long_reads(path: str) -> "BinaryIO":
    """Through a mount of its own, since the port's fetches only 128 bytes at a time."""
    if flashbdev.bdev:  # A port with no flash, such as the browser's, has no littlefs either.
        littlefs: Callable[..., Mount] = vfs.VfsLfs2
        try:
            return littlefs(flashbdev.bdev, progsize=_CACHE_BYTES // 4).open(path, "rb")
        except OSError:  # It is FAT, on a board that came with another bootloader.
            pass
    file: BinaryIO = open(path, "rb")
    return file


def release() -> None:
    """Gives back the heap that made the boot's imports quick. Later ones read the flash."""
    _in_memory.clear()


class _Bundle:
    """As much of a file system as `import` needs."""

    def __init__(self, path: str) -> None:
        self._path = path
        try:  # One long read is many times quicker than a seek for each module.
            with _open_for_long_reads(path) as file:
                size = file.seek(0, _FROM_THE_END)
                file.seek(0)
                _in_memory.append(file.read(size))
        except MemoryError:  # A board with no PSRAM must get far enough to say so.
            pass
        with self._open() as file:
            index = file.readline()
        try:
            self._places, self._start = json.loads(index), len(index)
        except ValueError:
            raise ImportError(path + " is damaged")

    def mount(self, *_options: bool) -> None:
        pass

    umount = mount

    def stat(self, path: str) -> "tuple[int, ...]":
        if path not in self._places:
            raise OSError(_NOT_FOUND)
        return _A_FOLDER if self._places[path] is None else _A_FILE

    def open(self, path: str, mode: str) -> object:
        # The loader stops at the end of a module by itself, so it can be given the whole file.
        file = self._open()
        file.seek(self._start + self._places[path])
        return file

    def _open(self) -> "BinaryIO":
        file: BinaryIO = io.BytesIO(_in_memory[0]) if _in_memory else open(self._path, "rb")
        return file
