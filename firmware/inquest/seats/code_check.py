"""Checks the table's code, and slows down a caller who keeps getting it wrong."""

from __future__ import annotations

import hashlib

from inquest.seats.throttle import Throttle


class CodeCheck:
    def __init__(self) -> None:
        self.code = ""  # Until it is set, every code is wrong.
        self.guessers = Throttle(free_strikes=4, first_wait_ms=2000)

    def admits(self, caller: str, code: str, now: int) -> bool:
        """A caller who must still wait is refused whatever the code, so guessing tells nothing."""
        if self.guessers.bars(caller, now):
            return False
        if self.code and _digest(code.strip().lower()) == _digest(self.code):
            return True
        self.guessers.strike(caller, now)
        return False


def _digest(code: str) -> bytes:
    return bytes(hashlib.sha256(code.encode()).digest())
