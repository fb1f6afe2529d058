"""Typing a name on four buttons. Capitals come by themselves, at the start of each word.

After each letter the marker goes back to Done, with the likeliest next letters on either side of
it. The other keys follow in the order of the alphabet.
"""

from __future__ import annotations

from inquest import names
from inquest.ui.actions import BACK, action, choice
from inquest.ui.screen import Screen, big, note, spare
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.ui.actions import Outcome
    from inquest.ui.screen import Row

KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.0123456789"
# What tends to begin a given name, and to follow each of A to Z in one. A model's estimate.
_FIRST = "AMJSLCKDERTB"
_AFTER = (
    "NRLMSDHVTIYC EARIOLYBUDHS HAEKOIYRLCUT AEIROYDUWHLN LRNTSVMDAYPI ARIEFOLUYTNS "
    "AEIRUHOLGNYW AEIONRUMYLTS ANELSCRKMDOV AOEUIHYRNDMS AEIOYHRULSWT IAELOYDUVFBM "
    "AIEOYMUBPRSN AEINDOTYCGUJ NRLSMHBUDAEP HAERIOPUSYLT UAIEOWRSNMLT IAEOYLTDRUNG "
    "AHTEIOSUCYMP AHETIORYUSLZ LSRNAEIDCMTB IEAOYRLUNDSK AIEONYRLHSUT AIEOTYUWLSHN "
    "ANLSEDOURMCV AEIOHZYURLMS"
)
# Accent goes round the last letter's row. MicroPython's `upper` knows only ASCII, hence both cases.
_ACCENTS = (
    "aáàâäãåąăāæ cçćč dďđð eéèêëěęėē gğ iíìîïıī lłľ nñńň oóòôöõøőōœ rř sšśşșß tťțþ uúùûüůűū yýÿ "
    "zžżź AÁÀÂÄÃÅĄĂĀÆ CÇĆČ DĎĐÐ EÉÈÊËĚĘĖĒ GĞ IÍÌÎÏİĪ LŁĽ NÑŃŇ OÓÒÔÖÕØŐŌŒ RŘ SŠŚŞȘ TŤȚÞ "
    "UÚÙÛÜŮŰŪ YÝŸ ZŽŻŹ"
)


class TypingPad:
    def __init__(self, present: str, others: list[str], accept: Callable[[str], Outcome]) -> None:
        self.typed = ""
        self._present, self._others, self._accept = present, others, accept
        self._accented = False  # by the last key, where the marker then stays

    def screen(self) -> Screen:
        likely = self._likely()
        keys = [choice(key, self._type, key) for key in likely]
        choices = [keys[at] for at in range(len(keys) - 1, 0, -2)]
        done = len(choices)
        choices += [choice(say("Done"), self._done)] + [keys[at] for at in range(0, len(keys), 2)]
        accent = len(choices)
        choices += [choice(say("Accent"), self._accent), choice(say("Space"), self._type, " ")]
        choices += [choice(key, self._type, key) for key in KEYS if key not in likely]
        return Screen(
            "type-name",
            say("Name: {typed}", typed=self.typed + "_"),
            [spare(big(self.typed + "_")), self._hint()],
            choices,
            pad=self,
            start=accent if self._accented else done,
            back=action(self._rub_out),
        )

    def _hint(self) -> Row:
        name = self.typed.strip()
        if names.is_among(name, self._others):
            return note(say("Another player has this name."))
        if len(self.typed) == names.LONGEST:
            return note(say("A name has at most {count} letters.", count=names.LONGEST))
        if name:
            return note(say("Back rubs out. Accent changes the last letter."))
        return note(say("With nothing typed, Done keeps {name}.", name=self._present))

    def _likely(self) -> str:
        letter = (self._accent_row() or self.typed[-1:] or " ")[0].upper()
        return _AFTER.split()[ord(letter) - ord("A")] if "A" <= letter <= "Z" else _FIRST

    def _accent_row(self) -> str:
        rows = [row for row in _ACCENTS.split() if self.typed and self.typed[-1] in row]
        return rows[0] if rows else ""

    def _type(self, key: str) -> None:
        word = self.typed.replace("-", " ").split(" ")[-1]
        capital = word[-1:] in ("", ".") or word[1:] == "'"  # J.R. and O'Brien, but Ann's
        if len(self.typed) < names.LONGEST and (word or key != " "):
            self.typed += key if capital else key.lower()
        self._accented = False

    def _accent(self) -> None:
        if row := self._accent_row():
            self.typed = self.typed[:-1] + row[(row.index(self.typed[-1]) + 1) % len(row)]
            self._accented = True

    def _rub_out(self) -> Outcome:
        if not self.typed:
            return BACK
        self.typed, self._accented = self.typed[:-1], False
        return None

    def _done(self) -> Outcome:
        name = self.typed.strip() or self._present
        return None if names.is_among(name, self._others) else self._accept(name)
