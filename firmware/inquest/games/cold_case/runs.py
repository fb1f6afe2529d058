"""What the device remembers of runs: the numbers that it has played, and the best scores.

Each write may be repeated with no harm, so a power cut is mended by doing it again.
"""

from __future__ import annotations

from inquest.games.cold_case import LAST_NUMBER
from inquest.store import documents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.dice import Dice

_PLAYED = "played-runs"
_BESTS, _OLD_BESTS = "best-climbs", "best-runs"
_FIRST_DRAWN = 10_000  # The numbers below it are the days', so chance never spends one of those.
_DRAWS = 20


def has_played(number: int) -> bool:
    return number in _played()


def note_played(number: int) -> None:
    played = _played()
    if number not in played:
        documents.save(_PLAYED, played + [number])


def fresh_number(dice: Dice) -> int:
    played = _played()
    for _ in range(_DRAWS):
        number = dice.below(LAST_NUMBER // 10 + 1 - _FIRST_DRAWN // 10) * 10 + dice.below(10)
        if _FIRST_DRAWN + number not in played:
            break
    return _FIRST_DRAWN + number


def best(decks: str, voice: str, old_scale: bool = False) -> int:
    """Each choice of decks and voice has a best run of its own, or else 0."""
    return _bests(old_scale).get(f"{decks} {voice}", 0)


def note_score(decks: str, voice: str, old_scale: bool, score: int) -> None:
    bests, kind = _bests(old_scale), f"{decks} {voice}"
    if score > bests.get(kind, 0):
        bests[kind] = score
        documents.save(_OLD_BESTS if old_scale else _BESTS, sorted(bests.items()))


def _played() -> list[int]:
    played: list[int] = documents.load(_PLAYED, [0]) or []
    return played


def _bests(old_scale: bool) -> dict[str, int]:
    return dict(documents.load(_OLD_BESTS if old_scale else _BESTS, [("", 0)]) or ())
