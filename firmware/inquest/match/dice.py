"""Fair chance: a SHA-256 stream, whole numbers by rejection, and Fisher-Yates."""

from __future__ import annotations

import hashlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    Item = TypeVar("Item")

_SPAN = 1 << 16


class Dice:
    def __init__(self, seed: bytes) -> None:
        self._state = hashlib.sha256(seed).digest()
        self._pool = b""
        self._used = 0

    def below(self, bound: int) -> int:
        while True:
            if self._used == len(self._pool):
                self._state = hashlib.sha256(self._state).digest()
                self._pool, self._used = hashlib.sha256(b"out" + self._state).digest(), 0
            value = self._pool[self._used] << 8 | self._pool[self._used + 1]
            self._used += 2
            if value < _SPAN - _SPAN % bound:
                return value % bound

    def pick(self, items: Sequence[Item], count: int = 1) -> list[Item]:
        """The top `count` of the items, shuffled."""
        pile = list(items)
        for top in range(count):
            other = top + self.below(len(pile) - top)
            pile[top], pile[other] = pile[other], pile[top]
        return pile[:count]
