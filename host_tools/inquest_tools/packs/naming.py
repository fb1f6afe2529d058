"""What a user's pack is called on the device's screen, and on its flash."""

import re
import unicodedata
import zlib

from inquest_tools.fonts.legibility import font_problem, width_problem
from inquest_tools.text.textfile import tidy

_LONGEST_NAME = 24
_KEPT_END = 7  # of a longer name, since a year or a number there tells it from its sisters
_LONGEST_STEM = 24


def display_name(title: str) -> str:
    shown = "".join(ch for ch in title if not font_problem(ch))
    name = tidy(re.sub("[_-]", " ", shown)) or "My pack"
    whole, kept = name, _LONGEST_NAME - _KEPT_END - 1
    while len(name) > _LONGEST_NAME or width_problem(name):
        name, kept = f"{whole[:kept].rstrip()}…{whole[-_KEPT_END:].lstrip()}", kept - 1
    return name[0].title() + name[1:]  # Not upper: Georgian capitals are for whole words.


def file_stem(title: str) -> str:
    """Where making it safe loses letters, a checksum keeps one pack from replacing another."""
    spelling = title.casefold().replace(" ", "-")
    letters = unicodedata.normalize("NFKD", spelling)
    stem = re.sub("[^a-z0-9_-]", "", letters)[:_LONGEST_STEM].strip("-")
    if stem and stem == spelling:
        return stem
    return f"{stem or 'pack'}-{zlib.crc32(spelling.encode(errors='replace')):08x}"
