"""Reads the cells of an .xlsx workbook as the text that the spreadsheet showed; writes one too."""

import html
import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

import openpyxl
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.utils import column_index_from_string

from inquest_sim.lists.lines import Line
from inquest_sim.lists.remarks import Note
from inquest_tools.packs.cell_text import shown
from inquest_tools.packs.table import cards_among, names_a_deck, not_read
from inquest_tools.text.terminal import quoted
from inquest_tools.text.textfile import FileProblem

_LARGEST_UNPACKED = 10_000_000  # 5,000 full rows unpack to about a third of this
_MOST_CELLS = 1_200_000  # blank ones too: one far-off cell stands for all those before it
# A row that has only a height or a colour may be the sheet's millionth.
_BLANK_ROW = re.compile(rb'<row r="[^<>]*+(?:(?<=/)>|>(?:<c [^<>]*+(?<=/)>)*+</row>)')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
# A program that writes formulas may leave them to be worked out. One that gave "" has t="str".
_UNWORKED = re.compile(
    rb'<c r="[A-Z]{1,3}(\d{1,7})"(?![^<>]* t="str")[^<>]*+>'
    rb"<f\b[^<>]*+>(?:([^<>]*+)</f>)?+(?:<v ?/>|<v></v>)?+</c>"
)
_WORK_OUT = "a formula has no stored value; open the workbook in a spreadsheet and save it"
_SAVE_AGAIN = "save it again as .xlsx or as 'CSV UTF-8'"
_TOO_LARGE = "the workbook is too large once unpacked; copy the cards alone into a new one"


def workbook_sheets(raw: bytes, path: Path) -> tuple[dict[str, list[Line]], list[Note]]:
    """The rows of each visible sheet that has any, by its title, and notes on all the rest."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            reader = ExcelReader(_unpacked(raw, path), read_only=True, data_only=True)
            reader.read()
            return _sheets(reader, path)
    except FileProblem:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise FileProblem(path, f"damaged, or not an .xlsx workbook; {_SAVE_AGAIN}") from None


def text_workbook(rows: list[list[str]]) -> bytes:
    """A workbook whose columns are formatted as Text, so that a typed `1-2` stays `1-2`."""
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Cards"
    for row in rows:
        sheet.append([text or None for text in row])
    for cells in sheet.columns:
        column = sheet.column_dimensions[cells[0].column_letter]
        column.width = max(len(cell.value or "") for cell in cells) + 4
        for formatted in (column, *cells):
            formatted.number_format = "@"
        cells[0].font = Font(bold=True)
    sheet.freeze_panes = "A2"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _unpacked(raw: bytes, path: Path) -> io.BytesIO:
    """The archive without its compression, so that no part can inflate past its stated size."""
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as source, zipfile.ZipFile(unpacked, "w") as target:
        parts = [part for part in source.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > _LARGEST_UNPACKED:
            raise FileProblem(path, _TOO_LARGE)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("a compression that no workbook uses")
            with source.open(part) as file:
                xml = file.read(part.file_size)
            if b"<!ENTITY" in xml.replace(b"\0", b""):  # the other way to make little into much
                raise zipfile.BadZipFile("XML that no workbook uses")
            target.writestr(part.filename, _BLANK_ROW.sub(b"", xml))
    return unpacked


def _sheets(reader: ExcelReader, path: Path) -> tuple[dict[str, list[Line]], list[Note]]:
    book = reader.wb
    parts = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
    sheets: dict[str, list[Line]] = {}
    notes: list[Note] = []
    cells_left = _MOST_CELLS
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state them wrongly, which would drop cards
        rows = {}
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells_left -= len(row) or 1
            if cells_left < 0:
                raise FileProblem(path, _TOO_LARGE)
            if row and any(cell.value is not None for cell in row):
                rows[number] = [shown(cell) for cell in row]
        xml = reader.archive.read(parts[sheet.title])
        _fill_merged_decks(rows, xml)
        where = f"sheet {quoted(sheet.title)}, " if book.worksheets[1:] else ""
        lines = list(_lines(rows, where))
        if sheet.sheet_state == "visible":
            sheets |= {sheet.title: lines} if lines else {}
            notes += (not_read(line, _WORK_OUT) for line in _unworked_formulas(xml, where))
        else:
            notes += (not_read(line, "the sheet is hidden") for line in cards_among(lines))
    return sheets, notes


def _lines(rows: dict[int, list[str]], where: str) -> Iterator[Line]:
    """One blank line stands for each gap."""
    for number, cells in rows.items():
        if number - 1 not in rows:
            yield Line("", [])
        yield Line(f"{where}row {number}", cells)


def _unworked_formulas(xml: bytes, where: str) -> list[Line]:
    """By row. To openpyxl they are empty cells."""
    rows: dict[int, list[str]] = {}
    for number, formula in _UNWORKED.findall(xml):
        rows.setdefault(int(number), []).append("=" + html.unescape(formula.decode()))
    return [Line(f"{where}row {number}", formulas) for number, formulas in rows.items()]


def _fill_merged_decks(rows: dict[int, list[str]], xml: bytes) -> None:
    """A deck's name that is merged down a column stands in each of its rows."""
    numbers = list(rows)
    for letters, top, bottom in _MERGED.findall(xml):
        column = column_index_from_string(letters.decode()) - 1
        deck = rows.get(int(top), [])[column : column + 1]
        if not names_a_deck(deck):
            continue
        for at in range(bisect_right(numbers, int(top)), bisect_right(numbers, int(bottom))):
            cells = rows[numbers[at]]
            if any(cells[column : column + 1]):
                break
            cells += [""] * (column - len(cells))
            cells[column : column + 1] = deck
