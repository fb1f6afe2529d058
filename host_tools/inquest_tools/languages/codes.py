"""Which languages there are: English, and one for each catalogue."""

import argparse
from pathlib import Path

from inquest import words
from inquest_tools import resources
from inquest_tools.errors import UserError
from inquest_tools.text.terminal import listed, quoted

ENGLISH = words.ENGLISH


def catalogue_path(code: str) -> Path:
    return resources.LOCALES / f"{code}.po"


def translated() -> list[str]:
    return sorted(path.stem for path in resources.LOCALES.glob("*.po"))


def codes() -> list[str]:
    return [ENGLISH, *translated()]


def own_name(code: str) -> str:
    from babel import Locale

    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


def known(typed: str) -> str:
    """The code that is meant: `de` for `DE` or `de-AT`."""
    spelt = typed.strip().replace("-", "_").casefold()
    for meant in (spelt, spelt.partition("_")[0]):
        for code in codes():
            if code.casefold() == meant:
                return code
    raise UserError(
        f"there is no language with the code {quoted(typed)}. Give {listed(codes(), 'or')}; "
        "`inquest languages` says which is which."
    )


def add_language_option(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument("--language", metavar="CODE", help=f"{purpose}: {', '.join(codes())}")


def chosen_language(args: argparse.Namespace) -> str | None:
    typed = getattr(args, "language", None)
    return None if typed is None else known(typed)
