"""Reads a file that a user wrote, however an editor or a spreadsheet encoded it."""

import codecs
import os
import re
import stat
import unicodedata
from pathlib import Path

from inquest_tools.errors import UserError
from inquest_tools.text import codepage
from inquest_tools.text.terminal import printable, quoted, warn

LARGEST_FILE = 1_000_000
_SAVE_AS_UTF8 = "save it as UTF-8 (in a spreadsheet, as 'CSV UTF-8')"
_MARKS = (  # UTF-32 first: its little-endian mark begins with that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x1f\x8b": "a gzip archive",
}
# What copying from a web page or joining two files leaves behind, unseen.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


class FileProblem(UserError):
    """A mistake in the named file."""

    def __init__(self, path: object, problem: str) -> None:
        super().__init__(f"{printable(path)}: {problem}")


def read_text(path: str | Path, kind: str) -> str:
    """The text of a `kind` of file ("roster", say), with every line ending in a line feed."""
    return decode(read_bytes(path, kind), path)


def read_bytes(path: str | Path, kind: str) -> bytes:
    try:
        mode = os.stat(path).st_mode
        if not (stat.S_ISREG(mode) or stat.S_ISFIFO(mode)):
            what = "a folder" if stat.S_ISDIR(mode) else "a device"
            raise FileProblem(path, f"this is {what}; give the path of a {kind} file")
        with open(path, "rb", opener=_open_at_once) as file:
            raw = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise FileProblem(path, f"no such file; check the path of the {kind}") from None
    except OSError as error:
        advice = "check the path and its permissions"
        raise FileProblem(path, f"cannot be read ({error.strerror}); {advice}") from None
    if len(raw) > LARGEST_FILE:
        raise FileProblem(path, f"too large: a {kind} is at most 1 MB; shorten or split it")
    return raw


def decode(raw: bytes, path: str | Path) -> str:
    for magic, what in _OTHER_FORMATS.items():
        if raw.startswith(magic):
            raise FileProblem(path, f"this is {what}, not plain text; {_SAVE_AS_UTF8}")
    encoding = _declared_encoding(raw)
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _is_mostly_utf8(raw, error):
            sound = raw[: error.start].decode(error.encoding)
            line = _line_at(sound, len(sound))
            problem = f"line {line} is cut off or not {error.encoding.upper()} like the rest"
            raise FileProblem(path, f"{problem}; retype it and {_SAVE_AS_UTF8}") from None
        text = _decode_western(raw, path)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")  # DOS tools end a file with Ctrl-Z
    if "\0" in text:
        line = _line_at(text, text.index("\0"))
        raise FileProblem(path, f"not plain text: line {line} holds a zero byte; {_SAVE_AS_UTF8}")
    if not encoding and (word := codepage.lossy_word(text)):
        warn(path, f"if {quoted(word[0])} lost letters on saving, retype it and {_SAVE_AS_UTF8}")
    return _with_line_feeds(text)


def tidy(text: str) -> str:
    """The text as its writer saw it: accents composed, and no stray or invisible spaces."""
    return composed(" ".join(text.translate(_INVISIBLE).split()))


def only_cell(line: str) -> str:
    """A line of a list, less the quotes and the empty columns that a spreadsheet saves it with."""
    cell = without_empty_columns(line)
    inside = cell[1:-1]
    if cell == f'"{inside}"' and '"' not in inside.replace('""', ""):
        return inside.replace('""', '"').strip()
    return cell


def without_empty_columns(line: str) -> str:
    cell = line.strip().strip(",;").strip()
    return cell if tidy(cell) else ""


def composed(text: str) -> str:
    """In NFC, unless it is far too long for a card or a name: that can take quadratic time."""
    return unicodedata.normalize("NFC", text) if len(text) <= 1000 else text


def _open_at_once(path: str, flags: int) -> int:
    """Opens a pipe without waiting for ever on a writer that it does not have."""
    if not hasattr(os, "O_NONBLOCK"):
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor


def _declared_encoding(raw: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows by the zero half of each space, comma and line end.
    body = raw.rstrip(b"\0")
    even, odd = body[0::2].count(0), body[1::2].count(0)
    if max(even, odd) * 40 > len(body) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_mostly_utf8(raw: bytes, error: UnicodeDecodeError) -> bool:
    """Whether some whole line is UTF-8 beyond ASCII, which another encoding is only by a fluke."""
    if error.end == len(raw) and not raw[:-1].isascii():
        return True  # sound up to a last character that was cut in two
    lines = (line.decode(errors="replace") for line in raw.splitlines() if not line.isascii())
    return any("\ufffd" not in line for line in lines)


def _decode_western(raw: bytes, path: str | Path) -> str:
    text = raw.decode("cp1252", errors="replace")
    if "\0" in text.rstrip("\0"):
        return text  # binary, which has a better message than any below
    if word := codepage.garbled_word(text):
        line = _line_at(text, word.start())
        problem = f"neither Unicode nor Windows-1252: line {line} would read {quoted(word[0])}"
        raise FileProblem(path, f"the encoding is {problem}; {_SAVE_AS_UTF8}")
    if word := codepage.doubtful_word(text):
        warn(path, f"read as Windows-1252; if {quoted(word[0])} is wrong, {_SAVE_AS_UTF8}")
    return text


def _line_at(text: str, position: int) -> int:
    return _with_line_feeds(text[:position]).count("\n") + 1


def _with_line_feeds(text: str) -> str:
    return re.sub("\r\r\n|\r\n?|[\x85\u2028\u2029]", "\n", text)
