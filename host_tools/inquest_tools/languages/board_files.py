"""What a language puts on a board: its catalogue, its built-in packs and their glyphs."""

from inquest.store.languages import CATALOGUE
from inquest_tools.fonts import glyph_files
from inquest_tools.languages.codes import ENGLISH, own_name
from inquest_tools.languages.compiler import language_catalogue
from inquest_tools.languages.messages import DEVICE, uses
from inquest_tools.languages.translation import translation
from inquest_tools.links.loader import deck_file
from inquest_tools.packs.loader import packs_in


def language_files(code: str) -> dict[str, bytes]:
    decks = {f"{pack.stem}.deck": deck_file(pack) for pack in packs_in(code)}
    glyphs = glyph_files(language_writing(code))
    return {CATALOGUE: language_catalogue(code, uses(DEVICE))} | decks | glyphs


def language_writing(code: str) -> str:
    """Every character that a translation may show."""
    if code == ENGLISH:
        return ""
    messages = [form for forms in translation(code).texts.values() for form in forms]
    return "".join([own_name(code), *messages, *(pack.writing for pack in packs_in(code))])
