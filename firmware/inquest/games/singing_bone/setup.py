"""The options that the setup menu offers for Singing Bone."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.setup import Offer
    from inquest.table.rulebook import Json

LEAD = "Bone"
BLURB = "A silent victim, four clues, and one count of three."
_GLASSES = (10, 20, 30, 45, 60, 90, 120, 180, 240, 300, 600)


def offers(options: Json, players: int) -> list[Offer]:
    offered: list[Offer] = [("scoring", "Scoring", ((False, "off"), (True, "on")))]
    if options["scoring"]:
        offered.append(("rounds", "Rounds", [(count, str(count)) for count in range(1, 21)]))
    offered.append(("glass_s", "Hourglass", [(time, f"{time} s") for time in _GLASSES]))
    offered.append(("half", "Exactly half", (("escapes", "escapes"), ("convicts", "convicts"))))
    return offered


def make_legal(options: Json, players: int) -> None:
    """Every mix of this game's options is."""


def advice(options: Json, players: int) -> str:
    return "" if players in (6, 7) else "Best with 6 or 7 players."
