"""Breaks text into lines, at the largest size that fits a box."""

import re
from collections.abc import Callable
from itertools import pairwise

from inquest.render.breaks import may_part
from inquest.render.wide_font import is_square
from inquest_tools.printing.geometry import Box

MM_PER_POINT = 25.4 / 72
LEADING = 1.14
SHRINK = 0.96
# A word is split only when keeping it whole would take type smaller than this.
SMALLEST_WHOLE_WORD = 8
LONGEST_UNBROKEN = 6  # Chinese this short is a card's name, and reads best on one line

Measure = Callable[[str], float]


def fit(
    text: str, box: Box, largest: float, measure: Measure, leading: float = LEADING
) -> tuple[float, list[str]]:
    """The type size and the lines. `measure` gives a line's width in one-point type."""
    words = [part for word in re.findall(r"[^ -]*-+ *|[^ -]+ *", text) for part in _parts(word)]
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


def _parts(word: str) -> list[str]:
    """Chinese and Japanese may break inside what spaces would call one word."""
    if word.isascii() or len(word) <= LONGEST_UNBROKEN:
        return [word]
    inside = range(1, len(word.rstrip()))
    seams = [at for at in inside if may_part(ord(word[at - 1]), ord(word[at]))]
    return [word[start:end] for start, end in pairwise([0, *seams, len(word)])]


def _wrap(words: list[str], width: float, measure: Measure) -> list[str]:
    lines = []
    line = ""
    for word in words:
        if line and measure((line + word).rstrip()) > width:
            lines.append(line.rstrip())
            line = ""
        line += word
        while len(line.rstrip()) > 1 and measure(line.rstrip()) > width:
            kept, hyphen = 1, "" if is_square(ord(line[0])) else "-"
            while measure(line[: kept + 1] + hyphen) <= width:
                kept += 1
            lines.append(line[:kept] + hyphen)
            line = line[kept:]
    return [*lines, line.rstrip()]
