"""The device as the Bone: which of the cards that it holds to play, and on which space."""

from __future__ import annotations

from inquest.lead.chooser import PLAIN, Chooser
from inquest.lead.decks import SONGS
from inquest.lead.links import for_hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.lead.links import PackLinks
    from inquest.lead.protocols import Clue

_SUBTLE_AIMS = (8, 14, 20, 27)  # after each clue


def sing(
    links: list[PackLinks],
    hands: list[str],
    murderer: int,
    voice: str,
    played: list[Clue],
    held: list[str],
) -> Clue:
    chooser = Chooser(for_hands(links, SONGS.evidence, hands), hands, murderer)
    for clue in played:
        chooser.recall("song", clue)
    subtle = voice == "subtle" and len(played) < len(_SUBTLE_AIMS)
    aim = _SUBTLE_AIMS[len(played)] if subtle else PLAIN
    return chooser.choose([("song", card) for card in held], aim)
