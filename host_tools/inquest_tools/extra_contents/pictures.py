"""The cards' pictures for the panel: an extra for the built-in packs, and files for any other."""

from inquest.render import art
from inquest.store import picture_format
from inquest.words import ENGLISH
from inquest_tools import card_pictures
from inquest_tools.boards import Profile
from inquest_tools.cache.built import kept
from inquest_tools.card_pictures.bitmaps import card_file
from inquest_tools.languages.codes import translated
from inquest_tools.packs import Pack
from inquest_tools.packs.built_in import packs_in


def pictures_extra(profile: Profile) -> dict[str, bytes]:
    """A low panel has no use for the large size."""
    sides = art.SIDES if profile["panel"]["height"] >= art.ROOMY else (art.SMALL,)
    files = kept(picture_format.EXTRA, _built_in_files)
    return {str(side): files[str(side)] for side in sides}


def carried_paths(stem: str) -> dict[int, str]:
    return {side: f"{picture_format.CARRIED}{side}-{stem}" for side in art.SIDES}


def carried_pictures(pack: Pack) -> dict[str, bytes]:
    names = card_pictures.index(pack)
    paths = carried_paths(pack.stem) if names else {}
    return {path: card_file(names, side) for side, path in paths.items()}


def _built_in_files() -> dict[str, bytes]:
    names: dict[str, str] = {}
    for language in (ENGLISH, *translated()):
        for pack in packs_in(language):
            for text, name in card_pictures.index(pack).items():
                if names.setdefault(text, name) != name and language != ENGLISH:
                    names[picture_format.in_language(language, text)] = name
    return {str(side): card_file(names, side) for side in art.SIDES}
