"""Splits typed or pasted text into lines of cells, without the marks that nobody can see."""

import json

from inquest_sim.lists.remarks import Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

# Chat apps wrap a name in marks of direction; web pages and joined files leave the others.
_INVISIBLE = (
    "\u00ad\u061c\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\u20e3\ufe0e\ufe0f\ufeff"
)
_SPACES = (
    "\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)
_PLAINLY = dict([(mark, "") for mark in _INVISIBLE] + [(space, " ") for space in _SPACES])
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029")
_MOST_LINES_IN_A_CELL = 4
_CODE_OPENINGS = ("[ ", '["', "[[", "[{", "{ ", '{"', "<!", "<?", "<h", "<t", "<u")


class Line:
    """A line of a text or a row of a sheet. A blank one has no cells."""

    def __init__(self, place: str, cells: "Sequence[str]", typed: str = "") -> None:
        self.place = place  # "row 7"
        self.cells = [tidy(cell) for cell in cells]
        while self.cells and not self.cells[-1]:
            self.cells.pop()
        self.typed = typed  # a line of plain text, whose commas may yet turn out to part cells
        self.after_gap = False

    @property
    def filled(self) -> "list[str]":
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    @property
    def is_rule(self) -> bool:
        """Whether it is only drawn: under a title or a header, or between parts."""
        return len(self.text) > 2 and not self.text.strip("-=_*~:, ")


def tidy(text: str) -> str:
    """The text as its writer saw it, with no stray or invisible spaces."""
    if text and max(text) > "~":
        text = "".join([_PLAINLY.get(each, each) for each in text])
    return " ".join(text.split())


def with_line_feeds(text: str) -> str:
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    return text


def without_fence(text: str) -> str:
    """A text copied from a chat may lie between lines of ```. They become blank lines."""
    return "\n".join(["" if line.startswith("```") else line for line in text.split("\n")])


def straightened(text: str) -> str:
    """Phones and word processors curl an apostrophe, and editors do not."""
    return text.replace("\u2019", "'")


def text_lines(text: str, place: str = "line {number}") -> "Iterator[Line | Problem]":
    """A line keeps its commas. Tabs part its cells, as when it is copied from a spreadsheet."""
    text = without_fence(with_line_feeds(text))
    opening = tidy(text[:200])
    if opening[:2] in _CODE_OPENINGS and not opening.startswith("[ ] "):
        yield from _json_lines(text, place)
        return
    lines, at = text.split("\n"), 0
    while at < len(lines):
        count = _lines_in_cell(lines[at : at + _MOST_LINES_IN_A_CELL])
        typed = " ".join(lines[at : at + count])
        if typed.startswith("|") and typed.rstrip().endswith("|"):  # a row of a table in Markdown
            typed = typed.replace("|", "\t")
        elif not at and typed.startswith("sep="):  # for Excel
            typed = ""
        cells = split_cells(typed.strip(" ").strip(",;"), "\t")
        yield Line(place.format(number=at + 1), cells, "" if "\t" in typed.lstrip() else typed)
        at += count


def split_cells(text: str, separators: str) -> "list[str]":
    """Quotes round a whole cell keep its separators in it. Any other quote is just a letter."""
    if not any(each in text for each in separators + '"'):
        return [text]
    pieces: list[list[str]] = [[]]
    ends = []
    for each in text:
        if each in separators:
            pieces.append([])
            ends.append(each)
        else:
            pieces[-1].append(each)
    parts = ["".join(piece) for piece in pieces]
    cells, at = [], 0
    while at < len(parts):
        cell, last = parts[at], at
        while _opens_a_quote(cell) and last < min(len(ends), at + 20):
            cell, last = cell + ends[last] + parts[last + 1], last + 1
        inside = _unquoted(cell.strip())
        cells.append(parts[at] if inside is None else inside)
        at = 1 + (at if inside is None else last)
    return cells


def _opens_a_quote(text: str) -> bool:
    return text.lstrip().startswith('"') and text.count('"') % 2 == 1


def _unquoted(cell: str) -> "str | None":
    inside = cell[1:-1]
    is_quoted = cell == '"' + inside + '"' and '"' not in inside.replace('""', "")
    return inside.replace('""', '"') if is_quoted else None


def _lines_in_cell(lines: "list[str]") -> int:
    """A spreadsheet puts quotes round a cell that has a line break in it."""
    if _opens_a_quote(lines[0]):
        for count in range(2, len(lines) + 1):
            if _unquoted(" ".join(lines[:count]).split("\t")[0].strip()) is not None:
                return count
    return 1


def _json_lines(text: str, place: str) -> "Iterator[Line | Problem]":
    try:
        entries = json.loads(text)
    except (ValueError, RuntimeError):  # The second is for nesting without end.
        entries = None
    rows = [[each] if isinstance(each, str) else each for each in entries or ()]
    if isinstance(entries, list) and all(map(_is_texts, rows)):
        for number, row in enumerate(rows, 1):
            yield Line(place.format(number=number), row)
    else:
        yield Problem("this is program code or a web page; write a plain list, one to a line")


def _is_texts(row: object) -> bool:
    return isinstance(row, list) and all(isinstance(cell, str) for cell in row)
