"""Finds the languages on this board, and has `say` speak one.

A language is an extra named by its code. It holds a catalogue, and the built-in packs.
"""

from __future__ import annotations

from inquest import words
from inquest.store import documents, extras
from inquest.store.catalogue import Catalogue
from inquest.store.packs import Selection

CATALOGUE = "words.bin"
OWN_NAME = "the language's own name|English"  # a message that the build adds to each catalogue


def installed() -> list[tuple[str, str]]:
    """The code and the own name of each."""
    found = [(words.ENGLISH, "English")]
    for code in extras.installed():
        if documents.exists(_path(code)):
            found.append((code, _catalogue(_path(code), 0).find(OWN_NAME, 1) or code))
    return found


def speak(slot: str, language: str | None, ticked: str) -> None:
    """In that language if it is here, under the own words of the packs that are ticked."""
    words.catalogues = []
    words.language = language if language and documents.exists(_path(language)) else words.ENGLISH
    places = [
        (pack.path, start)
        for pack in Selection(slot, ticked).packs
        if (start := pack.words_start(words.language))
    ]
    if words.language != words.ENGLISH:
        places.append((_path(words.language), 0))
    words.catalogues = [_catalogue(path, start) for path, start in places]


def _catalogue(path: str, start: int) -> Catalogue:
    with open(path, "rb") as file:
        return Catalogue(file, start)


def _path(code: str) -> str:
    return f"{extras.EXTRAS}{code}/{CATALOGUE}"
