"""Reads a plain list of cards: one to a line, all of one deck unless a heading names another."""

from inquest_sim.lists.lines import Line, split_cells
from inquest_sim.lists.outline import (
    Outline,
    bare_heading,
    column_name,
    filled_lines,
    heading_note,
    without_markers,
)
from inquest_sim.lists.remarks import Note, Problem, Remark, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

    from inquest_sim.lists.protocols import Deck

PICTURE = "picture"  # a column that any deck may have
_TEXT_HEADINGS = (
    "text", "card", "cards", "cardname", "name", "names", "heading", "title", "item", "items",
    "evidence", "weapon", "column1",
)  # fmt: skip
_ALSO_CALLED = {"evidence": "clue", "weapon": "means", "weapons": "means"}
_SPACE_HEADINGS = ("space", "spot", "option", "answer", "choice")


class Row:
    """A card as it was written: its filled cells by column, `deck` and `text` among them."""

    def __init__(self, place: str, cells: "Mapping[str, str]") -> None:
        self.place = place
        self.cells = {column: text for column, text in cells.items() if text}

    @property
    def deck(self) -> str:
        return self.cells.get("deck", "").lower()


def read_cards(
    lines: "Iterable[Line | Problem]", deck: str, decks: "Mapping[str, Deck]"
) -> "Iterator[Row | Remark]":
    filled, problems = filled_lines(lines)
    yield from problems
    part: list[Line] = []
    after_heading = False
    for line in filled:
        line.after_gap = line.after_gap or after_heading
        meaning = None if line.filled[1:] else _meaning(line, deck, decks)
        after_heading = meaning is not None
        if meaning is None:
            part.append(line)
        elif isinstance(meaning, Remark):
            yield meaning
        else:
            yield from _cards(part, decks[deck], decks)
            deck, part = meaning, []
    yield from _cards(part, decks[deck], decks)


def deck_named(text: str, decks: "Iterable[str]") -> "str | None":
    """`clue` for `Clues` or `clue cards`."""
    name = column_name(text)
    named = [deck for deck in decks if name in (deck, deck + "s", deck + "cards", deck + "tiles")]
    return named[0] if named else None


def _deck_hinted(text: str, deck: str, decks: "Mapping[str, Deck]") -> "str | None":
    """Also by another word, though only among Deception's two: any card is evidence."""
    is_deceptions = deck in _ALSO_CALLED.values()
    return deck_named(text, decks) or (_ALSO_CALLED.get(text.lower()) if is_deceptions else None)


def _meaning(line: Line, deck: str, decks: "Mapping[str, Deck]") -> "str | Remark | None":
    """The deck that the line begins, or what to say of it. None for a card."""
    text, heading = line.text, bare_heading(line.text)
    if heading is None:
        plain = text.strip("=~#[]<>( ").split("(")[0].strip(") ")
        other = _deck_hinted(plain, deck, decks) if line.after_gap else deck_named(plain, decks)
        is_doubtful = other not in (None, deck) and (line.after_gap or text.lower() != other)
        return _doubt_of_deck(line, other) if is_doubtful else None
    if named := deck_named(heading, decks):
        return named
    words = heading.lower().split()
    meant = [_deck_hinted(word, deck, decks) or nearest(word, list(decks)) for word in words]
    if any(meant) and deck not in meant:
        return _doubt_of_deck(line, next(filter(None, meant)))
    if not text.startswith("#"):
        if line.after_gap:
            return heading_note(line)
        return Problem(
            "'{text}' may be a heading; put a blank line above it, or write it as a plain card",
            line.place,
            text=text,
        )
    is_number_sign = bool(words) and (words[0] == "of" or words[0].isdigit())
    if line.after_gap != is_number_sign:
        return None if is_number_sign else heading_note(line)
    return Problem(
        "'{text}' may be a card or a comment; delete the line, or for a card the space after #",
        line.place,
        text=text,
    )


def _doubt_of_deck(line: Line, deck: "str | None") -> Problem:
    return Problem(
        "'{text}' may begin another deck; if it does, write '{deck}:', and if not, reword it",
        line.place,
        text=line.text,
        deck=deck,
    )


def _cards(
    lines: "list[Line]", deck: "Deck", decks: "Mapping[str, Deck]"
) -> "Iterator[Row | Remark]":
    columns = ["text"] + list(deck.columns)
    for line in lines:
        if line.typed and deck.columns:
            line.cells = _parts(line.typed, len(columns))
    in_table = [line for line in lines[1:] if _names_its_deck(line, decks)]
    if in_table := in_table or _of_other_decks(lines, deck.name, decks):
        yield Problem(
            "this row names its deck; list only the cards, or use a file headed 'deck,text'",
            in_table[0].place,
        )
        return
    subjects = (deck.name + "s", "means", "weapons")
    outline = Outline(lines, lambda line: bool(_header(line, deck)), subjects)
    yield from outline.remarks
    named = _header(outline.header, deck) if outline.header else []
    if outline.header and outline.header.filled[1:]:
        for heading in outline.header.filled:
            if (other := deck_named(heading, decks)) not in (None, deck.name):
                yield _second_deck(outline.header, other)
    else:
        named = []
    rows = [_row(line, named, columns, deck.name) for line in outline.entries]
    cards = [row for row in rows if isinstance(row, Row) and "text" in row.cells]
    for row, text in zip(cards, without_markers([row.cells["text"] for row in cards])):
        row.cells["text"] = text
    for line, read in zip(outline.entries, rows):
        yield read
        if line.typed and not deck.columns and len(split_cells(line.typed.strip(",; "), ",;")) > 2:
            yield Note(
                "'{text}' is read as one card; write one card a line", line.place, text=line.text
            )


def _names_its_deck(line: Line, decks: "Mapping[str, Deck]") -> bool:
    cells = split_cells(line.text, ",;")
    return bool(cells[1:]) and cells[0] in decks


def _of_other_decks(lines: "list[Line]", deck: str, decks: "Mapping[str, Deck]") -> "list[Line]":
    """Where, below the first row, a whole column holds the names of decks."""
    rows = [line for line in lines if line.filled[1:]][1:]
    for column in zip(*[line.cells for line in rows]):
        named = [_deck_hinted(cell, deck, decks) for cell in column]
        if rows[1:] and all(named):
            return [line for line, other in zip(rows, named) if other != deck]
    return []


def _parts(typed: str, count: int) -> "list[str]":
    """A tile's heading and spaces, or an event's parts, by whichever separator fits."""
    tries = [Line("", split_cells(typed, separator)).cells for separator in (";；", "|", ",，、")]
    exact = [cells for cells in tries if len(cells) == count]
    cells = exact[0] if exact else max(tries, key=len)
    has_no_heading = len(cells) == count - 1 or (cells is tries[-1] and typed[0] != '"')
    if has_no_heading and count > 3:  # `Weather: Sun, Rain, ...`
        cells[:1] = [part.strip() for part in cells[0].replace("：", ": ").rsplit(": ", 1)]
    return cells


def _header(line: Line, deck: "Deck") -> "list[str]":
    """The column that each cell heads, or nothing if the line is no header."""
    names = [column_name(cell) for cell in line.cells]
    headings = [deck.name, deck.name + "s", deck.name + "cards"] + list(_TEXT_HEADINGS)
    if names[-1] in [word + "6" for word in _SPACE_HEADINGS]:
        headings.append(names[0])
    found = [names.index(heading) for heading in headings if heading in names]
    if not found or (not deck.columns and any(name.isdigit() for name in names)):
        return []
    for at, name in enumerate(names):
        if "space1" in deck.columns and name[-1:].isdigit() and "space1" not in names[at:]:
            names[at] = "space" + name[-1]  # from `Option 1`, or just `1`
    names[found[0]] = "text"
    needed = [column for column in deck.columns if column != "story"]
    return names if all(column in names for column in needed) else []


def _row(line: Line, named: "list[str]", columns: "list[str]", deck: str) -> "Row | Problem":
    cells = line.cells if named else line.cells[line.cells.index(line.filled[0]) :]
    if not named and not columns[1:]:
        cells = line.filled
    if len(cells) > len(named or columns):
        return Problem(
            "'{text}' stands in a column of its own; delete it, or put the whole card in quotes",
            line.place,
            text=cells[-1],
        )
    wanted = [pair for pair in zip(named or columns, cells) if pair[0] in columns + [PICTURE]]
    return Row(line.place, dict(wanted + [("deck", deck)]))


def _second_deck(header: Line, deck: "str | None") -> Problem:
    return Problem(
        "the column '{deck}' is another deck; give each deck a list of its own",
        header.place,
        deck=deck,
    )
