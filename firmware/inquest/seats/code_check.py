"""Checks the table's code, and slows down a caller who keeps getting it wrong."""

from __future__ import annotations

import hashlib

FREE_TRIES = 5
FIRST_WAIT_MS, LONGEST_WAIT_MS = 2000, 64_000
MOST_CALLERS = 32  # with wrong tries remembered. Any others share one account.


class CodeCheck:
    def __init__(self) -> None:
        self.code = ""  # Until it is set, every code is wrong.
        self._wrong: dict[str, tuple[int, int]] = {}  # by address: how often, and barred till when

    def wait_ms(self, caller: str, now: int) -> int:
        return max(0, self._wrong.get(self._account(caller), (0, 0))[1] - now)

    def admits(self, caller: str, code: str, now: int) -> bool:
        """A caller who must still wait is refused whatever the code, so guessing tells nothing."""
        if self.wait_ms(caller, now):
            return False
        if self.code and _digest(code.strip().lower()) == _digest(self.code):
            return True
        account = self._account(caller)
        tries = self._wrong.get(account, (0, 0))[0] + 1
        wait = FIRST_WAIT_MS << min(tries - FREE_TRIES, 10) if tries >= FREE_TRIES else 0
        self._wrong[account] = tries, now + min(wait, LONGEST_WAIT_MS)
        return False

    def _account(self, caller: str) -> str:
        return caller if caller in self._wrong or len(self._wrong) < MOST_CALLERS else ""


def _digest(code: str) -> bytes:
    return bytes(hashlib.sha256(code.encode()).digest())
