"""Saves one document quickly, by beginning its next copy before it is known.

Most of a save's time goes on making a file, erasing its block and renaming it. Here those are
chores, and a press waits only for the writing.
"""

from __future__ import annotations

from inquest.store import chores, documents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_BEGUN_BYTES = 513  # littlefs erases a block for a file only once it is longer than 512.


class Draft:
    def __init__(self, kind: str) -> None:
        self._kind, self._path = kind, documents.DATA + kind + ".new"
        opening = documents.opening(kind)
        self._beginning = opening + b" " * (_BEGUN_BYTES - len(opening))
        self._file: BinaryIO | None = None
        self._may_be_whole = True  # The power may have gone before the last one was renamed.
        self.allowed = False

    def save(self, value: object) -> None:
        """Once this returns, a power cut cannot lose it."""
        file, self._file = self._file, None
        if file:
            with file:
                file.write(documents.sealed(value))
            self._may_be_whole = True
        else:
            self.settle()
            documents.save(self._kind, value)
        self.expect()

    def settle(self) -> None:
        """Puts a finished draft in its place. Call it before the document is read or deleted."""
        if self._may_be_whole and self._is_whole():
            documents.put_in_place(self._kind)
        self._may_be_whole = False

    def expect(self) -> None:
        """A save is likely to come soon."""
        if self.allowed:
            chores.later(self._begin)

    def let_go(self) -> None:
        """Before the firmware stops. Or the port would close the file while it clears the heap."""
        file, self._file = self._file, None
        if file:
            file.close()

    def _begin(self) -> None:
        self.settle()
        if self._file:
            return
        try:
            self._file = open(self._path, "wb")
            self._file.write(self._beginning)
        except OSError:  # If the flash is still full at the next save, that will say so.
            self.let_go()

    def _is_whole(self) -> bool:
        raw = documents.read(self._path) if documents.exists(self._path) else b""
        return raw.startswith(self._beginning) and documents.is_whole(self._kind, raw)
