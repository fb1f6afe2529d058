"""Finds a pack by name or path, and reads it whole or refuses it with every problem listed."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from pathlib import Path

from inquest.words import ENGLISH
from inquest_tools import resources
from inquest_tools.fonts import legibility
from inquest_tools.languages.own_words import SUFFIX, OwnWords, read_own_words
from inquest_tools.packs.built_in import BUILT_IN, built_in_pack
from inquest_tools.packs.checking import check, pictures_of
from inquest_tools.packs.pack import Pack
from inquest_tools.packs.reading import read_rows
from inquest_tools.text.terminal import listed, quoted, report, warn
from inquest_tools.text.textfile import FileProblem, tidy

_LONGEST_NAME = 24
_KEPT_END = 7  # of a longer name, since a year or a number there tells it from its sisters
_LONGEST_STEM = 24
_NO_CARDS = "no cards found: write one card a line, or one a row below 'deck' and 'text'"


def built_in_name(name_or_path: str) -> str | None:
    """In any letter case, unless a file is spelt just so."""
    name = name_or_path.casefold()
    meant = name in BUILT_IN and (name == name_or_path or not Path(name_or_path).is_file())
    return name if meant else None


def load_packs(sources: Iterable[str | Pack], language: str = ENGLISH) -> list[Pack]:
    """What a command calls, once, on its `--pack` options."""
    packs: dict[object, Pack] = {}
    for source in dict.fromkeys(sources):
        pack = load_pack(source, language)
        packs.setdefault(pack.path.resolve() if pack.path else pack, pack)
    return list(packs.values())


def load_pack(source: str | Pack, language: str = ENGLISH) -> Pack:
    """A built-in pack by its name, in that language if it comes in it, or a user's by its path."""
    if isinstance(source, Pack):
        return built_in_pack(source.stem, language) if source.built_in else source
    if name := built_in_name(source):
        return built_in_pack(name, language)
    if re.fullmatch(r"\w{0,40}", source) and not Path(source or "?").exists():
        advice = f"give {listed([*BUILT_IN, 'the path of a .csv, .xlsx or .txt file'], 'or')}"
        raise FileProblem(f"'{source}'", f"no such pack or file; {advice}")
    return _users_pack(Path(source))


def display_name(title: str) -> str:
    """What the device calls a pack."""
    shown = "".join(ch for ch in title if not legibility.font_problem(ch))
    name = tidy(re.sub("[_-]", " ", shown)) or "My pack"
    whole, kept = name, _LONGEST_NAME - _KEPT_END - 1
    while len(name) > _LONGEST_NAME or legibility.width_problem(name):
        name, kept = f"{whole[:kept].rstrip()}…{whole[-_KEPT_END:].lstrip()}", kept - 1
    return name[0].title() + name[1:]  # Not upper: Georgian capitals are for whole words.


def file_stem(title: str) -> str:
    """Where making it safe loses letters, a checksum keeps one pack from replacing another."""
    spelling = title.casefold().replace(" ", "-")
    letters = unicodedata.normalize("NFKD", spelling)
    stem = re.sub("[^a-z0-9_-]", "", letters)[:_LONGEST_STEM].strip("-")
    if stem and stem == spelling:
        return stem
    return f"{stem or 'pack'}-{zlib.crc32(spelling.encode(errors='replace')):08x}"


def _users_pack(path: Path) -> Pack:
    checked = check(read_rows(path))
    report(path, checked.remarks)
    if not checked.rows:
        raise FileProblem(path, _NO_CARDS)
    if path.resolve().parent == resources.PACKS and path.stem in BUILT_IN:
        return built_in_pack(path.stem)
    title = tidy(path.stem)
    if title.casefold() in BUILT_IN:
        title = f"my {title}"
    words = _legible(read_own_words(path), path.with_suffix(SUFFIX))
    pictures = pictures_of(checked.rows)
    return Pack(display_name(title), file_stem(title), checked.cards(), pictures, path, words)


def _legible(words: OwnWords, path: Path) -> OwnWords:
    if warning := legibility.left_out_warning({quoted(old): own for old, own in words.items()}):
        warn(path, warning)
    words = {old: shown for old, own in words.items() if (shown := legibility.without_symbols(own))}
    for own in words.values():
        if problem := legibility.font_problem(own):
            raise FileProblem(path, f"{quoted(own)} {problem}")
    return words
