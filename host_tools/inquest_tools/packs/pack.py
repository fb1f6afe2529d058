"""What a pack is: its decks, its columns and its limits."""

from dataclasses import dataclass

from inquest.games.deception import rules
from inquest.store import packs

EVIDENCE_DECKS = ("possession", "environment", "means", "clue")
TILE_DECKS = ("song", "cause", "location", "scene")
DECKS = (
    "possession",
    "environment",
    "song",
    "means",
    "clue",
    "cause",
    "location",
    "scene",
    "event",
)
SPACES = tuple(f"space{number}" for number in range(1, 7))
COLUMNS = ("deck", "text", *SPACES, "effect", "story")
EFFECTS = tuple(rules.EFFECTS)
MOST_CARDS = packs.MOST
LONGEST_STORY = 100


@dataclass(frozen=True)
class Pack:
    """A file's own cards, in file order.

    A card is `[text]`, `[heading, space1, ..., space6]` or, for an event, `[text, effect, story]`.
    """

    name: str  # short, and in the device's font
    stem: str  # of its file on the device
    decks: dict[str, list[list[str]]]
