"""The suspects' names. Each language gives them names of its own."""

from __future__ import annotations

from inquest.words import phrase, say

NAMES = (
    phrase("a suspect|Anselm"),
    phrase("a suspect|Bettina"),
    phrase("a suspect|Cosimo"),
    phrase("a suspect|Delphine"),
    phrase("a suspect|Emeka"),
    phrase("a suspect|Fenwick"),
    phrase("a suspect|Greta"),
    phrase("a suspect|Hamid"),
    phrase("a suspect|Isolde"),
    phrase("a suspect|Jasper"),
    phrase("a suspect|Kumiko"),
    phrase("a suspect|Leopold"),
    phrase("a suspect|Mirela"),
    phrase("a suspect|Nestor"),
    phrase("a suspect|Odile"),
    phrase("a suspect|Priya"),
    phrase("a suspect|Rufus"),
    phrase("a suspect|Sunniva"),
    phrase("a suspect|Tobias"),
    phrase("a suspect|Zofia"),
)


def english(name: str) -> str:
    """A save knows a suspect by this, in every language."""
    return name.split("|")[1]


def as_called(cast: list[str]) -> list[str]:
    """In the present language, unless a pack's own words have made two of them alike."""
    names = [say(name) for name in cast]
    return names if len(set(names)) == len(cast) else [english(name) for name in cast]
