"""Says which cells look like cards and are not read, and which columns look misspelt."""

import difflib
import re
from collections.abc import Iterator, Sequence

from inquest_tools.packs.pack import COLUMNS, DECKS, PICTURE
from inquest_tools.text.terminal import listed, quoted

_LONGEST_CARD = 40  # characters; anything longer is a note
_OTHER_WORDS = {"card": "text", "cards": "text", "image": PICTURE, "icon": PICTURE}
MOST_NAMED = 20  # rows, in warnings of one kind


def looks_like_a_card(cell: str) -> bool:
    text = cell.strip()
    return len(text) <= _LONGEST_CARD and any(map(str.isalpha, text)) and not text.startswith("# ")


def resembles_a_deck(cell: str) -> bool:
    return bool(_nearest(cell.strip().casefold(), DECKS))


def heading_doubt(heading: str, name: str) -> str | None:
    """For a column that is not read. `name` is its heading, as columns are named."""
    if name.removesuffix("s") in DECKS or name in DECKS:
        advice = "give each card a row of its own, with its deck"
    elif near := _OTHER_WORDS.get(name) or _nearest(name, (*COLUMNS, PICTURE)):
        advice = f"did you mean '{near}'?"
    elif re.fullmatch(r"(spot|option)\d", name):
        advice = f"did you mean 'space{name[-1]}'?"
    else:
        return None
    return f"the column {quoted(heading)} is not read; {advice}"


def not_read(rows: Sequence[tuple[str, Sequence[str]]], why: str) -> Iterator[str]:
    """A warning for each place and its cells, up to a point."""
    for place, cells in rows[:MOST_NAMED]:
        cited = [quoted(cell.strip()) for cell in cells if cell.strip()][:3]
        yield f"{place}: {listed(cited)} {'are' if cited[1:] else 'is'} not read: {why}"
    if more := rows[MOST_NAMED:]:
        yield f"{more[0][0]}: neither is this, nor {len(more) - 1} more down to {more[-1][0]}"


def _nearest(word: str, known: Sequence[str]) -> str | None:
    if len(word) > _LONGEST_CARD:
        return None
    return next(iter(difflib.get_close_matches(word, known, n=1, cutoff=0.75)), None)
