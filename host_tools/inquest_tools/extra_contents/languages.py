"""What a language puts on a board: its catalogue, its built-in packs and their glyphs."""

from inquest.store.languages import CATALOGUE
from inquest_tools.fonts import glyph_files
from inquest_tools.languages.compiler import language_catalogue
from inquest_tools.languages.messages import DEVICE, uses
from inquest_tools.links.loader import deck_file
from inquest_tools.packs.built_in import language_writing, packs_in


def language_files(code: str) -> dict[str, bytes]:
    decks = {f"{pack.stem}.deck": deck_file(pack) for pack in packs_in(code)}
    glyphs = glyph_files(language_writing(code))
    return {CATALOGUE: language_catalogue(code, uses(DEVICE))} | decks | glyphs
