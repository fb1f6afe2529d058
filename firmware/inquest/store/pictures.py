"""Reads one-bit pictures by name: the firmware's own art, and the pictures of cards."""

from __future__ import annotations

import io

import deflate

from inquest import words
from inquest.store import documents, extras
from inquest.store import picture_format as layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    Bitmap = tuple[bytes, int, int]  # its rows of bits, its width and its height

_LARGEST = 512  # pixels a side; more is damage


def inflated(packed: bytes, most: int) -> bytes:
    bits: bytes = deflate.DeflateIO(io.BytesIO(packed), deflate.RAW, layout.WINDOW_BITS).read(most)
    return bits


class PictureFile:
    """Its index is kept in memory. A missing or damaged file costs only its pictures."""

    def __init__(self, path: str) -> None:
        self.index = b""
        try:
            self._file = open(path, "rb")
            header = self._file.read(layout.HEADER)
            if header[:1] == bytes((layout.FORMAT,)):
                self.index = self._file.read(layout.ENTRY * int.from_bytes(header[1:], "big"))
        except OSError:
            pass

    def place_of(self, name: str) -> int:
        """0 if it has none of that name."""
        index, wanted = self.index, layout.checksum(name)
        low, high = 0, len(index) // layout.ENTRY
        while low < high:
            middle = (low + high) // 2
            entry = index[middle * layout.ENTRY : (middle + 1) * layout.ENTRY]
            if entry.startswith(wanted):
                return int.from_bytes(entry[4:], "big")
            low, high = (middle + 1, high) if entry < wanted else (low, middle)
        return 0

    def read(self, name: str) -> Bitmap | None:
        if not (place := self.place_of(name)):
            return None
        try:
            self._file.seek(place)
            width, height, length = (int.from_bytes(self._file.read(2), "big") for _ in range(3))
            if not (0 < width <= _LARGEST and 0 < height <= _LARGEST):
                return None
            size, packed = (width + 7) // 8 * height, self._file.read(length)
            bits = inflated(packed, size)
        except (OSError, EOFError):
            return None
        return (bits, width, height) if len(bits) == size else None


class CardPictures:
    """A pack's own pictures come before those of the built-in cards."""

    def __init__(self) -> None:
        self.shown = True  # the owner's setting
        self._files: dict[int, list[PictureFile]] = {}  # by the pictures' side

    def look_again(self) -> None:
        """Between games. A browser fetches the built-in cards' pictures while it starts."""
        self._files = {side: files for side, files in self._files.items() if files[-1].index}

    def has(self, card: str, side: int) -> bool:
        return bool(self._find(card, side))

    def read(self, card: str, side: int) -> Bitmap | None:
        found = self._find(card, side)
        return found[0].read(found[1]) if found else None

    def _find(self, card: str, side: int) -> tuple[PictureFile, str] | None:
        if not self.shown:
            return None
        if side not in self._files:
            own = [name for name in documents.listing(layout.CARRIED) if "." not in name]
            paths = [layout.CARRIED + name for name in own if name.startswith(f"{side}-")]
            paths.append(f"{extras.EXTRAS}{layout.EXTRA}/{side}")
            self._files[side] = [PictureFile(path) for path in paths]
        names = [card]
        if words.language != words.ENGLISH:
            names.insert(0, layout.in_language(words.language, card))
        for file in self._files[side]:
            for name in names:
                if file.place_of(name):
                    return file, name
        return None
