"""A built-in pack in another language: the English one, row for row, with other texts."""

import csv
import io
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from inquest_tools import resources
from inquest_tools.languages.own_words import read_own_words
from inquest_tools.packs.cards import card_of, deck_of, row_problems
from inquest_tools.packs.pack import Pack
from inquest_tools.packs.sheet import Row
from inquest_tools.text.terminal import quoted
from inquest_tools.text.textfile import read_text, tidy

ORIGINAL = "english"  # the column that says which card a row translates


def translated_path(name: str, language: str) -> Path:
    return resources.PACKS / language / f"{name}.csv"


def translated_pack(english: Pack, name: str, language: str) -> Pack:
    """A card that has no row stays English, so that the decks always line up."""
    path = translated_path(english.stem, language)
    own = {(deck_of(row), row.cells.get(ORIGINAL)): card_of(row) for row in _rows(path)}
    decks = {
        deck: [own.get((deck, card[0]), card) for card in cards]
        for deck, cards in english.decks.items()
    }
    pictures = {
        (deck, own.get((deck, text), [text])[0]): picture
        for (deck, text), picture in english.pictures.items()
    }
    words = english.words | read_own_words(path)  # A missing message shows in English.
    return replace(
        english, name=name, decks=decks, pictures=pictures, words=words, language=language
    )


def translation_problems(english: Pack, language: str) -> Iterator[str]:
    rows = _rows(translated_path(english.stem, language))
    yield from row_problems(rows)
    left = {(deck, card[0]): card for deck, cards in english.decks.items() for card in cards}
    for row in rows:
        original = left.pop((deck_of(row), row.cells.get(ORIGINAL, "")), None)
        if not original:
            named = quoted(row.cells.get(ORIGINAL, ""))
            yield f"{row.place}: the column '{ORIGINAL}' says {named}, but no such card is left"
        elif "effect" in row.cells and row.cells["effect"] != original[1]:
            yield f"{row.place}: the effect must stay '{original[1]}'"
    yield from (f"no row translates {deck} {quoted(text)}" for deck, text in left)


def _rows(path: Path) -> list[Row]:
    table = csv.DictReader(io.StringIO(read_text(path, "pack")))
    return [
        Row(f"row {number}", {name: tidy(text) for name, text in row.items() if name and text})
        for number, row in enumerate(table, 2)
    ]
