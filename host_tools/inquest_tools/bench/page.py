"""Writes the figures into a Markdown page, whose tables say what each one means.

Between the markers, a row that begins with a key in backticks has its next two cells replaced:
by the figure and its limit, or by the figure for each typical game.
"""

import re
from pathlib import Path

from inquest_tools.errors import UserError

BEGIN, END = "<!-- make bench writes the figures from here -->", "<!-- to here -->"

Cells = dict[str, list[float | None]]

_ROW = re.compile(r"^\| `(\w+)` \|[^|\n]*\|[^|\n]*\|", re.MULTILINE)


def parts(path: Path) -> tuple[str, str, str]:
    """What stands before the first marker, from there to the second, and after."""
    try:
        text = path.read_text(encoding="utf-8")
        begin = text.index(BEGIN)
        end = text.index(END, begin)
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
    except ValueError:
        raise UserError(
            f"{path} must be UTF-8, with its tables between {BEGIN} and {END}."
        ) from None
    return text[:begin], text[begin:end], text[end:]


def write(path: Path, cells: Cells) -> None:
    before, tables, after = parts(path)
    if strays := set(_ROW.findall(tables)) ^ set(cells):
        raise UserError(f"{path} needs a row for each figure, and no other: see {min(strays)}.")

    def row(found: re.Match[str]) -> str:
        return f"| `{found[1]}` |" + "".join(_cell(value) for value in cells[found[1]])

    try:
        path.write_text(before + _ROW.sub(row, tables) + after, encoding="utf-8", newline="\n")
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}.") from None


def _cell(value: float | None) -> str:
    return " |" if value is None else f" {value:,} |"
