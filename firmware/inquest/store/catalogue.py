"""Holds a compiled catalogue in memory, and finds a message in it.

All numbers are big-endian, and offsets count from the catalogue's start:

    MARK, then the number of buckets in two bytes
    plurals  the form for each count from 0 to 199; a larger count is like 100 + its last two digits
    offsets  four bytes for each bucket, and one for the end
    buckets  entries: a check in four bytes, a size in two, then the forms with a zero between them

A message is in the bucket that its CRC-32 picks. The check is that CRC run on over the forms, so it
both tells whose entry this is and refuses a damaged one.
"""

from __future__ import annotations

import binascii
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

MARK = b"words 1\n"
COUNTS = 200
ENTRY = ">IH"
PLURALS_AT = len(MARK) + 2
OFFSETS_AT = PLURALS_AT + COUNTS
_ENTRY_BYTES = 6
_MOST_BYTES = 200_000  # A damaged size must not ask for the whole heap.


class Catalogue:
    """Read whole from `start` in the file. A damaged or newer catalogue has no messages."""

    def __init__(self, file: BinaryIO, start: int = 0) -> None:
        self._found: dict[str, str] = {}
        try:
            self._content = _read_whole(file, start)
        except OSError:
            self._content = b""
        self._buckets = _number(self._content, len(MARK), 2)

    def find(self, message: str, count: int) -> str:
        """Empty if the message is not here."""
        forms = self._found.get(message)
        if forms is None:
            forms = self._found[message] = self._forms(message)
        if "\0" not in forms:
            return forms
        count = abs(count)
        form = self._content[PLURALS_AT + (count if count < COUNTS else 100 + count % 100)]
        return forms.split("\0")[min(form, forms.count("\0"))]

    def _forms(self, message: str) -> str:
        if not self._buckets:
            return ""
        content, key = self._content, binascii.crc32(message.encode())
        offset_at = OFFSETS_AT + 4 * (key % self._buckets)
        at, end = _number(content, offset_at, 4), _number(content, offset_at + 4, 4)
        while at + _ENTRY_BYTES <= min(end, len(content)):
            check, size = struct.unpack_from(ENTRY, content, at)
            at += _ENTRY_BYTES + size
            forms = content[at - size : at]
            if binascii.crc32(forms, key) == check:
                return forms.decode()
        return ""


def _read_whole(file: BinaryIO, start: int) -> bytes:
    """Its last offset is its size: in a pack, other things follow it."""
    file.seek(start)
    head = file.read(PLURALS_AT)
    if not head.startswith(MARK):
        return b""
    file.seek(start + OFFSETS_AT + 4 * _number(head, len(MARK), 2))
    size = _number(file.read(4), 0, 4)
    file.seek(start)
    return file.read(min(size, _MOST_BYTES))


def _number(content: bytes, at: int, size: int) -> int:
    return int.from_bytes(content[at : at + size], "big")
