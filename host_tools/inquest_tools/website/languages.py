"""The site's languages. A visitor fetches only those that they use."""

import hashlib

from inquest.store.extras import EXTRAS
from inquest.store.languages import CATALOGUE
from inquest_tools import resources
from inquest_tools.extra_contents.languages import language_files
from inquest_tools.image import Files
from inquest_tools.languages.codes import ENGLISH, codes, own_name, translated
from inquest_tools.languages.compiler import language_catalogue
from inquest_tools.languages.messages import SITE, TABLE, uses
from inquest_tools.languages.own_words import OwnWords, Rewording
from inquest_tools.packs import Pack, load_pack
from inquest_tools.pages.sources import constants_module
from inquest_tools.pages.words import page_words
from inquest_tools.website.archive import archive
from inquest_tools.website.glyphs import BLOCKS


def placeholders() -> Files:
    """Catalogues that hold only their names, so that Settings lists what is not yet fetched."""
    return {f"{EXTRAS}{code}/{CATALOGUE}": language_catalogue(code, []) for code in translated()}


def built_module(packs: list[Pack], language: str | None) -> bytes:
    """See web/player/built.d.ts. EDITION makes a new translation a new version of the site."""
    translations = sorted([*resources.LOCALES.glob("*.po"), *resources.PACKS.glob("*/*")])
    edition = hashlib.sha256(b"".join(path.read_bytes() for path in translations))
    rewording = Rewording(_own_words(packs, ENGLISH))
    own_words = {
        use.key: own for use in uses(SITE, TABLE) if (own := rewording(use.text)) != use.text
    }
    return constants_module(
        NAMES={code: own_name(code) for code in codes()},
        BUILT_FOR=language,
        GLYPH_BLOCKS=BLOCKS,
        OWN_WORDS=own_words,
        EDITION=edition.hexdigest()[:16],
    ).encode()


def language_downloads(packs: list[Pack]) -> Files:
    files = {}
    for code in translated():
        flash = {f"/flash/{EXTRAS}{code}/{path}": raw for path, raw in language_files(code).items()}
        files[f"languages/{code}.bin"] = archive(flash)
        files[f"languages/{code}.json"] = page_words(code, [SITE, TABLE], _own_words(packs, code))
    return files


def _own_words(packs: list[Pack], code: str) -> OwnWords:
    """As on the device, the first pack has its way."""
    return {old: own for pack in packs[::-1] for old, own in load_pack(pack, code).words.items()}
