"""Finds the glyph of a character that the faces lack, in the glyph files on flash.

A glyph file is its format in a byte; for each bucket, and for the end, the number of its first
entry in two bytes; the entries; then the records. An entry is a code point and its record's offset,
three bytes each, and its bucket is the code point's lowest byte. A record is a glyph at two sizes:
its width, BASELINE plus its rows above the baseline, its rows, and a MONO_HLSB bitmap, 0 for ink.
"""

from __future__ import annotations

import os

from inquest.store import documents, extras

CARRIED = documents.DATA + "glyphs/"  # those that came with a pack or a roster
IN_AN_EXTRA = "glyphs"
IN_THE_SLOT = "accents.fnt"  # beside the faces
FORMAT = 1
BUCKETS = 256
ENTRIES = 1 + 2 * (BUCKETS + 1)
ENTRY = 6
BASELINE = 8
WIDEST = 40
LONGEST = 256  # bytes in a record


class Glyphs:
    """The files are read whole when a glyph is first wanted, and kept."""

    def __init__(self, fonts: str) -> None:
        self._own = fonts + "/" + IN_THE_SLOT
        self._files: list[bytes] = []
        self._sizes: list[tuple[str, int]] = []  # of those files, to tell when one has changed
        self.missed = False  # Flash has been searched in vain, and is not searched again.

    def find(self, code: int, large: bool) -> bytes:
        """One size of its record, or nothing if no sound file has it."""
        glyph = self._find(code, large)
        if not (glyph or self.missed):
            self.reread()
            glyph = self._find(code, large)
            self.missed = not glyph
        return glyph

    def reread(self) -> None:
        paths = [CARRIED + name for name in documents.listing(CARRIED) if "." not in name]
        paths += [f"{extras.EXTRAS}{name}/{IN_AN_EXTRA}" for name in extras.installed()]
        sizes = [(path, os.stat(path)[6]) for path in paths + [self._own] if documents.exists(path)]
        if sizes != self._sizes:
            self._sizes, self._files = sizes, [_read(path) for path, _ in sizes]

    def _find(self, code: int, large: bool) -> bytes:
        for file in self._files:
            glyph = _glyph(file, code, large)
            if len(glyph) == _length(glyph) and 0 < glyph[0] <= WIDEST:
                return glyph
        return b""


def _read(path: str) -> bytes:
    """Nothing if it is unreadable or of another format: that costs only its glyphs."""
    try:
        content = documents.read(path)
    except OSError:
        return b""
    return content if content[:1] == bytes((FORMAT,)) else b""


def _glyph(file: bytes, code: int, large: bool) -> bytes:
    bucket = 1 + code % BUCKETS * 2
    first, last = (int.from_bytes(file[at : at + 2], "big") for at in (bucket, bucket + 2))
    entries, key = file[ENTRIES + ENTRY * first : ENTRIES + ENTRY * last], code.to_bytes(3, "big")
    at = entries.find(key)
    while at > 0 and at % ENTRY:
        at = entries.find(key, at + 1)
    if at < 0:
        return b""
    start = int.from_bytes(entries[at + 3 : at + ENTRY], "big")
    if large:
        start += _length(file[start : start + 3])
    return file[start : start + _length(file[start : start + 3])]


def _length(record: bytes) -> int:
    return 3 + (record[0] + 7) // 8 * record[2] if len(record) > 2 else 3
