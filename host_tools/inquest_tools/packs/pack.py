"""What a pack is: its decks, its columns, and what follows from the size of a deck."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from inquest.store.packs import USER_PACKS
from inquest.words import ENGLISH
from inquest_tools.games import description, registry
from inquest_tools.text.terminal import counted

Card = list[str]  # [text], [heading, space1, ..., space6] or, for an event, [title, effect, story]
Decks = dict[str, list[Card]]

_DECKS = registry.DECKS.values()
DECKS = tuple(registry.DECKS)
EVIDENCE_DECKS = tuple(deck.name for deck in _DECKS if not deck.columns)
TILE_DECKS = tuple(deck.name for deck in _DECKS if deck.columns == description.SPACES)
COLUMNS = ("deck", "text", *dict.fromkeys(name for deck in _DECKS for name in deck.columns))
EFFECTS = tuple(effect for deck in _DECKS for effect in deck.effects)
# Opens a cell whose text a spreadsheet has lost, and is followed by what the cell holds now.
SPOILED = "\ufffc"


@dataclass(frozen=True, eq=False)
class Pack:
    """One reading of a file: its own cards, in file order."""

    name: str  # short, and in the device's font
    stem: str  # of its file on the device
    decks: Decks
    pictures: dict[tuple[str, str], str] = field(default_factory=dict)  # by deck and text
    path: Path | None = None
    words: dict[str, str] = field(default_factory=dict)  # its own, in place of the games'
    built_in: bool = False
    language: str = ENGLISH  # of a built-in pack

    @property
    def device_path(self) -> str:
        """As the device's settings name it."""
        return f"{'packs/' if self.built_in else USER_PACKS}{self.stem}.deck"

    @property
    def writing(self) -> str:
        """Every character that the pack may put on a screen."""
        cards = (part for cards in self.decks.values() for card in cards for part in card)
        own_words = "".join(self.words.values())
        return "".join([self.name, *cards, own_words, own_words.swapcase()])


def is_mixed(deck: str, count: int) -> bool:
    """Whether a deck is too small to play alone, and so is mixed into the built-in one."""
    return count < registry.DECKS[deck].fewest


def size_warnings(pack: Pack) -> Iterator[str]:
    for name, cards in pack.decks.items():
        deck, has = registry.DECKS[name], f"deck '{name}' has {counted(len(cards), 'card')}"
        if is_mixed(name, len(cards)):
            yield (
                f"{has}, so it is mixed into the built-in deck; "
                f"with {deck.fewest} or more it would play alone"
            )
        elif len(cards) < deck.most and deck.reach:
            yield (
                f"{has}, {deck.reach(len(cards))}; add {deck.most - len(cards)} to serve every "
                "game, or the device tops it up from the standard pack"
            )
