"""Splits a file into lines of cells: a .csv with the csv module, and plain text line by line."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from inquest_sim.lists.lines import Line, text_lines
from inquest_sim.lists.remarks import Problem
from inquest_tools.text.textfile import composed

Lines = Iterator[Line | Problem]

SEPARATORS = ",;\t|"
_QUOTE_ADVICE = 'put quotes round the whole cell and double those inside it: "6"" nail"'
_MOST_BREAKS_IN_A_CARD = 2


def list_lines(path: Path, text: str, place: str) -> Lines:
    """The lines of a list that needs no header. `place` is what to call one: "row" or "line"."""
    if path.suffix.casefold() in (".csv", ".tsv"):
        declared = declared_separator(text)
        body = text.partition("\n")[2] if declared else text
        yield from csv_lines(body, declared or _usual_separator(body), 1 + bool(declared))
        return
    for line in text_lines(text, place + " {number}"):
        if isinstance(line, Line):
            line.cells, line.typed = [*map(composed, line.cells)], composed(line.typed)
        yield line


def declared_separator(text: str) -> str:
    """From a first line such as `sep=;`, which tells Excel."""
    declared = re.match(r' *"?sep=([^\w"\n])', text, re.IGNORECASE)
    return declared[1] if declared else ""


def csv_lines(
    text: str,
    separator: str,
    row: int = 1,
    are_rows: Callable[[list[str]], bool] = lambda later: len(later) > _MOST_BREAKS_IN_A_CARD,
) -> Lines:
    """Two stray quotes balance each other, and make one cell of all the rows between them.

    So `are_rows` is asked about the lines that follow a line break inside a cell.
    """
    source = io.StringIO(_without_spaces_round_quotes(text, separator))
    reader = csv.reader(source, delimiter=separator, strict=True)
    while True:
        place, first_line = f"row {row}", reader.line_num
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            yield Problem(_explain(error), place)
            row += reader.line_num - first_line
            continue
        if any("\n" in cell and are_rows(cell.split("\n")[1:]) for cell in cells):
            yield Problem(f"a quote opens here and closes rows later; {_QUOTE_ADVICE}", place)
            row += reader.line_num - first_line
        else:
            yield Line(place, [*map(composed, cells)])
            row += 1


def _usual_separator(text: str) -> str:
    """The one that most lines have. A sheet of one column has none, and is read as with commas."""
    lines = [line for line in re.sub('"[^"]*"', "_", text).split("\n") if line.strip()]
    usual = [each for each in SEPARATORS if 2 * sum(each in line for line in lines) > len(lines)]
    return max(usual or ",", key=lambda each: sum(line.count(each) for line in lines))


def _without_spaces_round_quotes(text: str, separator: str) -> str:
    """People type `a, "b, c" , d`, which the csv module would misread or refuse."""
    edge = re.escape(separator) + r"\n"
    space = rf"[^\S{edge}]*+"
    return re.sub(rf'(?<![^{edge}]){space}("(?:[^"]++|"")*+"){space}(?![^{edge}])', r"\1", text)


def _explain(error: csv.Error) -> str:
    if "end of data" in str(error):
        return "a quote opens here and never closes; close it, or see if the file was cut off"
    if "field limit" in str(error):
        return "a cell runs on for pages; shorten it, or close the quote that opens it"
    return f"a quote is unbalanced or out of place; {_QUOTE_ADVICE}"
