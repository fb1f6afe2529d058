"""What a run's score makes of the detective, and the best score so far."""

from __future__ import annotations

from inquest.store import documents
from inquest.words import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json

# The least score, the rank, and what is said of it.
RANKS = (
    (0, phrase("Tea maker"), phrase("The guilty speak of you fondly.")),
    (100, phrase("Constable"), phrase("You may now hold the magnifying glass.")),
    (200, phrase("Sergeant"), phrase("Suspects have begun to rehearse.")),
    (300, phrase("Inspector"), phrase("Rooms fall silent when you clear your throat.")),
    (400, phrase("Chief Inspector"), phrase("People confess to save you the walk.")),
    (480, phrase("Living legend"), phrase("Crime has written to ask when you retire.")),
)
_DOCUMENT = "best-runs"


def rank(score: int) -> int:
    """Its place in RANKS."""
    return sum(score >= least for least, _, _ in RANKS) - 1


def best(options: Json) -> int:
    """Each choice of decks and voice has a best run of its own."""
    return max([0] + [score for kind, score in _load() if kind == _kind(options)])


def remember(options: Json, score: int) -> None:
    """May be repeated with no harm, so a power cut is mended by doing it again."""
    if score > best(options):
        others = [run for run in _load() if run[0] != _kind(options)]
        documents.save(_DOCUMENT, others + [(_kind(options), score)])


def _load() -> list[tuple[str, int]]:
    return [(run[0], run[1]) for run in documents.load(_DOCUMENT, [("", 0)]) or ()]


def _kind(options: Json) -> str:
    return f"{options['decks']} {options['voice']}"
