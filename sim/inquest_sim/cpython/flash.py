"""Flash in memory for CPython, with littlefs's promises: a write commits at close, and a rename
is atomic. Its methods are named as MicroPython's `os` names them.
"""

import errno
import io
import os
import posixpath
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from inquest_sim.physics.faults import Fault

BLOCK = 4096
_USUAL_CAPACITY = 2 * 1024 * 1024
_IS_FOLDER, _IS_FILE = 0x4000, 0x8000
_KEPT = "data"
# The firmware's mount keeps a file of such a size inside its folder, and the port's own mount,
# which every tool on the cable uses, may then fail to read it.
_UNSAFE_SIZES = range(129, 513)


def _error(code: int) -> OSError:
    return OSError(code, os.strerror(code))


def _tidy(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/"))[1:]


class Flash:
    """With a `folder`, `data/` is loaded from it and every change is written through to it."""

    def __init__(
        self,
        files: dict[str, bytes],
        folder: str | Path | None = None,
        capacity: int | None = None,
    ) -> None:
        self.files: dict[str, bytes] = {}
        self.capacity = capacity  # In bytes; each file takes whole blocks.
        self.writes = 0  # Files committed
        self.on_change: list[Callable[[str], None]] = []  # Called with the path, afterwards
        self.generation = 0  # A file opened in an earlier one was lost with the power.
        self._folders = {""}
        self._host = None if folder is None else Path(folder)
        self._add(files)
        if self._host:
            found = [path for path in (self._host / _KEPT).rglob("*") if path.is_file()]
            kept = {path.relative_to(self._host).as_posix(): path.read_bytes() for path in found}
            self._add(kept)
            self._write_through(path for path in files if path not in kept)

    def put(self, files: dict[str, bytes]) -> None:
        """Writes from outside, as a USB cable would, making folders as needed."""
        self._add(files)
        self._write_through(files)

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> "_File":
        path = _tidy(path)
        if path in self._folders:
            raise _error(errno.EISDIR)
        if "r" not in mode and path not in self.files:
            self.commit(path, b"")  # littlefs makes the name at once.
        elif "x" in mode:
            raise _error(errno.EEXIST)
        if path not in self.files:
            raise _error(errno.ENOENT)
        return (_File if "b" in mode else _TextFile)(self, path, mode)

    def listdir(self, path: str = "") -> list[str]:
        path = _tidy(path)
        if path not in self._folders:
            raise _error(errno.ENOTDIR if path in self.files else errno.ENOENT)
        entries = (entry.rpartition("/") for entry in (*self.files, *self._folders) if entry)
        return sorted(name for parent, _, name in entries if parent == path)

    def ilistdir(self, path: str = "") -> list[tuple[str, int, int, int]]:
        """As littlefs gives them: name, kind, no inode, and size."""
        found = [(name, self.stat(f"{path}/{name}")) for name in self.listdir(path)]
        return [(name, stat[0], 0, stat[6]) for name, stat in found]

    def stat(self, path: str) -> tuple[int, ...]:
        path = _tidy(path)
        if path not in self.files and path not in self._folders:
            raise _error(errno.ENOENT)
        kind = _IS_FILE if path in self.files else _IS_FOLDER
        return (kind, 0, 0, 0, 0, 0, len(self.files.get(path, b"")), 0, 0, 0)

    def statvfs(self, _path: str) -> tuple[int, ...]:
        blocks = (self.capacity or _USUAL_CAPACITY) // BLOCK
        free = max(0, blocks - self.used() // BLOCK)
        return (BLOCK, BLOCK, blocks, free, free, 0, 0, 0, 0, 255)

    def mkdir(self, path: str) -> None:
        path = _tidy(path)
        if path in self._folders or path in self.files:
            raise _error(errno.EEXIST)
        self._need_parent(path)
        self._folders.add(path)

    def remove(self, path: str) -> None:
        path = _tidy(path)
        if path in self.files:
            del self.files[path]
        elif self.listdir(path):
            raise _error(errno.ENOTEMPTY)
        else:
            self._folders.remove(path)
        self._changed(path)

    rmdir = remove

    def rename(self, old: str, new: str) -> None:
        old, new = _tidy(old), _tidy(new)
        is_file = self.stat(old)[0] == _IS_FILE
        self._need_parent(new)
        if new in (self._folders if is_file else self.files):
            raise _error(errno.EISDIR if is_file else errno.ENOTDIR)
        if old == new:
            return
        if is_file:
            self.files[new] = self.files.pop(old)
            self._changed(new, old)
            return
        if new in self._folders and self.listdir(new):
            raise _error(errno.ENOTEMPTY)
        entries = (*self.files, *self._folders)
        moves = {at: new + at[len(old) :] for at in entries if f"{at}/".startswith(f"{old}/")}
        self.files = {moves.get(path, path): data for path, data in self.files.items()}
        self._folders = {moves.get(path, path) for path in self._folders}
        self._changed(*moves.values(), *moves)

    def used(self) -> int:
        return sum(-(-len(data) // BLOCK) for data in self.files.values()) * BLOCK

    def need_room(self, size: int) -> None:
        """The old copy stays until the new one is whole, so there must be room for both."""
        if self.capacity is not None and size and self.used() + size > self.capacity:
            raise _error(errno.ENOSPC)

    def commit(self, path: str, data: bytes) -> None:
        if len(data) in _UNSAFE_SIZES:
            raise Fault(f"{path} has {len(data)} bytes: write it through documents.padded.")
        self._need_parent(path)
        self.files[path] = data
        self.writes += bool(data)
        self._changed(path)

    def _need_parent(self, path: str) -> None:
        if path.rpartition("/")[0] not in self._folders:
            raise _error(errno.ENOENT)

    def _add(self, files: dict[str, bytes]) -> None:
        self.files.update(files)
        for path in files:
            while (path := path.rpartition("/")[0]) not in self._folders:
                self._folders.add(path)

    def _changed(self, *paths: str) -> None:
        self._write_through(paths)
        for callback in self.on_change:
            callback(paths[0])

    def _write_through(self, paths: Iterable[str]) -> None:
        if self._host is None:
            return
        for path in paths:
            target = self._host / path
            if not path.startswith(f"{_KEPT}/"):
                continue
            if path in self.files:
                target.parent.mkdir(parents=True, exist_ok=True)
                staged = self._host / ".writing"
                staged.write_bytes(self.files[path])
                staged.replace(target)
            elif target.is_file():
                target.unlink()


class _File:
    def __init__(self, flash: Flash, path: str, mode: str) -> None:
        self._flash, self._path, self._generation = flash, path, flash.generation
        self._writable = "r" not in mode or "+" in mode
        self._changed = "w" in mode and bool(flash.files[path])
        self._buffer = io.BytesIO(b"" if "w" in mode else flash.files[path])
        if "a" in mode:
            self._buffer.seek(0, io.SEEK_END)
        self.seek, self.tell = self._buffer.seek, self._buffer.tell
        self.readinto = self._buffer.readinto

    def read(self, size: int = -1) -> str | bytes:
        return self._buffer.read(size)

    def readline(self, size: int = -1) -> str | bytes:
        return self._buffer.readline(size)

    def readlines(self) -> list[str | bytes]:
        return list(self)

    def __iter__(self) -> Iterator[str | bytes]:
        while line := self.readline():
            yield line

    def write(self, data: str | bytes) -> int:
        if not self._writable:
            raise _error(errno.EBADF)
        raw = data.encode() if isinstance(data, str) else data
        try:
            self._flash.need_room(self.tell() + len(raw))
        except OSError:
            self._writable = self._changed = False  # littlefs never commits a file that failed.
            raise
        self._changed = True
        return self._buffer.write(raw)

    def flush(self) -> None:
        if self._changed and self._generation == self._flash.generation:
            self._changed = False
            self._flash.commit(self._path, self._buffer.getvalue())

    def close(self) -> None:
        self.flush()
        self._buffer.close()

    def __enter__(self) -> "_File":
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()


class _TextFile(_File):
    """Reads count characters, while `seek` and `tell` count bytes."""

    def read(self, size: int = -1) -> str:
        start = self.tell()
        if size < 0:
            return self._buffer.read().decode()
        text = self._buffer.read(4 * size).decode(errors="surrogateescape")[:size]
        self.seek(start)
        return self._buffer.read(len(text.encode(errors="surrogateescape"))).decode()

    def readline(self, size: int = -1) -> str:
        return self._buffer.readline(size).decode()
