"""Small JSON documents that survive a power cut at any moment.

A file is one line, `inquest KIND VERSION CHECKSUM`, then JSON. The checksum is the first eight
bytes of the JSON's SHA-256, in hex.
"""

from __future__ import annotations

import binascii
import hashlib
import json
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DATA = "data/"
VERSION = 1

# Files that could not be opened, for the app to own up to: the kind, why, and where it is now.
set_aside: list[tuple[str, str, str]] = []


class Unreadable(Exception):
    """Its message is "damaged" or "newer"."""


def encode(kind: str, value: Any) -> bytes:
    body = json.dumps(value, separators=(",", ":")).encode()
    return _header(kind, body) + body


def decode(kind: str, raw: bytes) -> Any:
    end = raw.find(b"\n") + 1
    words = raw[:end].split()
    if words[:1] == [b"inquest"] and words[2:] and words[2].isdigit() and int(words[2]) > VERSION:
        raise Unreadable("newer")
    body = raw[end:]
    if raw[:end] == _header(kind, body):
        try:
            return json.loads(body)
        except ValueError:
            pass
    raise Unreadable("damaged")


def load(kind: str, default: Any = None) -> Any:
    """The document, else the copy before it, else `default`."""
    for path in (DATA + kind, DATA + kind + ".old"):
        if exists(path):
            try:
                with open(path, "rb") as file:
                    return decode(kind, file.read())
            except Unreadable as error:
                why = str(error)
            if why == "newer":
                break  # An older copy of a newer game would be a different story.
            _move_aside(kind, path, why)
    else:
        return default
    reject(kind, why)
    return default


def save(kind: str, value: Any) -> None:
    path = DATA + kind
    body = json.dumps(value, separators=(",", ":")).encode()
    make_folder(DATA)
    with open(path + ".new", "wb") as file:
        file.write(_header(kind, body))
        file.write(body)
    if exists(path):
        os.rename(path, path + ".old")
    os.rename(path + ".new", path)


def delete(kind: str) -> None:
    # The fallback goes first, so that a cut in between cannot bring an earlier state back.
    for path in (DATA + kind + ".old", DATA + kind):
        if exists(path):
            os.remove(path)


def reject(kind: str, why: str) -> None:
    """Sets a document and its fallback aside."""
    for path in (DATA + kind + ".old", DATA + kind):
        if exists(path):
            _move_aside(kind, path, why)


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


def _header(kind: str, body: bytes) -> bytes:
    checksum = binascii.hexlify(hashlib.sha256(body).digest()[:8]).decode()
    return f"inquest {kind} {VERSION} {checksum}\n".encode()


def _move_aside(kind: str, path: str, why: str) -> None:
    count = 1
    while exists(f"{DATA}{kind}.{why}{count}"):
        count += 1
    kept = f"{DATA}{kind}.{why}{count}"
    os.rename(path, kept)
    set_aside.append((kind, why, kept))
