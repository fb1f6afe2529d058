"""Imports the compiled modules from one file, since littlefs spends a 4 KB block on each.

The file is a line of JSON, then the .mpy files end to end. The line gives each path's start and
size among them, or null for a folder.
"""

import io
import json
import os
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_FILE = "/code.bin"
_MOUNTED_AT = "/code"
_A_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_A_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_NOT_FOUND = 2
_SIZE = 6  # in what `stat` gives


def mount(package_folder: str) -> str:
    """Returns the folder that the package's modules then seem to be in."""
    vfs.mount(_Bundle(package_folder + _FILE), _MOUNTED_AT)
    # Or each `import os` would search the flash for a file of that name, nine times over.
    sys.path[:] = [".frozen"]
    return _MOUNTED_AT


class _Bundle:
    """As much of a file system as `import` needs."""

    def __init__(self, path: str) -> None:
        self._file: BinaryIO = open(path, "rb")
        try:  # One long read is many times quicker than a seek for each module.
            self._file = io.BytesIO(self._file.read(os.stat(path)[_SIZE]))
        except MemoryError:  # A board with no PSRAM must get far enough to say so.
            pass
        self._places = json.loads(self._file.readline())
        self._start = self._file.tell()

    def mount(self, *_options: bool) -> None:
        pass

    umount = mount

    def stat(self, path: str) -> "tuple[int, ...]":
        if path not in self._places:
            raise OSError(_NOT_FOUND)
        return _A_FILE if self._places[path] else _A_FOLDER

    def open(self, path: str, mode: str) -> object:
        at, size = self._places[path]
        self._file.seek(self._start + at)
        return io.BytesIO(self._file.read(size))
