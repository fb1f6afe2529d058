"""What a page fetches to speak a language: its own words, and which picture each card has."""

import json

from inquest_tools import card_pictures
from inquest_tools.languages.messages import uses
from inquest_tools.languages.own_words import OwnWords, Rewording
from inquest_tools.languages.translation import translation
from inquest_tools.packs.built_in import packs_in


def page_words(code: str, readers: list[str], own_words: OwnWords | None = None) -> bytes:
    """As JSON: `words`, each by its English, and `pictures`."""
    language, rewording = translation(code), Rewording(own_words or {})
    words = {use.key: rewording(language.of(use)[0]) for use in uses(*readers)}
    pictures = {
        card: name for pack in packs_in(code) for card, name in card_pictures.index(pack).items()
    }
    document = {"words": words, "pictures": pictures}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
