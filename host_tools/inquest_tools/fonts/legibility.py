"""Says why the device could not show a card or a name; each answer finishes a sentence on it."""

import unicodedata
from collections.abc import Mapping

from inquest_sim.lists.checks import letters_fitting
from inquest_tools.fonts import lettering, scripts
from inquest_tools.fonts.typefaces import typeface_for
from inquest_tools.text.terminal import (
    control_problem,
    counted,
    is_control,
    listed,
    printable,
    quoted,
)
from inquest_tools.text.textfile import tidy

_MOST_NAMED = 8


def font_problem(text: str) -> str | None:
    """Whatever stops a text that must be shown just as it is."""
    if script := scripts.unsupported_script(text):
        return f"is in {_cannot_show([script])}"
    return letter_problem(text) or _lacking(_symbols(text), "spell it another way")


def letter_problem(text: str) -> str | None:
    """Passes over symbols and unsupported scripts, which are told of once for a whole file."""
    if problem := control_problem(text):
        return problem
    if "\ufffd" in text:
        return "lost a letter when it was saved in a wrong encoding; type it again"
    letters = [
        each
        for each in lettering.missing_characters(text)
        if scripts.script_of(each) in scripts.SUPPORTED and not typeface_for(each)
    ]
    return _lacking(letters, "spell it another way, or name a font that has it with --font")


def script_problem(texts: Mapping[str, str]) -> str | None:
    """One sentence for all the texts, given by place, that are in an unsupported script."""
    found = {
        place: name for place, text in texts.items() if (name := scripts.unsupported_script(text))
    }
    if not found:
        return None
    first, *others = found
    subject = f"and {counted(len(others), 'other')} are" if others else "is"
    names = list(dict.fromkeys(found.values()))
    return f"{first}: {quoted(texts[first])} {subject} in {_cannot_show(names)}"


def left_out_warning(texts: Mapping[str, str]) -> str | None:
    """One sentence for all the texts, given by place, that `without_symbols` changes."""
    symbols = _symbols("".join(texts.values()))
    if not symbols:
        return None
    unshown = set(symbols)
    first, *others = (place for place, text in texts.items() if not unshown.isdisjoint(text))
    where = f"{first} and {len(others)} more" if others else first
    seen = [each for each in symbols if unicodedata.category(each) not in ("Mn", "Cf")]
    return f"{where}: left out {_named(seen or symbols)}, which the device cannot show"


def without_symbols(text: str) -> str:
    symbols = _symbols(text)
    return tidy(text.translate(dict.fromkeys(map(ord, symbols)))) if symbols else text


def width_problem(text: str) -> str | None:
    if (most := letters_fitting(text, lettering.text_width)) == len(text):
        return None
    return f"is too long for the screen; shorten it from {len(text)} to about {most} letters"


def _symbols(text: str) -> list[str]:
    """Those that no font at hand has, and the invisible ones that join or colour emoji."""
    return [
        each
        for each in lettering.missing_characters(text)
        if not (is_control(each) or scripts.script_of(each))
        and (unicodedata.category(each)[0] in "MC" or not typeface_for(each))
    ]


def _lacking(characters: list[str], advice: str) -> str | None:
    return (
        f"holds {_named(characters)}, which the device's font lacks; {advice}"
        if characters
        else None
    )


def _named(characters: list[str]) -> str:
    named = [printable(lettering.name_character(each)) for each in characters[:_MOST_NAMED]]
    if len(characters) > _MOST_NAMED:
        named.append(f"{len(characters) - _MOST_NAMED} more")
    return listed(named)


def _cannot_show(names: list[str]) -> str:
    return (
        f"{listed(names)} script, which Inquest cannot show yet: it sets letters one by one, "
        "from left to right; use another alphabet"
    )
