"""A table that plays in any language, and still chooses by the English labels."""

import functools
import re

from inquest.store import documents
from inquest_tools.extras import extra_files, named
from inquest_tools.packs.built_in import packs_in
from tests.support.table import LARGE, Table, fresh_flash

WORDS = "slot_a/inquest/words.py"
SETTINGS = "data/settings"
# Added to words.py on the flash: it notes what each text would have been in English.
TAP = b"""

in_english = {}


def _tapped(function):
    def tapped(*messages, **blanks):
        global catalogues
        text = function(*messages, **blanks)
        spoken, catalogues = catalogues, []
        english = {name: in_english.get(str(value), value) for name, value in blanks.items()}
        in_english[text] = function(*messages, **english)
        catalogues = spoken
        return text

    return tapped


say, say_count = _tapped(say), _tapped(say_count)
"""


@functools.cache
def installed(*codes):
    """The flash files that `deploy --language` adds."""
    return extra_files(named(code for code in codes if code != "en"), {})


@functools.cache
def _pack_names(code):
    return {pack.name: pack.stem.capitalize() for pack in packs_in(code)}


class InEnglish:
    """For a `Player`: its `choices` are in English, while `text` and `reply` are as drawn."""

    language, pack = "en", "standard"

    def files_abroad(self, files):
        files = self.language_files() | files
        stored = documents.decode("settings", files[SETTINGS]) if SETTINGS in files else {}
        chosen = {"language": self.language, "pack": f"packs/{self.pack}.deck"} | stored
        tapped = fresh_flash(LARGE)[WORDS] + TAP
        return files | {SETTINGS: documents.encode("settings", chosen), WORDS: tapped}

    def language_files(self):
        return installed(self.language)

    def pack_names(self):
        return _pack_names(self.language)

    @property
    def choices(self):
        return [self._in_english(label) for label in self.reply["choices"]]

    def _in_english(self, text):
        if bilingual := re.search(r" \((Language|Settings)\)$", text):
            return bilingual[1]
        noted = self.handheld.runtime.module("inquest.words").in_english
        return noted.get(text) or self.pack_names().get(text, text)


class Abroad(InEnglish, Table):
    def __init__(self, start=None, board=LARGE, seed=1, files=None):
        super().__init__(start, board, seed, self.files_abroad(files or {}))


def abroad(language, pack="standard"):
    """A kind of table, for `tour`."""
    return type("Abroad", (Abroad,), {"language": language, "pack": pack})
