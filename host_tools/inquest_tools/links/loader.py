"""Finds a pack's links: those in the file beside it, and those it shares with a built-in pack."""

import functools
from pathlib import Path

from inquest_tools.languages.codes import ENGLISH, codes
from inquest_tools.languages.compiler import overlays
from inquest_tools.links.compiler import compile_links
from inquest_tools.links.links import Links, carried_over, merged, translated_links
from inquest_tools.links.reader import read_links
from inquest_tools.packs import Pack, compile_pack
from inquest_tools.packs.built_in import built_in_pack, packs_in
from inquest_tools.text.terminal import counted, warn
from inquest_tools.text.textfile import beside

_MOST_STRAYS = 10


def links_path(pack: Pack) -> Path | None:
    return pack.path and beside(pack.path, ".links")


@functools.cache
def built_in_links(name: str, language: str = ENGLISH) -> Links:
    pack = built_in_pack(name)
    if language == ENGLISH:
        return _written(pack, [pack])
    return translated_links(built_in_links(name, ENGLISH), pack, built_in_pack(name, language))


def load_links(pack: Pack) -> Links:
    """All that is known of the pack's cards. A user's own file has the last word."""
    if pack.built_in:
        return built_in_links(pack.stem, pack.language)
    built_in = _in_every_language()
    inherited = (built_in_links(each.stem, each.language) for each in reversed(built_in))
    links = merged(*inherited, _written(pack, [pack, *built_in]))
    english = {each.stem: each for each in packs_in(ENGLISH)}
    translations = (each for each in built_in if each.language != ENGLISH)
    return merged(*(carried_over(links, pack, english[t.stem], t) for t in translations), links)


@functools.lru_cache(maxsize=16)  # A command may send one pack to several places.
def deck_file(pack: Pack) -> bytes:
    """The pack as the device keeps it: its cards, its own words, then its links."""
    others = [] if pack.built_in else _in_every_language()
    languages = [pack.language] if pack.built_in else codes()
    cards = compile_pack(pack, overlays(pack.words, languages))
    return cards + compile_links(load_links(pack), pack, others)


def _in_every_language() -> list[Pack]:
    return [pack for language in codes() for pack in packs_in(language)]


def _written(pack: Pack, known: list[Pack]) -> Links:
    path = links_path(pack)
    if not path or not path.exists():
        return {}
    file = read_links(path, known)
    for stray in file.strays[:_MOST_STRAYS]:
        warn(path, stray)
    if more := len(file.strays[_MOST_STRAYS:]):
        warn(path, f"passed over {counted(more, 'more name')} that the pack does not hold")
    return file.links
