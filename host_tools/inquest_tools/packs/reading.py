"""Reads a pack's file into rows: a table under a header, or else a plain list of one deck."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from inquest_sim.lists.cards import Row, deck_named, read_cards
from inquest_sim.lists.lines import Line
from inquest_sim.lists.remarks import Problem, Remark, nearest
from inquest_tools.games import registry
from inquest_tools.packs.pack import DECKS
from inquest_tools.packs.table import is_header, names_a_deck, table_rows
from inquest_tools.text.rows import SEPARATORS, Lines, csv_lines, declared_separator, list_lines
from inquest_tools.text.terminal import listed
from inquest_tools.text.textfile import decode, read_bytes, tidy

Read = Iterator[Row | Remark]

_NO_HEADER = (
    "no cards found: a pack needs a header row with a column 'deck' and a column 'text', and a "
    "card in each row below it; `inquest pack new` writes one to start from. A plain list of one "
    f"card a line needs a file name that begins with its deck, as in {DECKS[0]}-office.txt; the "
    f"decks are {listed(list(DECKS))}"
)


def read_rows(path: Path) -> Read:
    """Each card's row, among all that there is to say of the file's layout."""
    raw = read_bytes(path, "pack")
    deck = next((deck for deck in DECKS if tidy(path.stem).casefold().startswith(deck)), None)
    if raw.startswith(b"PK\x03\x04"):
        return _workbook_rows(raw, path, deck)
    text = decode(raw, path)
    if separator := _header_separator(text):
        return table_rows(_table_lines(text, separator), separator)
    if deck:
        return read_cards(list_lines(path, text, "row"), deck, registry.DECKS)
    return iter([Problem(_NO_HEADER)])


def _workbook_rows(raw: bytes, path: Path, deck: str | None) -> Read:
    from inquest_tools.packs.workbook import workbook_sheets  # openpyxl takes 0.2 s to import

    sheets, notes = workbook_sheets(raw, path)
    yield from notes
    lists: dict[str, str] = {}  # the deck of each sheet that is a plain list
    if not any(is_header(line.cells) for line in chain(*sheets.values())):
        lists = {title: named for title in sheets if (named := deck_named(title, DECKS))}
        if deck and sheets and deck not in lists.values():
            lists.setdefault(next(iter(sheets)), deck)
        if not lists:
            yield Problem(_NO_HEADER)
            return
    for title, sheet in sheets.items():
        if title in lists:
            yield from read_cards(sheet, lists[title], registry.DECKS)
        else:
            yield from table_rows(sheet)


def _header_separator(text: str) -> str | None:
    """What parts the cells of the first header."""
    separators = declared_separator(text) + SEPARATORS
    lines = (line for line in text.casefold().split("\n") if "deck" in line and "text" in line)
    found = (each for line in lines for each in separators if is_header(_rough_cells(line, each)))
    return next(found, None)


def _table_lines(text: str, separator: str) -> Lines:
    """In a title above the table, quotes need not balance."""

    def in_table(line: str) -> bool:
        cells = _rough_cells(line, separator)
        return separator in line and (is_header(cells) or names_a_deck(cells))

    def is_misspelt_card(line: str) -> bool:
        cells = line.casefold().split(separator)
        return '"' not in line and len(cells) > 1 and any(nearest(cell, DECKS) for cell in cells)

    lines = text.split("\n")
    first = next(at for at, line in enumerate(lines) if in_table(line) or is_misspelt_card(line))
    for at in range(bool(declared_separator(text)), first):
        yield Line(f"row {at + 1}", _rough_cells(lines[at], separator))
    table = "\n".join(lines[first:])
    yield from csv_lines(table, separator, first + 1, lambda later: any(map(in_table, later)))


def _rough_cells(line: str, separator: str) -> list[str]:
    return line.replace('"', "").split(separator)
