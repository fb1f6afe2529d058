"""Tells true Windows-1252 text from another code page that was decoded as Windows-1252.

Such a file does not say which page it uses, and nearly any bytes decode. But the wrong page
spells words that no Western language has: Polish `Młot` comes out as `M³ot`, Russian `Нож` as
`Íîæ`. Statistical detectors need more text than a roster holds, so these are rules of spelling.
"""

import re

_SMALL = "a-zß-öø-ÿšœž"
_CAPITAL = "À-ÖØ-ÞŠŒŽŸ"
_LETTER = f"A-Z{_SMALL}{_CAPITAL}"
_WORD = re.compile(r'[^ \t\r\n,;|"]+')
_GARBLED = re.compile(
    "|".join(
        (
            "\ufffd",  # a byte that Windows-1252 leaves undefined
            "[À-ÖØ-öø-ÿ]{4}",  # Greek and Cyrillic become nothing but accents...
            "^[^A-Za-z]*[À-ÖØ-öø-ÿ]{3}[^A-Za-z]*$",  # ...in short words too
            f"[{_SMALL}][{_CAPITAL}](?![{_SMALL}]{{2}})",  # Mac Roman: CafŽ
            f"[£¥¹³¼¾¯¨¸¢¤¦¬ˆ˜ƒ‡‰][{_LETTER}]{{2}}",  # Polish: £ukasz, M³ot
            f"[{_LETTER}][£¥¹¼¾¯¨¸¢¤¦¬ˆ˜ƒ‡‰‚„¿¡§]",  # Polish: Nó¿; DOS: Caf‚
            f"[{_LETTER}]{{3}}³|³[{_LETTER}]",  # Pawe³, though not cm³
            f"[{_LETTER}]Ÿ|^Ÿ",
            "[Œœ](?![uiUIdDnNsS])",  # Polish: Œwieca, though not œuf
            "ñ(?![aeiouáéíóú])",  # Polish: Koñ, though not Señor
        )
    )
)
# Western letters whose bytes are common letters of Central European, Baltic or Turkish pages.
_DOUBTFUL = re.compile("[àãåæèêìðñòõøùûýþÀÃÅÆÈÊÌÐÑÒÕØÙÛÝÞœŒšŠžŽº³]|^[^A-Za-z]*[À-ÿ]{2}")


def garbled_word(text: str) -> re.Match[str] | None:
    """The first word that cannot be what its writer meant."""
    return _first_word(text, _GARBLED)


def doubtful_word(text: str) -> re.Match[str] | None:
    """The first word that is fair Western spelling, but may be another page's all the same."""
    return _first_word(text, _DOUBTFUL)


def _first_word(text: str, pattern: re.Pattern[str]) -> re.Match[str] | None:
    words = (word for word in _WORD.finditer(text) if not word[0].isascii())
    return next((word for word in words if pattern.search(word[0])), None)
