"""Sorts characters by what it takes to show them."""

import unicodedata
from collections import Counter

from fontTools.unicodedata import script, script_name

from inquest.render.wide_font import is_mark, is_square

EAST_ASIAN = frozenset(("Hani", "Hira", "Kana", "Hang", "Bopo"))
# By ISO 15924 code, those that run left to right with one unchanging glyph for each character.
SUPPORTED = EAST_ASIAN | {
    "Latn", "Grek", "Cyrl", "Armn", "Geor", "Ethi", "Cher", "Cans", "Tfng", "Vaii", "Yiii", "Lisu",
    "Olck", "Bamu", "Copt", "Glag", "Runr", "Ogam",
}  # fmt: skip
_SHARED = ("Zyyy", "Zinh", "Zzzz")  # common to all scripts, inherited, and unassigned
# OpenType's names for the regions that draw the same Chinese character differently.
MAINLAND, TAIWAN, JAPAN, KOREA = "ZHS ", "ZHT ", "JAN ", "KOR "


def script_of(character: str) -> str:
    """East Asian punctuation counts as Han, and an accent as Latin. A symbol has no script."""
    found = str(script(character))
    if is_mark(ord(character)):
        return "Latn"
    if is_square(ord(character)) and found not in EAST_ASIAN:
        is_writing = unicodedata.category(character)[0] in "LNP" or character >= "\uff01"
        return "Hani" if is_writing and found != "Zzzz" else ""
    return "" if found in _SHARED else found


def unsupported_script(text: str) -> str | None:
    """The English name of the first script in the text that cannot be shown."""
    for character in () if text.isascii() else dict.fromkeys(text):
        if (found := script_of(character)) and found not in SUPPORTED:
            return str(script_name(found))
    return None


def region_of(text: str) -> str:
    """Whose forms of the Chinese characters suit the text."""
    scripts = {character: script_of(character) for character in set(text)}
    counts = Counter(map(scripts.get, text))
    # Not just any kana: a Chinese name may borrow one.
    if 10 * (counts["Hira"] + counts["Kana"]) > counts["Hani"]:
        return JAPAN
    if counts["Hang"] > counts["Hani"]:
        return KOREA
    han = "".join(character for character in scripts if script(character) == "Hani")
    charsets = {MAINLAND: "gb2312", TAIWAN: "big5", JAPAN: "shift_jis"}
    return max(charsets, key=lambda region: len(han.encode(charsets[region], "ignore")))
