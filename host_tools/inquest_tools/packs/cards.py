"""Makes cards of a pack's rows, and says what is wrong with each row that is not one."""

import difflib
from collections.abc import Iterator

from inquest_tools.card_pictures import named, picture_problem
from inquest_tools.fonts.legibility import (
    letter_problem,
    script_problem,
    width_problem,
    without_symbols,
)
from inquest_tools.games import registry
from inquest_tools.packs.pack import DECKS, EFFECTS, LONGEST_STORY, PICTURE, SPACES, TILE_DECKS
from inquest_tools.packs.sheet import Row, Spoiled
from inquest_tools.packs.unread import MOST_NAMED, not_read
from inquest_tools.text.terminal import listed, quoted


def deck_of(row: Row) -> str:
    return row.cells.get("deck", "").casefold()


def card_of(row: Row) -> list[str]:
    cells = row.cells | {"effect": row.cells.get("effect", "").casefold()}
    return [cells.get(column, "") for column in _columns(deck_of(row))]


def texts_of(row: Row) -> dict[str, str]:
    """The cells that the device would show, by column."""
    return {column: text for column, text in row.cells.items() if column in _columns(deck_of(row))}


def row_problems(rows: list[Row]) -> Iterator[str]:
    if problem := script_problem({row.place: " ".join(texts_of(row).values()) for row in rows}):
        yield problem
    yield from (f"{place}: {problem}" for place, problem in problems_by_place(rows))


def problems_by_place(rows: list[Row]) -> Iterator[tuple[str, str]]:
    first_places: dict[tuple[object, ...], str] = {}
    for row in rows:
        for problem in [row.problem] if row.problem else _card_problems(row):
            yield row.place, problem
        if deck_of(row) in DECKS and "text" in row.cells:
            # Tiles may share a heading, as locations do, so long as their spaces differ.
            text, *rest = (part.casefold() for part in card_of(row))
            spaces = frozenset(rest if deck_of(row) in TILE_DECKS else ())
            first = first_places.setdefault((deck_of(row), text, spaces), row.place)
            if first != row.place:
                card = f"{deck_of(row)} {quoted(row.cells['text'])}"
                yield row.place, f"{card} is a duplicate of {first}; change or delete one"


def row_warnings(rows: list[Row]) -> Iterator[str]:
    """Pictures that are not known, and cells that a card of their row's deck has no use for."""
    unknown = [row for row in rows if PICTURE in row.cells and not named(row.cells[PICTURE])]
    for row in unknown[:MOST_NAMED]:
        yield f"{row.place}: {picture_problem(row.cells[PICTURE])}"
    if more := unknown[MOST_NAMED:]:
        yield f"{more[0].place}: nor is this picture known, nor {len(more) - 1} more below it"
    unused = [
        (row.place, cells)
        for row in rows
        if (cells := [text for column, text in row.cells.items() if _is_unused(row, column)])
    ]
    yield from not_read(unused, "cards of this deck have no such column")


def _is_unused(row: Row, column: str) -> bool:
    return column not in ("deck", PICTURE, *_columns(deck_of(row)))


def _columns(deck: str) -> tuple[str, ...]:
    return ("text", *registry.DECKS[deck].columns) if deck in DECKS else ("text",)


def _card_problems(row: Row) -> Iterator[str]:
    deck = deck_of(row)
    if not deck:
        yield f"the deck is missing; fill in {listed(list(DECKS), 'or')}"
    elif deck not in DECKS:
        yield _unknown("deck", row.cells["deck"], DECKS)
    if "text" not in row.cells and deck in DECKS:
        yield f"the text of this {deck} card is missing; fill it in, or delete the row"
    for column, text in texts_of(row).items():
        yield from _cell_problems(column, text)
    if deck in DECKS:
        yield from _shape_problems(deck, row.cells)


def _shape_problems(deck: str, cells: dict[str, str]) -> Iterator[str]:
    for column, text in cells.items():
        if column.startswith("space") and column not in _columns(deck):
            holds = "only six spaces" if deck in TILE_DECKS else "no spaces"
            advice = "clear it, or put quotes round text that holds a comma"
            yield f"{deck} cards have {holds}, but {column} is {quoted(text)}; {advice}"
    if deck in TILE_DECKS:
        if missing := [space for space in SPACES if space not in cells]:
            verb = "is" if len(missing) == 1 else "are"
            yield f"{listed(missing)} {verb} missing; a {deck} card needs all six spaces"
        first_columns: dict[str, str] = {}
        for space in filter(cells.__contains__, SPACES):
            first = first_columns.setdefault(cells[space].casefold(), space)
            if first != space:
                yield f"{space} {quoted(cells[space])} is a duplicate of {first}; change one"
    if "effect" in _columns(deck) and "effect" not in cells:
        yield f"the effect is missing; in a column 'effect', put {listed(list(EFFECTS), 'or')}"


def _cell_problems(column: str, text: str) -> Iterator[str]:
    if isinstance(text, Spoiled):
        yield f"the spreadsheet made {column} {text}; format the cell as Text and type it again"
    elif column == "effect":
        if text.casefold() not in EFFECTS:
            yield _unknown("effect", text, EFFECTS)
    else:
        length_problem = _story_problem if column == "story" else width_problem
        for problem in filter(None, (letter_problem(text), length_problem(without_symbols(text)))):
            yield f"{column} {quoted(text)} {problem}"


def _story_problem(text: str) -> str | None:
    if len(text) > LONGEST_STORY:
        return f"is too long: {len(text)} characters; shorten it to {LONGEST_STORY}"
    return None


def _unknown(what: str, word: str, known: tuple[str, ...]) -> str:
    nearest = difflib.get_close_matches(word[:40].casefold(), known, n=1)
    advice = f"did you mean '{nearest[0]}'?" if nearest else f"use {listed(list(known), 'or')}"
    return f"unknown {what} {quoted(word)}; {advice}"
