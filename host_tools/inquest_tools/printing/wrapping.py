"""Breaks text into lines, at the largest size that fits a box."""

import re
from collections.abc import Callable

from inquest_tools.printing.geometry import Box

MM_PER_POINT = 25.4 / 72
LEADING = 1.14
SHRINK = 0.96
# A word is split only when keeping it whole would take type smaller than this.
SMALLEST_WHOLE_WORD = 8

Measure = Callable[[str], float]


def fit(
    text: str, box: Box, largest: float, measure: Measure, leading: float = LEADING
) -> tuple[float, list[str]]:
    """The type size and the lines. `measure` gives a line's width in one-point type."""
    words = re.findall(r"[^ -]*-+ *|[^ -]+ *", text)
    widest = max((measure(word.rstrip()) for word in words), default=0)
    size = largest
    if widest * size > box.width >= widest * SMALLEST_WHOLE_WORD:
        size = box.width / widest * 0.999
    while size >= 1:
        lines = _wrap(words, box.width / size, measure)
        if len(lines) * size * MM_PER_POINT * leading <= box.height:
            return size, lines
        size *= SHRINK
    raise ValueError(f"no room for {text!r} in {box}")


def _wrap(words: list[str], width: float, measure: Measure) -> list[str]:
    lines = []
    line = ""
    for word in words:
        if line and measure((line + word).rstrip()) > width:
            lines.append(line.rstrip())
            line = ""
        line += word
        while len(line.rstrip()) > 1 and measure(line.rstrip()) > width:
            kept = 1
            while measure(line[: kept + 1] + "-") <= width:
                kept += 1
            lines.append(line[:kept] + "-")
            line = line[kept:]
    return [*lines, line.rstrip()]
