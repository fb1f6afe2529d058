"""The pictures that evidence cards may carry: their names, their outlines and their credit."""

import difflib
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from inquest_tools.text.terminal import listed, quoted

OUTLINES = Path(__file__).with_name("outlines.txt")  # a line each: a name, then its Picture
LICENCE = Path(__file__).with_name("LICENSE.txt")
SIDE = 512  # of the square that each outline fills
CREDIT = (
    "game-icons.net: Delapouite, Lorc, Caro Asercion, Skoll, Sbed, Rihlsul, Willdabeast, "
    "Aussiesim, Carl Olsen, Cathelineau, DarkZaitzev, John Redman, Pepijn Poolman, PriorBlue, "
    "Quoting, Zajkonur (CC BY 3.0, creativecommons.org/licenses/by/3.0) · "
    "Material Design Icons: Pictogrammers (Apache 2.0) · Fluent Emoji: Microsoft (MIT)"
)
SHORT_CREDIT = "Delapouite, Lorc et al., game-icons.net (CC BY 3.0) · Pictogrammers · Microsoft"
_SUGGESTIONS = 4


class Picture(NamedTuple):
    icon_set: str
    fill_rule: str
    paths: list[str]  # as in SVG


class Pictured(Protocol):
    """A pack. Its checks import this module, so this cannot import it."""

    @property
    def pictures(self) -> dict[tuple[str, str], str]: ...


@cache
def catalogue() -> dict[str, Picture]:
    rows = (line.split("\t") for line in OUTLINES.read_text("ascii").splitlines())
    return {name: Picture(icon_set, rule, paths) for name, icon_set, rule, *paths in rows}


def named(typed: str) -> str | None:
    """The picture that a cell names, whatever its capitals and however its words are joined."""
    name = _spelled(typed)
    return name if name in catalogue() else None


def index(pack: Pictured) -> dict[str, str]:
    """Each card's text to its picture's name, for the cards that have one."""
    return {text: name for (_, text), typed in pack.pictures.items() if (name := named(typed))}


def svg(name: str) -> str:
    """It takes the colour of the text around it when inlined, and is black otherwise."""
    picture = catalogue()[name]
    paths = "".join(f'<path d="{path}"/>' for path in picture.paths)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}" '
        f'fill="currentColor" fill-rule="{picture.fill_rule}">{paths}</svg>'
    )


def similar(typed: str) -> list[str]:
    """Names that share a word with `typed` or nearly match it, likeliest first."""
    wanted = _spelled(typed)
    words = set(wanted.split("-"))
    sharing = [name for name in catalogue() if words & set(name.split("-"))]
    close = difflib.get_close_matches(wanted, catalogue(), _SUGGESTIONS, cutoff=0.75)
    both = [name for name in close if name in sharing]
    return list(dict.fromkeys(both + sharing + close))


def picture_problem(typed: str) -> str | None:
    if named(typed):
        return None
    guesses = [quoted(name) for name in similar(typed)[:_SUGGESTIONS]]
    advice = f"try {listed(guesses, 'or')}, or " if guesses else ""
    return (
        f"there is no picture called {quoted(typed)}, so the card has none; "
        f"{advice}find a name with `inquest pictures`"
    )


def _spelled(typed: str) -> str:
    return re.sub(r"[\s_-]+", "-", typed.strip().casefold())
