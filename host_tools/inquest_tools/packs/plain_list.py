"""A file of one card a line, with no header: its name says the deck."""

import re
from collections.abc import Iterator
from pathlib import Path

from inquest_tools.games.registry import DECKS
from inquest_tools.packs.delimited import split_rows
from inquest_tools.packs.sheet import Line, Warn, names_a_deck
from inquest_tools.packs.unread import resembles_a_deck
from inquest_tools.text.terminal import quoted
from inquest_tools.text.textfile import only_cell, tidy

_BULLET = re.compile(r"\s*(?:[-*•‣◦·\u2013\u2014]|\d{1,4}[.)])\s+")


def deck_named_by(path: Path) -> str | None:
    return next((deck for deck in DECKS if tidy(path.stem).casefold().startswith(deck)), None)


def text_lines(text: str, deck: str, warn: Warn) -> Iterator[Line]:
    """A card that is only its text may hold commas. A tile's spaces are cells after its heading."""
    if DECKS[deck].columns:
        yield from split_rows(text, max(",;\t|", key=text.count))
        return
    for number, line in enumerate(_without_bullets(text.split("\n")), 1):
        place, cell = f"row {number}", only_cell(line)
        cells = re.split("[,;\t]", cell)
        if "\t" in cell or (cells[1:] and names_a_deck(cells)):
            yield Line(place, cells)
        elif cell:
            if re.search(r"[,;][^\s\d]|[,;] .*[,;] ", cell) and not _is_comment(cell):
                warn(f"{place}: {quoted(cell)} is read as one card; write one card a line")
            yield Line(place, [cell])


def under_header(lines: Iterator[Line], deck: str, warn: Warn) -> Iterator[Line]:
    """The list as the table that it stands for."""
    columns = ("text", *DECKS[deck].columns)
    yield Line("", ["deck", *columns])
    for count, line in enumerate(lines):
        if line.problem:
            yield line
        elif "".join(line.cells[len(columns) :]).strip() and not _is_comment(line.cells[0]):
            advice = "write one card a line, or put a header with 'deck' and 'text' above"
            yield Line(line.place, [], f"more cells than a {deck} card has; {advice}")
        elif count == 0 and _heads_this_list(line.cells[0], deck):
            warn(f"{line.place}: {quoted(line.cells[0])} is taken for a heading, and not a card")
        elif _heads_a_deck(line.cells[0]):
            advice = f"this list is all {deck}, so give each deck a file of its own"
            yield Line(line.place, [], f"{quoted(line.cells[0])} begins another deck; {advice}")
        elif "".join(line.cells).strip() and not _is_comment(line.cells[0]):
            yield Line(line.place, [deck, *line.cells[: len(columns)]])


def _without_bullets(lines: list[str]) -> list[str]:
    """Only where every card has one, since `1. FC Köln` is a card."""
    cards = [line for line in lines if line.strip() and not _is_comment(line)]
    if not (cards[1:] and all(map(_BULLET.match, cards))):
        return lines
    return [line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in lines]


def _heads_this_list(cell: str, deck: str) -> bool:
    return tidy(cell).casefold().rstrip(":") in (deck, f"{deck}s", "text")


def _heads_a_deck(cell: str) -> bool:
    return tidy(cell).endswith(":") and resembles_a_deck(tidy(cell)[:-1])


def _is_comment(cell: str) -> bool:
    """`#1 fan` is a card."""
    return cell.lstrip().startswith("# ")
