"""What a CSV file and a workbook both come down to: numbered rows of cells under a header."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from inquest_tools.packs import unread
from inquest_tools.packs.pack import COLUMNS, DECKS, PICTURE
from inquest_tools.text.textfile import tidy

Warn = Callable[[str], None]


class Spoiled(str):
    """Stands for a cell whose text a spreadsheet has lost, and says what it holds now."""


class Line(NamedTuple):
    """A row that is not empty, as it stands in the file."""

    place: str  # "row 7"
    cells: Sequence[str]
    problem: str = ""  # why the row could not be split into cells


@dataclass(frozen=True)
class Row:
    """A row's cells by column; the cells of columns that a pack does not use are left out."""

    place: str
    cells: dict[str, str]
    problem: str = ""


def column_name(heading: str) -> str:
    """`space1` for `Space 1`."""
    return re.sub(r"[ _-]", "", tidy(heading)).casefold()


def is_header(cells: Sequence[str]) -> bool:
    return {"deck", "text"} <= {column_name(cell) for cell in cells if cell}


def names_a_deck(cells: Sequence[str]) -> bool:
    return any(tidy(cell).casefold() in DECKS for cell in cells)


def card_rows(lines: Iterator[Line], warn: Warn = lambda warning: None) -> Iterator[Row]:
    """Skips titles, blank rows and `#` comments. A later header starts a new table."""
    columns: dict[str, int] = {}
    header: Sequence[str] = ()
    above_header: list[Line] = []
    strays: list[tuple[str, Sequence[str]]] = []
    for line in lines:
        if line.problem:
            yield Row(line.place, {}, line.problem)
        elif _starts_table(line.cells, columns):
            columns, header = {}, line.cells
            yield from _read_header(line, columns, warn)
            # Sorting a whole sheet by deck puts `cause` and `clue` above the header's `deck`.
            others = []
            for early in above_header:
                if _is_card(row := _row(early, columns)):
                    yield row
                else:
                    others.append(early)
            strays += cards_among(others, titled=True)
            above_header.clear()
        elif not columns:
            above_header.append(line)
        elif not _is_comment(line.cells):
            if (row := _row(line, columns)).cells:
                yield row
            if cells := _stray_cells(line, row, header):
                strays.append((line.place, cells))
        elif columns["text"] == 0 and unread.looks_like_a_card(line.cells[0]):
            warn(f"{line.place}: taken for a comment; if it is a card, fill in its deck")
    warn_unread(strays, "a card goes below the header, under 'deck' and 'text'", warn)
    why = "this sheet has no header with both a column 'deck' and a column 'text'"
    warn_unread(cards_among(above_header), why, warn)


def cards_among(lines: list[Line], titled: bool = False) -> list[tuple[str, Sequence[str]]]:
    """The lines that look like cards. One alone may be a title, or all of a sheet of notes."""
    short = [line for line in lines if any(map(unread.looks_like_a_card, line.cells))]
    alone = len(short) == 1 and not _holds_a_card(short[0].cells)
    if alone and (titled or "note" in short[0].place.casefold()):
        return []
    return [(line.place, line.cells) for line in short]


def warn_unread(rows: list[tuple[str, Sequence[str]]], why: str, warn: Warn) -> None:
    for warning in unread.not_read(rows, why):
        warn(warning)


def _read_header(line: Line, columns: dict[str, int], warn: Warn) -> Iterator[Row]:
    """Fills `columns`, and yields what is wrong."""
    for index, heading in enumerate(line.cells):
        name = column_name(heading)
        if name in columns:
            yield Row(line.place, {}, f"two columns are headed '{name}'; rename or delete one")
        elif name in (*COLUMNS, PICTURE) or re.fullmatch(r"space\d{1,2}", name):
            columns[name] = index
        elif name and (doubt := unread.heading_doubt(heading, name)):
            warn(f"{line.place}: {doubt}")


def _is_card(row: Row) -> bool:
    return "text" in row.cells and row.cells.get("deck", "").casefold() in DECKS


def _holds_a_card(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip()]
    return len(filled) > 1 and any(map(unread.resembles_a_deck, filled))


def _stray_cells(line: Line, row: Row, header: Sequence[str]) -> Sequence[str]:
    """Columns of the user's own are welcome, unless they are all that a row has."""
    if not row.cells and any(map(unread.looks_like_a_card, line.cells)):
        return line.cells
    return [
        cell
        for index, cell in enumerate(line.cells)
        if cell and not _text(header, index) and unread.looks_like_a_card(cell)
    ]


def _row(line: Line, columns: dict[str, int]) -> Row:
    cells = {name: _text(line.cells, index) for name, index in columns.items()}
    return Row(line.place, {name: text for name, text in cells.items() if text})


def _starts_table(cells: Sequence[str], columns: dict[str, int]) -> bool:
    if columns and _text(cells, columns["deck"]).casefold() in DECKS:
        return False  # a tile may well have the spaces "Deck" and "Text"
    return is_header(cells)


def _is_comment(cells: Sequence[str]) -> bool:
    """A first cell of `#1` numbers a card, or is one, if another cell names a deck."""
    return cells[0].lstrip().startswith("#") and not names_a_deck(cells)


def _text(cells: Sequence[str], index: int) -> str:
    cell = cells[index] if index < len(cells) else ""
    return cell if isinstance(cell, Spoiled) or not cell else tidy(cell)
