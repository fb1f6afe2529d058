"""The terms in which each game's folder under kits/ describes its printed pieces."""

from collections.abc import Callable
from typing import NamedTuple

from inquest.words import say
from inquest_tools.printing.geometry import Box
from inquest_tools.printing.patterns import Pattern
from inquest_tools.printing.pen import Colour, Icon, Pen
from inquest_tools.printing.sheets import Drawing, Section

Entries = tuple[tuple[str, str], ...]  # each a heading and its text


class Look(NamedTuple):
    """How a deck is told from the others, in colour and without."""

    name: str
    colour: Colour
    icon: Icon
    pattern: Pattern
    # Draws what a tile has in place of six spaces, from its other columns, at a scale.
    body: Callable[[Pen, Box, "Look", list[str], float], None] | None = None


class Aid(NamedTuple):
    players: str
    premise: str
    steps: Entries
    panels: tuple[tuple[str, Entries], ...]
    credit: str


class Role(NamedTuple):
    name: str
    advice: str
    icon: Icon
    copies: int = 1


class Line(NamedTuple):
    text: str
    aloud: bool = True  # or else something to do in silence


class Night(NamedTuple):
    """How to play with no device."""

    scripts: tuple[tuple[str, tuple[Line, ...]], ...]  # each under the table that it suits
    before: Entries
    after: Entries


class Counters(NamedTuple):
    """A block of small pieces, all alike."""

    title: str
    note: str
    holds: str
    pieces: list[Drawing]
    large: bool = False


class Kit(NamedTuple):
    title: str  # in English, as published
    colour: Colour
    icon: Icon
    evidence: tuple[str, str]
    tiles: tuple[str, ...]
    hands: int  # at the largest table: everyone but the lead
    longest_row: int
    looks: dict[str, Look]
    pattern: Pattern
    tiles_title: str
    tiles_back: Look  # one for all, as tiles of two decks may be shuffled together
    aid: Aid
    night: Night
    roles: tuple[Role, ...]
    counters: tuple[Counters, ...]
    extras: tuple[Section, ...] = ()

    @property
    def name(self) -> str:
        return say(self.title)
