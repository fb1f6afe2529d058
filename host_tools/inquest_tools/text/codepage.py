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
_NEVER_IN_A_WORD = "£¥¹¼¾¯¨¸¢¤¦¬ˆ˜ƒ‡‰¶"
_GARBLED = re.compile(
    "|".join(
        (
            "\ufffd",  # a byte that Windows-1252 leaves undefined
            "[À-ÖØ-öø-ÿ]{4}",  # Greek and Cyrillic become nothing but accents...
            "^(?!.*[A-Za-z]).*[À-ÖØ-öø-ÿ]{3}",  # ...in short words too
            f"[{_NEVER_IN_A_WORD}][{_LETTER}]{{2}}",  # Polish: £ukasz
            f"[{_LETTER}][{_NEVER_IN_A_WORD}‚„¿¡§±]",  # Polish: Nó¿; and the DOS pages
            f"[{_LETTER}]{{3}}³|³[{_LETTER}]",  # Polish: Pawe³, though not cm³
            f"Ÿ[{_SMALL}]",  # Polish: GwóŸdŸ
            "[Œœ](?![uiUIdDnNsS])",  # Polish: Œwieca, though not œuf
            "ñ(?![aeiouáéíóú])",  # Polish: Koñ, though not Señor
            "[Èè][aoáí]|ø[áí]",  # Czech: Èaj, Jiøí
            f"[{_SMALL}][{_CAPITAL}](?![{_SMALL}]{{2}})",  # Mac Roman: CafŽ
            "[ÂÃ][\xa0-¿]|â€",  # UTF-8 pasted in: CafÃ©
        )
    )
)
# What the Central European and Turkish pages spell with the same bytes.
_SHARED = "áâäçéëíîóôöúüßÁÂÄÇÉËÍÎÓÔÖÚÜ€\u2018\u2019“”„«»…\u2013—°©®™\xa0"
_DOUBTFUL = re.compile(f"[^\0-\x7f{_SHARED}]|^(?!.*[A-Za-z]).*[À-ÿ]")
_LOSSY = re.compile(r"\?[a-z]|^\?\?")


def garbled_word(text: str) -> re.Match[str] | None:
    """The first word that cannot be what its writer meant."""
    return _first_word(text, _GARBLED)


def doubtful_word(text: str) -> re.Match[str] | None:
    """The first word that is fair Western spelling, but may be another page's all the same."""
    return _first_word(text, _DOUBTFUL)


def lossy_word(text: str) -> re.Match[str] | None:
    """The first word with a `?` where a spreadsheet may have met a letter that its page lacks."""
    return _first_word(text, _LOSSY) if "?" in text else None


def _first_word(text: str, pattern: re.Pattern[str]) -> re.Match[str] | None:
    return next((word for word in _WORD.finditer(text) if pattern.search(word[0])), None)
