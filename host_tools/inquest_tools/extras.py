"""The extras: large, optional sets of files, kept once on a board and only if asked for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from inquest.store import picture_format
from inquest.store.extras import EXTRAS
from inquest.table_view import routes
from inquest_tools.boards import Profile
from inquest_tools.cache.built import kept
from inquest_tools.errors import UserError
from inquest_tools.extra_contents.languages import language_files
from inquest_tools.extra_contents.pictures import pictures_extra
from inquest_tools.fonts.typefaces import any_named
from inquest_tools.languages.codes import translated
from inquest_tools.languages.messages import TABLE
from inquest_tools.pages import handheld
from inquest_tools.pages.words import page_words
from inquest_tools.text.terminal import quoted


@dataclass(frozen=True)
class Extra:
    name: str  # its folder under extras/, and its word after --with
    title: str  # as in "Installed the table view."
    files: Callable[[Profile], dict[str, bytes]]  # for a profile, by path in that folder
    # Where it comes without being asked for:
    usual: Callable[[Profile], bool] = lambda profile: False  # on a board, until --without
    in_simulator: bool = True
    in_browser: bool = False


def catalogue() -> list[Extra]:
    """Every extra, the most needed first: that is the order in which they are given room."""
    return [
        *map(_language, translated()),
        Extra(routes.PAGE[0], "the table view", handheld.page_extra, _always),
        Extra(
            picture_format.EXTRA, "the cards' pictures", pictures_extra, _always, in_browser=True
        ),
        Extra(routes.PICTURES[0], "the table view's pictures", handheld.pictures_extra, _always),
    ]


def named(names: Iterable[str]) -> list[Extra]:
    wanted, known = set(names), catalogue()
    if unknown := wanted - {extra.name for extra in known}:
        choices = ", ".join(extra.name for extra in known) or "none"
        raise UserError(f"there is no extra called {quoted(min(unknown))}. There are: {choices}.")
    return [extra for extra in known if extra.name in wanted]


def extra_files(extras: Iterable[Extra], profile: Profile) -> dict[str, bytes]:
    """By path from the top of the flash."""
    return {
        f"{EXTRAS}{extra.name}/{path}": content
        for extra in extras
        for path, content in extra.files(profile).items()
    }


def simulator_files(profile: Profile, asked: Iterable[str] = ()) -> dict[str, bytes]:
    usual = [extra.name for extra in catalogue() if extra.in_simulator]
    return extra_files(named([*usual, *asked]), profile)


def browser_files(profile: Profile, asked: Iterable[str] = ()) -> dict[str, bytes]:
    usual = [extra.name for extra in catalogue() if extra.in_browser]
    return extra_files(named([*usual, *asked]), profile)


def _language(code: str) -> Extra:
    def build() -> dict[str, bytes]:
        return language_files(code) | {routes.PAGE_WORDS: page_words(code, [TABLE])}

    def files(_profile: Profile) -> dict[str, bytes]:
        return build() if any_named() else kept(code, build)  # --font changes the glyphs.

    return Extra(code, f"the language {code}", files)


def _always(_profile: Profile) -> bool:
    return True
