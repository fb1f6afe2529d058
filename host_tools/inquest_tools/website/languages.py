"""The site's languages. A visitor fetches only those that they use."""

import hashlib
import json

from inquest.store.extras import EXTRAS
from inquest.store.languages import CATALOGUE
from inquest_tools import resources
from inquest_tools.image import Files
from inquest_tools.image.languages import language_files
from inquest_tools.languages.codes import ENGLISH, codes, own_name, translated
from inquest_tools.languages.compiler import language_catalogue
from inquest_tools.languages.messages import SITE, TABLE, uses
from inquest_tools.languages.own_words import OwnWords, Rewording
from inquest_tools.languages.page_words import page_words
from inquest_tools.packs import load_pack
from inquest_tools.website.archive import archive
from inquest_tools.website.on_demand import pdf_paths


def placeholders() -> Files:
    """Catalogues that hold only their names, so that Settings lists what is not yet fetched."""
    return {f"{EXTRAS}{code}/{CATALOGUE}": language_catalogue(code, []) for code in translated()}


def language_list(packs: list[str], language: str | None) -> bytes:
    """The module that page/languages.js reads. Its EDITION makes a new translation a new site."""
    sources = sorted([*resources.LOCALES.glob("*.po"), *resources.PACKS.glob("*/*")])
    constants = {
        "NAMES": {code: own_name(code) for code in codes()},
        "BUILT_FOR": language,
        "PDFS": list(pdf_paths(packs, language or ENGLISH)),
        "EDITION": hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16],
    }
    lines = (f"export const {name}={json.dumps(value)};" for name, value in constants.items())
    return "\n".join(lines).encode()


def language_downloads(packs: list[str]) -> Files:
    files = {}
    for code in translated():
        flash = {f"/flash/{EXTRAS}{code}/{path}": raw for path, raw in language_files(code).items()}
        files[f"languages/{code}.bin"] = archive(flash)
        files[f"languages/{code}.json"] = page_words(code, [SITE, TABLE], _own_words(packs, code))
    return files


def in_own_words(words_js: bytes, packs: list[str]) -> bytes:
    """The page's English table, as the pack that the site opens with would have it."""
    rewording = Rewording(_own_words(packs, ENGLISH))
    for use in uses(SITE):
        words_js = words_js.replace(_literal(use.text), _literal(rewording(use.text)))
    return words_js


def _own_words(packs: list[str], code: str) -> OwnWords:
    return load_pack(packs[-1], code).words if packs else {}


def _literal(text: str) -> bytes:
    return json.dumps(text, ensure_ascii=False).encode()
