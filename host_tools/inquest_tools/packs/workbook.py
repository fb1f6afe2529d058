"""Reads the cells of an .xlsx workbook as the text that the spreadsheet showed; writes one too."""

import datetime
import io
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.styles import Font

from inquest_tools.packs.sheet import Line, Spoiled
from inquest_tools.terminal import printable, quoted
from inquest_tools.textfile import FileProblem

_LARGEST_UNPACKED = 10_000_000  # 5,000 full rows unpack to about a third of this
_MOST_CELLS = 1_200_000  # blank ones too: one far-off cell stands for all those before it
_SAVE_AGAIN = "save it again as .xlsx or as 'CSV UTF-8'"
_TOO_LARGE = "the workbook is too large once unpacked; copy the cards alone into a new one"


def workbook_sheets(raw: bytes, path: Path) -> list[list[Line]]:
    """The filled rows of each visible sheet."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(_unpacked(raw, path), read_only=True, data_only=True)
            return _visible_sheets(book, path)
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
            target.writestr(part.filename, xml)
    return unpacked


def _visible_sheets(book: Any, path: Path) -> list[list[Line]]:
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    sheets: list[list[Line]] = []
    cells_left = _MOST_CELLS
    for sheet in visible:
        sheet.reset_dimensions()  # some programs state them wrongly, which would drop cards
        where = f"sheet {quoted(sheet.title)}, " if len(visible) > 1 else ""
        sheets.append([])
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells_left -= len(row) or 1
            if cells_left < 0:
                raise FileProblem(path, _TOO_LARGE)
            if row and any(cell.value is not None for cell in row):
                sheets[-1].append(Line(f"{where}row {number}", [_shown(cell) for cell in row]))
    return sheets


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Spoiled(f"the formula error {printable(value)}")
    if isinstance(value, str):
        return value.replace("_x000D_", "\n")  # how Excel stores a carriage return
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _shown_number(value, cell.number_format)
    if isinstance(value, datetime.time):
        return _shown_time(value, cell.number_format)
    # Nothing tells whether 2 January was typed as 1-2, 2/1 or Jan 2.
    return Spoiled(f"a date or a duration ({str(value).removesuffix(' 00:00:00')})")


def _shown_number(value: float, style: str) -> str:
    if style in ("General", "@"):
        return f"{value:.15g}"
    plain = re.fullmatch(r"(#,##)?(0+)(?:\.(0+))?(%?)", style)
    if not plain:
        return Spoiled(f"a number ({value:.15g}) in the format {quoted(style)}")
    grouped, whole, decimals, percent = plain.groups("")
    digits = f"{value * 100 if percent else value:{',' if grouped else ''}.{len(decimals)}f}"
    return digits.zfill(len(whole) + len(decimals) + bool(decimals)) + percent


def _shown_time(value: datetime.time, style: str) -> str:
    twelve_hours = "AM/PM" in style.upper()
    hour = (value.hour % 12 or 12) if twelve_hours else value.hour
    text = f"{hour:0{2 if 'hh' in style.lower() else 1}}:{value:%M}"
    if value.second:
        text += f":{value:%S}"
    return f"{text} {'AM' if value.hour < 12 else 'PM'}" if twelve_hours else text
