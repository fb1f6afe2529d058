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
