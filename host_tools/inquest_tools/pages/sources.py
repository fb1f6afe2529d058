"""The files of web/, with what only the build can put into them."""

import html
import json
from collections.abc import Iterator

from inquest.console import DOUBLE_TAP_MS
from inquest_tools import card_pictures, resources
from inquest_tools.pages.art import art_symbols

_FIRMWARE_MODULE = "shared/firmware.js"
_ART_MARK, _CREDIT_MARK = "<!-- art -->", "<!-- credit -->"


def source(path: str) -> str:
    """By its path from web/."""
    if path == _FIRMWARE_MODULE:
        return constants_module(DOUBLE_TAP_MS=DOUBLE_TAP_MS)
    return (resources.WEB / path).read_text("utf-8")


def page(folder: str) -> str:
    """The folder's index.html. It names its styles and scripts by their paths from web/."""
    markup = source(f"{folder}/index.html").replace(_CREDIT_MARK, html.escape(card_pictures.CREDIT))
    return markup.replace(_ART_MARK, art_symbols()) if _ART_MARK in markup else markup


def scripts_and_styles(folder: str) -> Iterator[str]:
    """Their paths from web/."""
    for path in sorted((resources.WEB / folder).rglob("*")):
        if path.suffix in (".js", ".css"):
            yield path.relative_to(resources.WEB).as_posix()
    if folder == "shared":
        yield _FIRMWARE_MODULE


def constants_module(**constants: object) -> str:
    return "".join(f"export const {name} = {json.dumps(it)};\n" for name, it in constants.items())
