"""Makes the gettext template, with notes for translators, and merges it into a catalogue."""

import io
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

from inquest_tools import resources
from inquest_tools.errors import UserError
from inquest_tools.languages.codes import catalogue_path
from inquest_tools.languages.messages import Use, blanks_in, uses
from inquest_tools.languages.translation import key_of, read_catalogue
from inquest_tools.text.terminal import quoted

NOTES = "notes.toml"
_MOST_PLACES = 4
_UNWANTED_HEADERS = ("Report-Msgid", "POT-Creation", "PO-Revision", "Last-Trans", "Language-Team")


def written_notes() -> dict[str, dict[str, str]]:
    return tomllib.loads((resources.LOCALES / NOTES).read_text("utf-8"))


def template() -> Catalog:
    by_key: dict[str, list[Use]] = {}
    for use in uses():
        by_key.setdefault(use.key, []).append(use)
    catalogue, notes = Catalog(), written_notes()
    for said in by_key.values():
        first = max(said, key=lambda use: bool(use.plural))
        message = catalogue.add(
            first.english if first.plural else first.text,
            locations=[(file, 0) for file in dict.fromkeys(use.file for use in said)],
            auto_comments=list(_notes(said, notes)),
            context=first.context or None,
        )
        message.flags = {"python-brace-format"} if blanks_in(first.english[-1]) else set()
    return catalogue


def update(code: str) -> Path:
    """Starts the catalogue if there is none. A changed message keeps its old text, as fuzzy."""
    path = catalogue_path(code)
    catalogue = read_catalogue(path) if path.exists() else _new_catalogue(code)
    fresh = template()
    flags = {key_of(message): set(message.flags) for message in fresh}
    catalogue.update(fresh)
    for message in catalogue:  # Babel guesses at formats, and takes "100%)" for a blank.
        message.flags = flags[key_of(message)] | (message.flags & {"fuzzy"})
    catalogue.project, catalogue.version, catalogue.fuzzy = "Inquest", "", False
    written = io.BytesIO()
    write_po(written, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    lines = written.getvalue().decode().rstrip().splitlines()
    # Dates would change the file at each run, and the other headers would be placeholders.
    kept = [line for line in lines if not line[1:].startswith(_UNWANTED_HEADERS)]
    path.write_text("\n".join(kept) + "\n", "utf-8", newline="\n")
    return path


def _new_catalogue(code: str) -> Catalog:
    try:
        locale = Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        raise UserError(
            f"{quoted(code)} is not a language's code. Give one such as it or pt_BR."
        ) from None
    return Catalog(locale, header_comment=f"# Inquest in {locale.english_name}.")


def _notes(said: list[Use], notes: dict[str, dict[str, str]]) -> Iterator[str]:
    if written := notes["messages"].get(said[0].key):
        yield written
    places = list(dict.fromkeys(use.where for use in said))
    more = " and elsewhere" if places[_MOST_PLACES:] else ""
    yield f"Shown: {'; '.join(places[:_MOST_PLACES])}{more}"
    for blank in sorted(blanks_in(said[0].english[-1])):
        meaning = notes["blanks"].get(blank, "filled in")
        code = next((use.blanks[blank] for use in said if blank in use.blanks), blank)
        yield f"{{{blank}}}: {meaning}" + ("" if code == blank else f" [{code}]")
