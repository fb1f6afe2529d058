"""Compiles a pack's cards for the device, and opens such a file with the device's own reader."""

import io

from inquest.store import packs
from inquest_sim.lists.deck_file import deck_bytes
from inquest_tools.games.registry import DECKS
from inquest_tools.packs.pack import Pack


def compile_pack(pack: Pack, overlays: dict[str, bytes] | None = None) -> bytes:
    """`overlays` are the pack's own words, compiled for each language."""
    return deck_bytes(pack.name, pack.decks, DECKS, overlays)


class CompiledPack(packs.Pack):
    def __init__(self, path: str, content: bytes) -> None:
        self._file = content
        super().__init__("", path)

    @property
    def content(self) -> bytes:
        return self._file

    @property
    def stem(self) -> str:
        return self.path.rpartition("/")[2].removesuffix(".deck")

    def all_cards(self) -> set[tuple[str, str]]:
        """Each sound card after its deck, with tabs between its parts."""
        return {(deck, card) for deck in self.decks for card in self.cards(deck)}

    def damaged_cards(self) -> int:
        return sum(self.count(deck) - len(self.cards(deck)) for deck in self.decks)

    def _open(self) -> io.BytesIO:
        return io.BytesIO(self._file)
