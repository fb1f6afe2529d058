"""The glyphs that a pack or a roster takes to the device, each in a file of its own."""

import json
from collections.abc import Callable

from inquest.store.documents import DATA
from inquest.store.glyphs import CARRIED
from inquest_tools.fonts import lettering
from inquest_tools.fonts.bitmaps import drawn, packed, unpacked
from inquest_tools.fonts.scripts import region_of

Read = Callable[[str], bytes | None]  # a file on the device, by its path

ROSTER = CARRIED + "roster"
START = CARRIED + "start"  # for the record that the simulator begins with
_SHOWN_LATER = ("game", "players", "standings", "roster")


def pack_path(stem: str) -> str:
    return f"{CARRIED}pack-{stem}"


def carried_files(path: str, text: str, read: Read | None = None) -> dict[str, bytes]:
    """The file for the text, if it needs one.

    Of the file that it replaces, it keeps what the game in progress, the standings or the roster
    still show, for those hold their own copies of cards and names.
    """
    records = drawn(lettering.missing_characters(text), region_of(text))
    if read and (old := read(path)):
        in_use = {ord(each) for kind in _SHOWN_LATER for each in _text_of(read(DATA + kind))}
        records = {code: glyph for code, glyph in unpacked(old).items() if code in in_use} | records
    return {path: packed(records)} if records else {}


def _text_of(document: bytes | None) -> str:
    try:
        return json.dumps(json.loads((document or b"").partition(b"\n")[2]), ensure_ascii=False)
    except ValueError:
        return ""
