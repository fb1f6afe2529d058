"""Places a screen's choices: in columns under its rows, or along a bar at the bottom."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.font import Font

    Spot = tuple[int, int, int]  # which sheet of choices, x, y

MARKER_ROOM = 13
SPACING = 7


def in_columns(widest: int, count: int, width: int, rows: int, pitch: int) -> list[Spot]:
    """As few columns as hold the list, read downwards. What is left over scrolls."""
    most = max(1, (width + SPACING) // (widest + MARKER_ROOM + SPACING))
    columns = min(most, (count + rows - 1) // rows)
    rows = min(rows, (count + columns - 1) // columns)
    step = (width + SPACING) // columns
    return [
        (index // (rows * columns), index // rows % columns * step, index % rows * pitch)
        for index in range(count)
    ]


def in_two_lists(widths: list[int], items: int, width: int, rows: int) -> list[tuple[int, int]]:
    """The first `items` in columns, and the other choices in one at the right, as x and line.

    Empty unless there are several of each, and room for them.
    """
    others = len(widths) - items
    if items < 2 or not 1 < others <= rows:
        return []
    columns = (items + rows - 1) // rows
    down, step = (items + columns - 1) // columns, max(widths[:items]) + MARKER_ROOM + SPACING
    x = width - MARKER_ROOM - max(widths[items:]) - SPACING
    if columns * step > x:
        return []
    spots = [(at // down * (x // columns), at % down) for at in range(items)]
    return spots + [(x, line) for line in range(others)]


def in_bar(font: Font, labels: list[str], width: int, lines: int, pitch: int) -> list[Spot]:
    spots = []
    x = line = 0
    for label in labels:
        room = MARKER_ROOM + font.width(label)
        if x and x + room > width:
            x, line = 0, line + 1
        spots.append((line // lines, x, line % lines * pitch))
        x += room + SPACING
    return spots


def shortened(font: Font, label: str, room: int) -> str:
    """The last resort for a label wider than the panel."""
    while font.width(label) > room:
        label = label[:-4] + "..."
    return label
