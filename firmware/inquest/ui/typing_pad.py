"""Typing a name on four buttons: first a row of keys, then a key in it.

The keys stand still, and each row of letters begins with a vowel, so the commonest are the nearest.
Capitals come by themselves, at the start of each word.
"""

from __future__ import annotations

from inquest import names
from inquest.ui.actions import BACK, action, choice
from inquest.ui.screen import Screen, note
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.ui.actions import Choice, Outcome

LETTERS = ("ABCD", "EFGH", "IJKLMN", "OPQRST", "UVWXYZ")
DIGITS = ("01234", "56789")


class TypingPad:
    """With nothing typed, Done accepts `present`. No name in `taken` is accepted."""

    def __init__(
        self, present: str, taken: list[str], accept: Callable[[str], Outcome], typed: str = ""
    ) -> None:
        self.present, self._taken, self._accept = present, taken, accept
        self.typed = typed[: names.LONGEST]
        self.open_row: int | None = None
        self.purpose: list[int] = []  # for Home to open it again after a sleep; none in a game
        self._last_row = 0
        self._keys = [self._row(keys) for keys in LETTERS] + [
            [choice(say("Accent"), self._accent)],
            [choice(say("Space"), self._type, " ")] + self._row("-'."),
            self._row(DIGITS[0]),
            self._row(DIGITS[1]),
            [choice(say("Done"), self._done)],
        ]
        self.rows: list[list[str]] = [[key[0] for key in row] for row in self._keys]

    def set_text(self, text: str) -> None:
        """For a real keyboard."""
        self.typed, self.open_row = text, None

    def screen(self) -> Screen:
        if self.open_row is None:
            name, start = "type-name", self._last_row
            choices = [
                choice(" ".join(self.rows[at]), self._open, at) if row[1:] else row[0]
                for at, row in enumerate(self._keys)
            ]
        else:
            name, start, choices = "type-key", 0, self._keys[self.open_row]
        title = say("Name: {typed}", typed=self.typed + "_") if self.typed else self.present
        tag = say("name|Taken") if names.is_among(self.typed.strip(), self._taken) else ""
        back = action(self._go_back)
        return Screen(
            name, title, [note(self._hint())], choices, pad=self, tag=tag, start=start, back=back
        )

    def _row(self, keys: str) -> list[Choice]:
        return [choice(key, self._type, key) for key in keys]

    def _hint(self) -> str:
        name = self.typed.strip()
        if self.open_row is not None:
            return say("Now pick the key.")
        if names.is_among(name, self._taken):
            return say("Another player has this name.")
        if len(self.typed) == names.LONGEST:
            return say("A name has at most {count} letters.", count=names.LONGEST)
        if name:
            return say("Back rubs out. Accent changes the last letter.")
        return say("Pick a row, then a key. Done keeps this name.")

    def _open(self, row: int) -> None:
        self.open_row = self._last_row = row

    def _type(self, key: str) -> None:
        word = self.typed.replace("-", " ").split(" ")[-1]
        capital = word[-1:] in ("", ".") or word[1:] == "'"  # J.R. and O'Brien, but Ann's
        if len(self.typed) < names.LONGEST and (word or key != " "):
            self.typed += key if capital else key.lower()
        self.open_row = None

    def _accent(self) -> None:
        """Goes round the last letter's accented forms."""
        self._last_row, last = len(LETTERS), self.typed[-1:]
        for forms in names.ACCENTED.split():
            if last and last in forms:
                self.typed = self.typed[:-1] + forms[(forms.index(last) + 1) % len(forms)]

    def _go_back(self) -> Outcome:
        if self.open_row is not None:
            self.open_row = None
        elif self.typed:
            self.typed = self.typed[:-1]
        else:
            return BACK
        return None

    def _done(self) -> Outcome:
        name = self.typed.strip() or self.present
        return None if names.is_among(name, self._taken) else self._accept(name)
