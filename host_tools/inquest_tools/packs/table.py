"""Reads the rows under a header, and names whatever looks like a card and is not read."""

import re
from collections.abc import Iterable, Iterator, Sequence

from inquest_sim.lists.cards import PICTURE, Row, deck_named
from inquest_sim.lists.lines import Line, tidy
from inquest_sim.lists.outline import column_name
from inquest_sim.lists.remarks import Note, Problem, Remark, nearest
from inquest_tools.games import registry
from inquest_tools.packs.pack import COLUMNS, DECKS, TILE_DECKS
from inquest_tools.text.terminal import listed, quoted

_LONGEST_CARD = 40  # characters; anything longer is a note
_OTHER_WORDS = {"card": "text", "cards": "text", "image": PICTURE, "icon": PICTURE}
_BELOW_THE_HEADER = "a card goes below the header, under 'deck' and 'text'"
_NO_HEADER = "this sheet has no header with both a column 'deck' and a column 'text'"


def is_header(cells: Sequence[str]) -> bool:
    return {"deck", "text"} <= {column_name(tidy(cell)) for cell in cells if cell}


def names_a_deck(cells: Sequence[str]) -> bool:
    return any(tidy(cell).casefold() in DECKS for cell in cells)


def table_rows(lines: Iterable[Line | Problem], separator: str = "") -> Iterator[Row | Remark]:
    """Skips titles, blank rows and `#` comments. A later header starts a new table."""
    table: _Table | None = None
    above: list[Line] = []
    for line in lines:
        if isinstance(line, Problem):
            yield line
        elif not line.cells or line.is_rule:
            continue
        # A tile may well have the spaces "Deck" and "Text".
        elif not (table and table.row(line).deck in DECKS) and is_header(line.cells):
            table = _Table(line, separator)
            yield from table.remarks
            # Sorting a whole sheet by deck puts `cause` and `clue` above the header's `deck`.
            titles = []
            for early in above:
                row = table.row(early)
                if row.deck in DECKS and "text" in row.cells:
                    yield from table.read(early)
                else:
                    titles.append(early)
            yield from (not_read(each, _BELOW_THE_HEADER) for each in cards_among(titles, True))
            above = []
        elif table:
            yield from table.read(line)
        else:
            above.append(line)
    yield from (not_read(line, _NO_HEADER) for line in cards_among(above))


def cards_among(lines: list[Line], titled: bool = False) -> list[Line]:
    """The lines that look like cards. One alone may be a title, or all of a sheet of notes."""
    short = [line for line in lines if any(map(_looks_like_a_card, line.cells))]
    if len(short) == 1 and (titled or "note" in short[0].place.casefold()):
        cells = short[0].filled
        return short if cells[1:] and any(nearest(cell.lower(), DECKS) for cell in cells) else []
    return short


def not_read(line: Line, why: str) -> Note:
    cited = [quoted(cell) for cell in line.filled[:3]]
    return Note(f"{listed(cited)} {'are' if cited[1:] else 'is'} not read: {why}", line.place)


class _Table:
    def __init__(self, header: Line, separator: str) -> None:
        self._headings, self._separator = header.cells, separator
        self._columns: dict[str, int] = {}
        self.remarks: list[Remark] = []
        for index, heading in enumerate(header.cells):
            name = column_name(heading)
            if name in self._columns:
                twice = f"two columns are headed '{name}'; rename or delete one"
                self.remarks.append(Problem(twice, header.place))
            elif name in (*COLUMNS, PICTURE) or re.fullmatch(r"space\d{1,2}", name):
                self._columns[name] = index
            elif advice := _heading_advice(name):
                doubt = f"the column {quoted(heading)} is not read; {advice}"
                self.remarks.append(Note(doubt, header.place))

    def row(self, line: Line) -> Row:
        cells = {name: "".join(line.cells[at : at + 1]) for name, at in self._columns.items()}
        return Row(line.place, cells)

    def read(self, line: Line) -> Iterator[Row | Remark]:
        # A first cell of `#1` numbers a card, or is one, if another cell names a deck.
        if line.cells[0].startswith("#") and not names_a_deck(line.cells):
            if self._columns["text"] == 0 and _looks_like_a_card(line.cells[0]):
                yield Note("taken for a comment; if it is a card, fill in its deck", line.place)
        elif self._separator and len(line.cells) > len(self._headings):
            advice = f"put quotes round text that holds {self._separator!r}, or head the column"
            yield Problem(f"more cells than the header has columns; {advice}", line.place)
        elif (row := self.row(line)).cells:
            yield row
            yield from _unused_cells(row)
            yield from _strays(line, self._unheaded(line))
        else:  # Columns of the user's own are welcome, unless they are all that a row has.
            yield from _strays(line, line.cells)

    def _unheaded(self, line: Line) -> list[str]:
        return [cell for at, cell in enumerate(line.cells) if not any(self._headings[at : at + 1])]


def _strays(line: Line, cells: list[str]) -> Iterator[Note]:
    if cards := [*filter(_looks_like_a_card, cells)]:
        yield not_read(Line(line.place, cards), _BELOW_THE_HEADER)


def _unused_cells(row: Row) -> Iterator[Remark]:
    """A space too many is most likely the half of a card that held a comma."""
    if row.deck not in DECKS:
        return
    used = ("deck", "text", PICTURE, *registry.DECKS[row.deck].columns)
    unused = {column: text for column, text in row.cells.items() if column not in used}
    for column in unused:
        if column.startswith("space"):
            holds = "only six spaces" if row.deck in TILE_DECKS else "no spaces"
            advice = "clear it, or put quotes round text that holds a comma"
            cause = f"{row.deck} cards have {holds}, but {column} is {quoted(unused[column])}"
            yield Problem(f"{cause}; {advice}", row.place)
    if unused:
        yield not_read(
            Line(row.place, [*unused.values()]), "cards of this deck have no such column"
        )


def _heading_advice(name: str) -> str | None:
    """For a column that is not read, if it seems meant to be."""
    if deck_named(name, DECKS):
        return "give each card a row of its own, with its deck"
    if re.fullmatch(r"(spot|option)\d", name):
        return f"did you mean 'space{name[-1]}'?"
    near = _OTHER_WORDS.get(name) or nearest(name, (*COLUMNS, PICTURE))
    return near and f"did you mean '{near}'?"


def _looks_like_a_card(cell: str) -> bool:
    return len(cell) <= _LONGEST_CARD and any(map(str.isalpha, cell)) and not cell.startswith("# ")
