"""Reads a file that a user wrote: Unicode, or else in the encoding that the user names."""

import argparse
import codecs
import os
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from inquest_sim.lists import lines
from inquest_tools.errors import UserError
from inquest_tools.text.terminal import printable, quoted

LARGEST_FILE = 1_000_000
_SAVE_AS_UTF8 = "save it as UTF-8 (in a spreadsheet, as 'CSV UTF-8')"
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "a picture",
}
_named_encoding: ContextVar[str | None] = ContextVar("encoding", default=None)


class FileProblem(UserError):
    """A mistake in the named file."""

    def __init__(self, path: object, problem: str) -> None:
        super().__init__(f"{printable(path)}: {problem}")


def add_encoding_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", metavar="NAME", help="for a file of yours that is not Unicode, such as cp1252"
    )


@contextmanager
def named_encoding(name: str | None) -> Iterator[None]:
    """Has every file that is not Unicode read in this encoding."""
    try:
        b"\0\0\0\0".decode("utf-8" if name is None else name)
    except (LookupError, ValueError):
        raise UserError(
            f"there is no encoding called {quoted(name or '')}; give --encoding one such as cp1252 "
            "(Western Europe), cp1250 (Central Europe), cp1251 (Cyrillic) or gbk (Chinese)"
        ) from None
    before = _named_encoding.set(name)
    try:
        yield
    finally:
        _named_encoding.reset(before)


def beside(path: Path, suffix: str) -> Path:
    """The file of that ending that goes with this one. OFFICE.CSV may have OFFICE.LINKS."""
    in_capitals = path.with_suffix(suffix.upper())
    usual = path.with_suffix(suffix)
    return in_capitals if in_capitals.exists() and not usual.exists() else usual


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
    """A named encoding is only for what is not Unicode, since one command may read both kinds."""
    for magic, what in _OTHER_FORMATS.items():
        if raw.startswith(magic):
            raise FileProblem(path, f"this is {what}, not plain text; {_SAVE_AS_UTF8}")
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in filter(None, ("utf-16" if is_utf16 else "utf-8", _named_encoding.get())):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError as error:
            sound = raw[: error.start].decode(encoding, "replace")
            continue
        sound, zero, _ = text.rstrip("\0\x1a").partition("\0")  # DOS ends a file with Ctrl-Z.
        if not zero:
            return lines.without_fence(lines.with_line_feeds(sound.lstrip("\ufeff")))
    line = lines.with_line_feeds(sound).count("\n") + 1
    raise FileProblem(
        path,
        f"line {line} is not {printable(encoding.upper())} text; {_SAVE_AS_UTF8}, or name the "
        "file's encoding with --encoding (ENCODING= with make), as in --encoding cp1252",
    )


def tidy(text: str) -> str:
    """The text as its writer saw it: accents composed, and no stray or invisible spaces."""
    return composed(lines.tidy(text))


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
