"""Finds a pack by name or path, and reads it whole or refuses it with every problem listed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path

from inquest.words import ENGLISH, phrase
from inquest_tools import resources
from inquest_tools.errors import UserError
from inquest_tools.fonts.legibility import font_problem, left_out_warning, without_symbols
from inquest_tools.languages.own_words import SUFFIX, OwnWords, read_own_words
from inquest_tools.languages.translation import translation
from inquest_tools.packs import plain_list
from inquest_tools.packs.cards import card_of, deck_of, row_problems, row_warnings
from inquest_tools.packs.delimited import csv_lines
from inquest_tools.packs.naming import display_name, file_stem
from inquest_tools.packs.pack import DECKS, MOST_CARDS, PICTURE, Pack
from inquest_tools.packs.sheet import Line, Row, Warn, card_rows, is_header
from inquest_tools.packs.symbols import rows_without_symbols
from inquest_tools.packs.translated import translated_pack, translated_path
from inquest_tools.text import terminal
from inquest_tools.text.terminal import listed, problem_list, quoted
from inquest_tools.text.textfile import FileProblem, decode, read_bytes, tidy

_NAMES = {"standard": phrase("Standard"), "family": phrase("Family")}
BUILT_IN = tuple(_NAMES)
_NO_CARDS = (
    "no cards found: a pack needs a header row with a column 'deck' and a column 'text', and a "
    "card in each row below it; `inquest pack new` writes one to start from. A plain list of one "
    f"card a line needs a file name that begins with its deck, as in {DECKS[0]}-office.txt; the "
    f"decks are {listed(list(DECKS))}"
)
_EMPTY_LIST = "no cards found: write one card a line, or one a row below 'deck' and 'text'"


def built_in_name(name_or_path: str) -> str | None:
    """In any letter case, unless a file is spelt just so."""
    name = name_or_path.casefold()
    meant = name in BUILT_IN and (name == name_or_path or not Path(name_or_path).is_file())
    return name if meant else None


def load_pack(name_or_path: str, language: str = ENGLISH) -> Pack:
    """A built-in pack by its name, in that language if it comes in it, or a user's by its path."""
    if not built_in_name(name_or_path):
        return check_pack(name_or_path)
    path = _find(name_or_path)
    pack = _pack(path, _built_in_rows(path))
    if not translated_path(pack.stem, language).exists():
        return pack
    name, *_ = translation(language).texts.get(pack.name, [pack.name])
    return translated_pack(pack, name, language)


def packs_in(language: str) -> list[Pack]:
    """The built-in packs that come in a language."""
    return [pack for name in BUILT_IN if (pack := load_pack(name, language)).language == language]


def check_pack(name_or_path: str) -> Pack:
    """As `load_pack`, but a built-in pack is checked like any other."""
    path = _find(name_or_path)
    rows = _read_rows(path)
    if problems := list(row_problems(rows)):
        raise UserError(problem_list(path, problems))
    for warning in row_warnings(rows):
        terminal.warn(path, warning)
    if not (rows := rows_without_symbols(rows, partial(terminal.warn, path))):
        raise FileProblem(path, "no cards are left without their symbols; write them in words")
    pack = _pack(path, rows)
    return replace(pack, words=_legible(pack.words, path.with_suffix(SUFFIX)))


def _legible(words: OwnWords, path: Path) -> OwnWords:
    if warning := left_out_warning({quoted(old): own for old, own in words.items()}):
        terminal.warn(path, warning)
    words = {old: shown for old, own in words.items() if (shown := without_symbols(own))}
    for own in words.values():
        if problem := font_problem(own):
            raise FileProblem(path, f"{quoted(own)} {problem}")
    return words


def _find(name_or_path: str) -> Path:
    if name := built_in_name(name_or_path):
        return resources.PACKS / f"{name}.csv"
    if re.fullmatch(r"\w{0,40}", name_or_path) and not Path(name_or_path or "?").exists():
        advice = f"give {listed([*BUILT_IN, 'the path of a .csv, .xlsx or .txt file'], 'or')}"
        raise FileProblem(f"'{name_or_path}'", f"no such pack or file; {advice}")
    return Path(name_or_path)


@cache
def _built_in_rows(path: Path) -> list[Row]:
    """The tests check these, so that each start need not."""
    return _read_rows(path)


def _read_rows(path: Path) -> list[Row]:
    warn = partial(terminal.warn, path)
    tables = (card_rows(sheet, warn) for sheet in _sheets(path, warn))
    rows = list(islice(chain.from_iterable(tables), MOST_CARDS + 1))
    if len(rows) > MOST_CARDS:
        raise FileProblem(path, f"too many cards: a pack holds at most {MOST_CARDS:,}; split it")
    if not rows:
        raise FileProblem(path, _EMPTY_LIST if plain_list.deck_named_by(path) else _NO_CARDS)
    return rows


def _sheets(path: Path, warn: Warn) -> list[Iterator[Line]]:
    raw, deck = read_bytes(path, "pack"), plain_list.deck_named_by(path)
    if raw.startswith(b"PK\x03\x04"):
        from inquest_tools.packs.workbook import workbook_sheets  # openpyxl is slow to import

        sheets = [sheet for sheet in workbook_sheets(raw, path, warn) if sheet]
        if deck and sheets and not any(is_header(line.cells) for line in chain(*sheets)):
            return [plain_list.under_header(iter(sheets[0]), deck, warn), *map(iter, sheets[1:])]
        return list(map(iter, sheets))
    text = decode(raw, path)
    lines = csv_lines(text)
    if first := next(lines, None):
        return [chain([first], lines)]
    if deck:
        return [plain_list.under_header(plain_list.text_lines(text, deck, warn), deck, warn)]
    return []


def _pack(path: Path, rows: list[Row]) -> Pack:
    decks: dict[str, list[list[str]]] = {}
    for row in rows:
        decks.setdefault(deck_of(row), []).append(card_of(row))
    pictures = {
        (deck_of(row), row.cells["text"]): row.cells[PICTURE]
        for row in rows
        if PICTURE in row.cells
    }
    words = read_own_words(path)
    if path.resolve().parent == resources.PACKS and path.stem in BUILT_IN:
        return Pack(_NAMES[path.stem], path.stem, decks, pictures, path, words)
    title = tidy(path.stem)
    if title.casefold() in BUILT_IN:
        title = f"my {title}"
    return Pack(display_name(title), file_stem(title), decks, pictures, path, words)
