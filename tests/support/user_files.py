"""Writes files as users save them, and runs the command on them."""

import io
import itertools
from typing import NamedTuple

import openpyxl
import pytest

from inquest_tools import cli
from inquest_tools.errors import UserError

HEADER = "deck,text,space1,space2,space3,space4,space5,space6"
CAUSE = "cause,Death came from,Weight,Edge,Poison,Air,Heat,Speed"


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


def inquest(capsys, *words):
    code = cli.main([str(word) for word in words])
    return Outcome(code, *capsys.readouterr())


def saved(folder, content, name="mine.csv"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return str(path)


def refusal(read, path):
    with pytest.raises(UserError) as refused:
        read(path)
    return str(refused.value)


def cards(deck, count):
    return [f"{deck},Card {number}" for number in range(count)]


def tiles(deck, count):
    return [f"{deck},Tile {number},A,B,C,D,E,F" for number in range(count)]


def pack_text(*rows, header=HEADER):
    return "\n".join([header, *rows]) + "\n"


def workbook(*sheets, formats=None, titles=()):
    """The bytes of an .xlsx; `formats` gives number formats by cell name, on the last sheet."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows, title in itertools.zip_longest(sheets, titles):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cell, style in (formats or {}).items():
        sheet[cell].number_format = style
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
