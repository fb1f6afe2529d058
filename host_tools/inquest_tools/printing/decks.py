"""How each deck looks, and which game it belongs to."""

from typing import NamedTuple

from inquest_tools.printing import patterns
from inquest_tools.printing.pen import Colour, Icon


class Look(NamedTuple):
    name: str
    colour: Colour
    icon: Icon
    pattern: patterns.Pattern


LOOKS = {
    "possession": Look("Possession", Colour(176, 108, 0), Icon.KEY, patterns.slants),
    "environment": Look("Environment", Colour(0, 116, 118), Icon.TREE, patterns.waves),
    "song": Look("Bone’s clue", Colour(58, 56, 128), Icon.CLEF, patterns.stave),
    "means": Look("Means", Colour(24, 88, 168), Icon.HAMMER, patterns.chevrons),
    "clue": Look("Clue", Colour(178, 34, 52), Icon.FINGERPRINT, patterns.dots),
    "cause": Look("Cause", Colour(112, 48, 152), Icon.TARGET, patterns.lattice),
    "location": Look("Location", Colour(38, 120, 52), Icon.PIN, patterns.bricks),
    "scene": Look("Scene", Colour(124, 80, 44), Icon.EYE, patterns.bars),
    "event": Look("Event", Colour(204, 78, 12), Icon.BOLT, patterns.zigzag),
}


class Game(NamedTuple):
    name: str
    colour: Colour
    icon: Icon
    evidence: tuple[str, str]
    tiles: tuple[str, ...]
    hands: int  # at the largest table: everyone but the lead
    longest_row: int


SINGING_BONE = Game(
    "Singing Bone",
    LOOKS["song"].colour,
    Icon.BONE,
    evidence=("possession", "environment"),
    tiles=("song",),
    hands=9,
    longest_row=3,
)
DECEPTION = Game(
    "Deception",
    LOOKS["clue"].colour,
    Icon.LENS,
    evidence=("means", "clue"),
    tiles=("cause", "location", "scene", "event"),
    hands=11,
    longest_row=5,
)
GAMES = {"singing-bone": SINGING_BONE, "deception": DECEPTION}
