"""Chooses an outline font for each character: the user's, one that ships, or one to fetch."""

import argparse
import functools
import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from inquest_tools.fonts import scripts, sources
from inquest_tools.fonts.fetching import FontPackage, fetched
from inquest_tools.text.textfile import FileProblem

_named: list["Typeface"] = []


class Typeface:
    def __init__(self, content: bytes) -> None:
        import freetype  # Most commands never open a font, and these are slow to import.
        from fontTools.ttLib import TTFont

        logging.getLogger("fontTools").setLevel(logging.ERROR)  # It remarks on harmless flaws.
        self.font = TTFont(io.BytesIO(content), fontNumber=0, lazy=True)
        self._face = freetype.Face(io.BytesIO(content))
        self._mono = freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO
        self._mono |= freetype.FT_LOAD_FORCE_AUTOHINT
        self.names: dict[int, str] = self.font.getBestCmap() or {}
        self._forms: dict[str, dict[str, str]] = {}

    def has(self, character: str) -> bool:
        return ord(character) in self.names

    def glyph_name(self, character: str, region: str) -> str:
        name = self.names[ord(character)]
        if scripts.script_of(character) not in scripts.EAST_ASIAN:
            return name
        if region not in self._forms:
            self._forms[region] = dict(self._local_forms(region))
        return self._forms[region].get(name, name)

    def rendered(self, character: str, region: str, across: int, down: int) -> Any:
        """FreeType's one-bit glyph, at so many pixels to the em."""
        self._face.set_pixel_sizes(across, down)
        self._face.load_glyph(self.font.getGlyphID(self.glyph_name(character, region)), self._mono)
        return self._face.glyph

    def _local_forms(self, region: str) -> Iterator[tuple[str, str]]:
        for lookup in (
            _local_lookups(self.font["GSUB"].table, region) if "GSUB" in self.font else ()
        ):
            for part in lookup.SubTable:
                yield from getattr(getattr(part, "ExtSubTable", part), "mapping", {}).items()


def typeface_for(
    character: str, region: str = scripts.MAINLAND, bold: bool = False
) -> Typeface | None:
    """Fetches a font for a letter of a supported script, but never for a symbol."""
    return next((each for each in _typefaces(character, region, bold) if each.has(character)), None)


def any_named() -> bool:
    return bool(_named)


def is_named(character: str) -> bool:
    return any(typeface.has(character) for typeface in _named)


def add_font_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--font",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a .ttf, .otf, .ttc or .woff font for other alphabets, in place of fetching one",
    )


@contextmanager
def named_fonts(paths: Sequence[Path]) -> Iterator[None]:
    """Puts the user's fonts before all that would be fetched."""
    _named[:] = map(_users_font, paths)
    try:
        yield
    finally:
        _named.clear()


@functools.cache
def opened(source: Path | FontPackage) -> Typeface:
    return Typeface(source.read_bytes() if isinstance(source, Path) else fetched(source))


def _typefaces(character: str, region: str, bold: bool) -> Iterator[Typeface]:
    script = scripts.script_of(character)
    if script not in scripts.EAST_ASIAN:
        yield from map(opened, sources.INTER_BOLD if bold else sources.INTER)
    yield from _named
    if region == scripts.MAINLAND or script not in scripts.EAST_ASIAN:
        yield opened(sources.CHINESE)
    if script in sources.BY_SCRIPT:
        yield opened(sources.BY_SCRIPT[script])
    if script in scripts.SUPPORTED - scripts.EAST_ASIAN:
        yield opened(sources.UNIFONT)


def _local_lookups(table: Any, region: str) -> Iterator[Any]:
    """Those of the `locl` feature, with which one font holds every region's forms."""
    for script in table.ScriptList.ScriptRecord if table.ScriptList else ():
        for language in script.Script.LangSysRecord:
            if (script.ScriptTag, language.LangSysTag) == ("hani", region):
                for index in language.LangSys.FeatureIndex:
                    record = table.FeatureList.FeatureRecord[index]
                    if record.FeatureTag == "locl":
                        yield from (
                            table.LookupList.Lookup[at] for at in record.Feature.LookupListIndex
                        )


def _users_font(path: Path) -> Typeface:
    advice = "give --font a .ttf, .otf, .ttc or .woff file"
    if not path.is_file():
        raise FileProblem(path, f"no such file; {advice}")
    try:
        typeface = Typeface(path.read_bytes())
        typeface.font.getGlyphSet()
    except OSError as error:
        raise FileProblem(path, f"it cannot be read ({error.strerror})") from None
    except Exception:  # fontTools lets through whatever a damaged table causes
        raise FileProblem(path, f"this is not a font with outlines; {advice}") from None
    return typeface
