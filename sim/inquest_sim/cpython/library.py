"""MicroPython's built-in modules, as far as the firmware uses them, made from CPython's.

What MicroPython lacks is left out, so that using it fails here too.
"""

import array
import binascii
import collections
import errno
import hashlib
import io
import json
import struct
import traceback
from collections.abc import Callable
from types import SimpleNamespace
from typing import TextIO

from inquest_sim.cpython import deflate, framebuf
from inquest_sim.cpython.flash import Flash

NOMINAL_HEAP = 8_000_000  # CPython has no such heap: `gc` reports about what a CrowPanel has.

_ERRORS = "EPERM ENOENT EIO EBADF EAGAIN ENOMEM EACCES EEXIST ENODEV EISDIR EINVAL ETIMEDOUT"


def _part_of(module: object, names: str, **more: object) -> SimpleNamespace:
    return SimpleNamespace(**{name: getattr(module, name) for name in names.split()}, **more)


def _dumps(value: object, separators: tuple[str, str] | None = None) -> str:
    return json.dumps(value, separators=separators, ensure_ascii=False)


def _loads(text: str | bytes | memoryview) -> object:
    return json.loads(text if isinstance(text, str) else bytes(text).decode())


class _Sha256:
    def __init__(self, data: bytes | str = b"") -> None:
        self._hash = hashlib.sha256()
        self._final = False
        self.update(data)

    def update(self, data: bytes | str) -> None:
        if self._final:
            raise ValueError("hash is final")
        self._hash.update(data.encode() if isinstance(data, str) else data)

    def digest(self) -> bytes:
        self.update(b"")
        self._final = True
        return self._hash.digest()


_STATELESS = {
    "array": _part_of(array, "array"),
    "binascii": _part_of(binascii, "a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "collections": _part_of(collections, "OrderedDict deque namedtuple"),
    "deflate": deflate,
    "errno": _part_of(errno, f"errorcode {_ERRORS}"),
    "framebuf": framebuf,
    "gc": SimpleNamespace(
        collect=lambda: None,
        threshold=lambda amount=-1: None,
        mem_free=lambda: NOMINAL_HEAP,
        mem_alloc=lambda: 0,
    ),
    "hashlib": SimpleNamespace(sha256=_Sha256),
    "io": _part_of(io, "BytesIO StringIO"),
    "json": SimpleNamespace(
        dumps=_dumps,
        loads=_loads,
        dump=lambda value, file, separators=None: file.write(_dumps(value, separators)),
        load=lambda file: _loads(file.read()),
    ),
    "micropython": SimpleNamespace(const=lambda value: value),
    "vfs": SimpleNamespace(),  # There is no partition here to mount.
    "struct": _part_of(struct, "calcsize pack pack_into unpack unpack_from"),
}


def library(
    flash: Flash, urandom: Callable[[int], bytes], print_: Callable[..., None]
) -> dict[str, object]:
    """A fresh set of modules for one boot."""

    def print_exception(error: BaseException, file: TextIO | None = None) -> None:
        print_("".join(traceback.format_exception(error)), end="", file=file)

    def exit_(code: object = None) -> None:
        raise SystemExit(code)

    return {
        **_STATELESS,
        "os": _part_of(
            flash,
            "ilistdir listdir mkdir remove rename rmdir stat statvfs",
            sync=lambda: None,
            urandom=urandom,
        ),
        "sys": SimpleNamespace(
            path=[""],
            modules={},
            platform="esp32",
            implementation=SimpleNamespace(name="micropython", version=(1, 29, 0, "")),
            version="3.4.0; virtual board on CPython",
            print_exception=print_exception,
            exit=exit_,
        ),
    }
