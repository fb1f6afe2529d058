"""Small JSON documents that survive a power cut at any moment.

A file is one line, `inquest KIND VERSION CHECKSUM`, then JSON. The checksum is the first eight
bytes of the JSON's SHA-256, in hex.
"""

from __future__ import annotations

import binascii
import hashlib
import json
import os

from inquest.store import set_aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DATA = "data/"
VERSION = 1
LATER_VERSIONS = {"game": 3}  # the kinds whose format has moved on
_LONGEST_HEADER = 600  # A draft pads its own with spaces.
_CHECKSUM_LINE = 17
_FROM_THE_END = 2
# Our mount would keep a file of this size inside its folder, where the stock mount may not read it.
_UNSAFE_SIZES = range(129, 513)


class Unreadable(Exception):
    """Its message is "damaged" or "newer"."""


def encode(kind: str, value: Any) -> bytes:
    first = opening(kind)
    return first + _with_checksum(padded(_json(value), len(first) + _CHECKSUM_LINE))


def opening(kind: str) -> bytes:
    """What a file begins with, whatever it holds."""
    return f"inquest {kind} {LATER_VERSIONS.get(kind, VERSION)} ".encode()


def sealed(value: Any) -> bytes:
    """What follows the opening, in a file that is long enough to need no padding."""
    return _with_checksum(_json(value))


def padded(content: bytes, after: int = 0) -> bytes:
    """With spaces at its end if need be, for a file that holds `after` bytes before it."""
    size = after + len(content)
    return content + b" " * (_UNSAFE_SIZES[-1] + 1 - size) if size in _UNSAFE_SIZES else content


def decode(kind: str, raw: bytes) -> Any:
    return _decode(kind, raw)[0]


def is_whole(kind: str, raw: bytes) -> bool:
    try:
        _checked(kind, raw)
    except Unreadable:
        return False
    return True


def load(kind: str, shape: Any = None) -> Any:
    """The document, else the copy before it, else None. One unlike `shape` counts as damaged."""
    return load_with_version(kind, shape)[0]


def load_with_version(kind: str, shape: Any = None) -> tuple[Any, int]:
    for path in (DATA + kind, DATA + kind + ".old"):
        if exists(path):
            try:
                value, version = _decode(kind, read(path))
                if _is_like(value, shape):
                    return value, version
                why = "damaged"
            except Unreadable as error:
                why = str(error)
            if why == "newer":
                reject(kind, why)  # with its fallback, which is no less new
            else:
                _move_aside(kind, path, why)
    return None, 0


def save(kind: str, value: Any) -> None:
    path = DATA + kind
    # Each look at a folder takes milliseconds, so this tries first and asks afterwards.
    # It does not ask the error, because each port has its own number for a missing file.
    try:
        file = open(path + ".new", "wb")
    except OSError:
        if exists(DATA.rstrip("/")):
            raise
        make_folder(DATA)
        file = open(path + ".new", "wb")
    with file:
        file.write(encode(kind, value))
    put_in_place(kind)


def put_in_place(kind: str) -> None:
    """Makes the new copy the document, and the document its fallback."""
    path = DATA + kind
    try:
        os.rename(path, path + ".old")
    except OSError:
        if exists(path):
            raise
    os.rename(path + ".new", path)


def delete(kind: str) -> None:
    # The fallback goes first, so that a cut in between cannot bring an earlier state back.
    for path in (DATA + kind + ".old", DATA + kind):
        if exists(path):
            os.remove(path)


def reject(kind: str, why: str, with_fallback: bool = True) -> None:
    """Sets aside the copy that `load` would read, and with it the one before."""
    paths = [path for path in (DATA + kind, DATA + kind + ".old") if exists(path)]
    for path in reversed(paths) if with_fallback else paths[:1]:
        _move_aside(kind, path, why)


def read(path: str) -> bytes:
    """The whole file. Asked for no size, MicroPython would read it 256 bytes at a time."""
    with open(path, "rb") as file:
        size = file.seek(0, _FROM_THE_END)
        file.seek(0)
        content: bytes = file.read(size)
    return content


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def make_folder(path: str) -> None:
    path = path.rstrip("/")
    if not exists(path):
        os.mkdir(path)


def listing(folder: str) -> list[str]:
    folder = folder.rstrip("/")
    return sorted(os.listdir(folder)) if exists(folder) else []


def _decode(kind: str, raw: bytes) -> tuple[Any, int]:
    body, version = _checked(kind, raw)
    try:
        return json.loads(body), version
    except ValueError:
        raise Unreadable("damaged")


def _checked(kind: str, raw: bytes) -> tuple[bytes, int]:
    """The JSON and its version."""
    header = raw[: raw.find(b"\n", 0, _LONGEST_HEADER) + 1]
    words, body = header.split(), raw[len(header) :]
    version = int(words[2]) if words[:1] == [b"inquest"] and words[2:] and words[2].isdigit() else 0
    if version > LATER_VERSIONS.get(kind, VERSION):
        raise Unreadable("newer")
    if not version or words[1] != kind.encode() or words[3:] != [_checksum(body)]:
        raise Unreadable("damaged")
    return body, version


def _is_like(value: Any, shape: Any) -> bool:
    """A list shape stands for any number of its item, a tuple for a row, and None for anything."""
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(
            _is_like(value.get(key), shape[key]) for key in shape
        )
    if isinstance(shape, (list, tuple)) and isinstance(value, list):
        shapes = shape * len(value) if isinstance(shape, list) else shape
        return len(value) == len(shapes) and all(map(_is_like, value, shapes))
    return shape is None or type(value) is type(shape)


def _json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _with_checksum(body: bytes) -> bytes:
    return _checksum(body) + b"\n" + body


def _checksum(body: bytes) -> bytes:
    return binascii.hexlify(hashlib.sha256(body).digest()[:8])


def _move_aside(kind: str, path: str, why: str) -> None:
    count = 1
    while exists(f"{DATA}{kind}.{why}{count}"):
        count += 1
    kept = f"{DATA}{kind}.{why}{count}"
    os.rename(path, kept)
    set_aside.append((kind, why, kept))
