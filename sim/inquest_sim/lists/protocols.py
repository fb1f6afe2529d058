"""What the checks need from their caller. It is imported only for its types."""

from collections.abc import Sequence
from typing import Protocol

from inquest_sim.lists.remarks import Problem


class Deck(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def fewest(self) -> int: ...
    @property
    def columns(self) -> Sequence[str]: ...
    @property
    def effects(self) -> Sequence[str]: ...


class Lettering(Protocol):
    """What only the fonts and Unicode's tables know. The host and the browser each have one."""

    def folded(self, text: str) -> str:
        """The same for all texts that differ only by letter case."""

    def shown(self, text: str) -> str:
        """Without the emoji and rare symbols that the device cannot show."""

    def width(self, text: str) -> int:
        """In pixels, in the device's smallest face."""

    def problem(self, text: str, column: str, place: str) -> Problem | None:
        """If it has a letter that cannot be shown."""
