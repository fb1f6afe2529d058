"""Reads a language's .po file, and refuses one that could put a wrong text on a screen."""

import functools
import gettext
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from inquest.store.catalogue import COUNTS
from inquest_tools.errors import UserError
from inquest_tools.languages.codes import ENGLISH, catalogue_path
from inquest_tools.languages.messages import Use, blanks_in
from inquest_tools.text.terminal import is_control, listed, problem_list, quoted
from inquest_tools.text.textfile import FileProblem

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

Forms = tuple[str, ...]  # one text, or one for each plural form
Texts = dict[str, Forms]  # by a message's key


@dataclass(frozen=True)
class Translation:
    texts: Texts
    plurals: bytes  # the form that each count takes

    def of(self, use: Use) -> Forms:
        """A message that is missing stays English, in as many forms as this language has."""
        if forms := self.texts.get(use.key):
            return forms
        if not use.plural:
            return use.english
        forms_in_all = max(self.plurals) + 1
        singular = self.plurals[1] if forms_in_all > 1 else None
        return tuple(use.text if form == singular else use.plural for form in range(forms_in_all))


def translation(code: str) -> Translation:
    if code == ENGLISH:
        return Translation({}, bytes(count != 1 for count in range(COUNTS)))
    return _translation(catalogue_path(code))


@functools.cache
def _translation(path: Path) -> Translation:
    catalogue = read_catalogue(path)
    done = [message for message in catalogue if is_done(message)]
    if problems := [problem for message in done for problem in _problems(message)]:
        raise UserError(problem_list(path, problems))
    rule = gettext.c2py(catalogue.plural_expr)
    texts = {key_of(message): _forms(message.string) for message in done}
    return Translation(texts, bytes(map(rule, range(COUNTS))))


def read_catalogue(path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po  # English need not wait for Babel.

    try:
        with path.open("rb") as file:
            catalogue = read_po(file, locale=path.stem, abort_invalid=True)
        gettext.c2py(catalogue.plural_expr)
    except (PoFileError, ValueError, LookupError) as error:
        raise FileProblem(path, f"not a sound gettext catalogue in UTF-8: {error}") from None
    return catalogue


def key_of(message: "Message") -> str:
    text = _forms(message.id)[0]
    return f"{message.context}|{text}" if message.context else text


def is_done(message: "Message") -> bool:
    return bool(message.id) and not message.fuzzy and all(_forms(message.string))


def blank_problem(text: str, needed: set[str], allowed: set[str]) -> str | None:
    """Finishes a sentence on the text."""
    if re.search("[{}]", re.sub(r"\{\w+\}", "", text)):
        return "has a stray brace; write each blank as in the English"
    if strange := blanks_in(text) - allowed:
        return f"has {_named(strange)}, which nothing fills; spell each blank as in the English"
    if lost := needed - blanks_in(text):
        return f"lacks {_named(lost)}; keep every blank"
    return None


def _problems(message: "Message") -> Iterator[str]:
    english = _forms(message.id)
    optional = {"count"} if message.pluralizable else set()
    allowed = blanks_in(" ".join(english)) | optional
    needed = (blanks_in(english[0]) & blanks_in(english[-1])) - optional
    for text in _forms(message.string):
        problem = blank_problem(text, needed, allowed)
        if any(is_control(each) and each not in english[0] for each in text):
            problem = "holds a tab, a line break or the like; remove it"
        if problem:
            yield f"line {message.lineno}: {quoted(text)} {problem}"


def _named(blanks: set[str]) -> str:
    return listed([f"{{{blank}}}" for blank in sorted(blanks)])


def _forms(value: str | tuple[str, ...] | list[str] | None) -> Forms:
    return (value or "",) if isinstance(value, str | None) else tuple(value)
