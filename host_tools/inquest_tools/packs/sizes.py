"""How many cards the games take from each deck, and what to say of a deck that has fewer."""

from collections.abc import Iterator
from typing import NamedTuple

from inquest_tools.packs.pack import Pack
from inquest_tools.terminal import counted

_FEWEST_PLAYERS = 4
_SMALLEST_HAND = 3
_USUAL_HAND = 4
_LARGEST_HAND = 5


class _Need(NamedTuple):
    least: int  # for the smallest game
    most: int  # for the largest
    largest: str = ""  # what takes that many, where it is not the number of players


_SINGING_BONE_EVIDENCE = _Need(3 * (_FEWEST_PLAYERS - 1), 3 * (10 - 1))
_DECEPTION_EVIDENCE = _Need(_SMALLEST_HAND * (_FEWEST_PLAYERS - 1), _LARGEST_HAND * (12 - 1))
_NEEDS = {
    "possession": _SINGING_BONE_EVIDENCE,
    "environment": _SINGING_BONE_EVIDENCE,
    "song": _Need(6, 6),
    "means": _DECEPTION_EVIDENCE,
    "clue": _DECEPTION_EVIDENCE,
    "cause": _Need(1, 1),
    "location": _Need(1, 4, "the Scientist chooses from 4"),
    "scene": _Need(6, 8, "a game with events may take 8"),
    "event": _Need(1, 1),
}


def most_needed(deck: str) -> int:
    return _NEEDS[deck].most


def size_problem(deck: str, count: int) -> str | None:
    least = _NEEDS[deck].least
    if count >= least:
        return None
    return (
        f"too few cards in deck '{deck}': it has {count}, and even {_FEWEST_PLAYERS} players need "
        f"{least}; add {least - count}, or delete the deck to play with the standard one"
    )


def size_warnings(pack: Pack) -> Iterator[str]:
    for deck, cards in pack.decks.items():
        need = _NEEDS[deck]
        if len(cards) < need.most:
            reach = f"but {need.largest}" if need.largest else _table_served(need, len(cards))
            yield (
                f"deck '{deck}' has {counted(len(cards), 'card')}, {reach}; add "
                f"{need.most - len(cards)} to serve every game, or the device tops it up from the "
                "standard pack"
            )


def _table_served(need: _Need, count: int) -> str:
    if need is _SINGING_BONE_EVIDENCE:
        return f"enough for {count // 3 + 1} players of up to 10"
    hand = _USUAL_HAND
    if count < _USUAL_HAND * (_FEWEST_PLAYERS - 1):
        hand = _SMALLEST_HAND
    elif count >= _USUAL_HAND * (12 - 1):
        hand = _LARGEST_HAND
    return f"enough for {count // hand + 1} players of up to 12 with hands of {hand}"
