"""Takes out of a pack's rows the emoji and rare symbols that the device cannot show."""

from collections.abc import Iterator
from dataclasses import replace

from inquest_tools.fonts.legibility import left_out_warning, without_symbols
from inquest_tools.packs.cards import problems_by_place, texts_of
from inquest_tools.packs.sheet import Row, Warn
from inquest_tools.packs.unread import MOST_NAMED


def rows_without_symbols(rows: list[Row], warn: Warn) -> list[Row]:
    """Of sound rows. One that is no card without its symbols, or just like another, goes too."""
    warning = left_out_warning({row.place: "".join(texts_of(row).values()) for row in rows})
    if not warning:
        return rows
    warn(warning)
    rows = [replace(row, cells=dict(_cells(row))) for row in rows]
    spoiled = list(dict.fromkeys(place for place, _ in problems_by_place(rows)))
    for place in spoiled[:MOST_NAMED]:
        warn(f"{place}: left out this card, which without its symbols is blank or a duplicate")
    if more := spoiled[MOST_NAMED:]:
        warn(f"{more[0]}: left out this card too, and {len(more) - 1} more below it")
    gone = set(spoiled)
    return [row for row in rows if row.place not in gone]


def _cells(row: Row) -> Iterator[tuple[str, str]]:
    shown = {column: without_symbols(text) for column, text in texts_of(row).items()}
    return ((column, text) for column, text in (row.cells | shown).items() if text)
