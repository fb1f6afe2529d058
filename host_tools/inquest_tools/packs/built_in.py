"""The built-in packs. In another language, each is the English one row for row, in other words.

The tests check their files, so that each start need not.
"""

import csv
import functools
import io
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from inquest.words import ENGLISH, phrase
from inquest_sim.lists.cards import Row
from inquest_sim.lists.checks import card_of
from inquest_sim.lists.remarks import Problem
from inquest_tools import resources
from inquest_tools.games.registry import DECKS
from inquest_tools.languages.codes import own_name
from inquest_tools.languages.own_words import read_own_words
from inquest_tools.languages.translation import translation
from inquest_tools.packs.checking import check, pictures_of
from inquest_tools.packs.pack import Decks, Pack
from inquest_tools.text.terminal import quoted
from inquest_tools.text.textfile import read_text, tidy

_NAMES = {"standard": phrase("Standard"), "family": phrase("Family")}
BUILT_IN = tuple(_NAMES)
ORIGINAL = "english"  # the column that says which card a row translates


def built_in_pack(name: str, language: str = ENGLISH) -> Pack:
    """In English, if it does not come in that language."""
    path = translated_path(name, language)
    return _translated(path, language) if path.exists() else _english(resources.PACKS / path.name)


def packs_in(language: str) -> list[Pack]:
    """The built-in packs that come in a language."""
    packs = (built_in_pack(name, language) for name in BUILT_IN)
    return [pack for pack in packs if pack.language == language]


def language_writing(language: str) -> str:
    """Every character that a translation and its packs may show."""
    if language == ENGLISH:
        return ""
    messages = [form for forms in translation(language).texts.values() for form in forms]
    return "".join([own_name(language), *messages, *(pack.writing for pack in packs_in(language))])


def translated_path(name: str, language: str) -> Path:
    return resources.PACKS / language / f"{name}.csv"


def translation_problems(english: Pack, language: str) -> Iterator[Problem]:
    """Unlike in a user's pack, a repeat is one, since it would leave the deck a card short."""
    rows = _rows(translated_path(english.stem, language))
    yield from (Problem(each.message, each.place, **each.blanks) for each in check(rows).remarks)
    left = {(deck, card[0]): card for deck, cards in english.decks.items() for card in cards}
    for row in rows:
        named = row.cells.get(ORIGINAL, "")
        if not (original := left.pop((row.deck, named), None)):
            cause = f"the column '{ORIGINAL}' says {quoted(named)}, but no such card is left"
            yield Problem(cause, row.place)
        elif "effect" in row.cells and row.cells["effect"] != original[1]:
            yield Problem(f"the effect must stay '{original[1]}'", row.place)
    yield from (Problem(f"no row translates {deck} {quoted(text)}") for deck, text in left)


@functools.cache
def _english(path: Path) -> Pack:
    rows = _rows(path)
    decks: Decks = {}
    for row in rows:
        decks.setdefault(row.deck, []).append(card_of(row, DECKS[row.deck]))
    words = read_own_words(path)
    return Pack(_NAMES[path.stem], path.stem, decks, pictures_of(rows), path, words, built_in=True)


@functools.cache
def _translated(path: Path, language: str) -> Pack:
    """A card that has no row stays English, so that the decks always line up."""
    english = built_in_pack(path.stem)
    rows = (row for row in _rows(path) if row.deck in DECKS)
    own = {(row.deck, row.cells.get(ORIGINAL)): card_of(row, DECKS[row.deck]) for row in rows}
    decks = {
        deck: [own.get((deck, card[0]), card) for card in cards]
        for deck, cards in english.decks.items()
    }
    pictures = {
        (deck, own.get((deck, text), [text])[0]): picture
        for (deck, text), picture in english.pictures.items()
    }
    name, *_ = translation(language).texts.get(english.name, [english.name])
    words = english.words | read_own_words(path)  # A missing message shows in English.
    return replace(
        english, name=name, decks=decks, pictures=pictures, words=words, language=language
    )


def _rows(path: Path) -> list[Row]:
    table = csv.DictReader(io.StringIO(read_text(path, "pack")))
    return [
        Row(f"row {number}", {name: tidy(text) for name, text in row.items() if name and text})
        for number, row in enumerate(table, 2)
    ]
