"""How players' names are told apart and put in order. MicroPython's `lower` knows only ASCII."""

from __future__ import annotations

from inquest.memo import remembered

LONGEST = 16
# Runs of Latin, Greek and Cyrillic capitals: first, last, step, and the way to the small letter.
_CAPITALS = (
    (0xC0, 0xDE, 1, 32), (0x100, 0x136, 2, 1), (0x139, 0x147, 2, 1), (0x14A, 0x176, 2, 1),
    (0x179, 0x17D, 2, 1), (0x218, 0x21A, 2, 1), (0x386, 0x386, 1, 38), (0x388, 0x38A, 1, 37),
    (0x38C, 0x38C, 1, 64), (0x38E, 0x38F, 1, 63), (0x391, 0x3AB, 1, 32), (0x3C2, 0x3C2, 1, 1),
    (0x400, 0x40F, 1, 80), (0x410, 0x42F, 1, 32), (0x48A, 0x4BE, 2, 1), (0x1E00, 0x1EFE, 2, 1),
)  # fmt: skip
# Each letter with its accented forms.
ACCENTED = (
    "aáàâäãåąăāæ cçćč dďđð eéèêëěęėē gğ iíìîïıī lłľ nñńň oóòôöõøőōœ rř sšśşșß tťțþ uúùûüůűū yýÿ "
    "zžżź AÁÀÂÄÃÅĄĂĀÆ CÇĆČ DĎĐÐ EÉÈÊËĚĘĖĒ GĞ IÍÌÎÏİĪ LŁĽ NÑŃŇ OÓÒÔÖÕØŐŌŒ RŘ SŠŚŞȘ TŤȚÞ "
    "UÚÙÛÜŮŰŪ YÝŸ ZŽŻŹ"
)
# Those that the typing pad lacks.
_RARER = "aảạấầẩẫậắằẳẵặ cĉċ eẻẽẹếềểễệ gģġĝ hħĥ iįĩỉị kķ lļĺ nņ oơỏọốồổỗộớờởỡợ rŕ tţ uųưũủụ её"


@remembered
def folded(name: str) -> str:
    """In small letters. Two names that fold alike are the same name."""
    if len(name.encode()) == len(name):
        return name.lower()
    return "".join([_small(letter) for letter in name])


def is_among(name: str, others: list[str]) -> bool:
    return folded(name) in map(folded, others)


def made_distinct(name: str, others: list[str]) -> str:
    """The name itself if it is free, and otherwise "An (2)" or the like."""
    distinct, number = name, 1
    while is_among(distinct, others):
        number += 1
        mark = f" ({number})"
        distinct = name[: LONGEST - len(mark)] + mark
    return distinct


def alphabetical(name: str) -> tuple[str, str]:
    """A key for sorting that puts Ç among the Cs, and "Player 2" before "Player 10"."""
    letters = "".join([_unaccented(letter) for letter in folded(name)])
    stem = letters.rstrip("0123456789")
    digits = letters[len(stem) :]
    return stem + ("0" * (LONGEST - len(digits)) + digits if digits else ""), name


def _unaccented(letter: str) -> str:
    if ord(letter) >= 0x80:
        for forms in ACCENTED.split() + _RARER.split():
            if letter in forms:
                return forms[0].lower()
    return letter


def _small(letter: str) -> str:
    code = ord(letter)
    if code < 0x80:
        return letter.lower()
    for first, last, step, to_small in _CAPITALS:
        if first <= code <= last and not (code - first) % step:
            return chr(code + to_small)
    return letter
