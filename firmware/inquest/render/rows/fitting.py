"""Finds the largest type in which some words fit a box."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.font import Font

    Fitted = tuple[Font, list[str]]  # a face, and the lines that the words make in it


def fitted(
    faces: Sequence[Font], words: str, width: int, height: int, names: Sequence[str] = ()
) -> Fitted | None:
    """The first of the faces that has every letter, and breaks no word or name."""
    for face in faces:
        if face.height <= height and face.can_draw(words):
            lines = face.wrap(words, width, names, True)
            if lines and len(lines) * face.height <= height:
                return face, evened(face, lines, words, width, names)
    return None


def evened(face: Font, lines: list[str], words: str, width: int, names: Sequence[str]) -> list[str]:
    """Two lines of about one length, in place of a long one and a lone word."""
    if len(lines) != 2 or "\n" in words:
        return lines
    even = face.wrap(words, min(width, face.width(words) * 5 // 8), names, True)
    return even if len(even) == 2 else lines


def height_of(words: Fitted) -> int:
    return words[0].height * len(words[1])
