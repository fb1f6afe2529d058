"""The games, a folder each. One loads by name, so that a saved game wakes without the rest."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.parts import GameParts

NAMES = ("singing-bone", "deception", "cold-case")  # A new game is one folder and its name here.


def parts_of(name: str) -> GameParts:
    folder = name.replace("-", "_")
    module = __import__(f"inquest.games.{folder}.parts", None, None, ("",))
    parts: GameParts = getattr(module, folder.upper())
    return parts
