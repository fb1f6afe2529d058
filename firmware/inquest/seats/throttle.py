"""Makes a caller who keeps doing wrong wait, twice as long each time."""

from __future__ import annotations

MOST_CALLERS = 32  # are remembered. Any others share one account.
_MOST_DOUBLINGS = 5


class Throttle:
    def __init__(self, free_strikes: int, first_wait_ms: int) -> None:
        self._free_strikes, self._first_wait_ms = free_strikes, first_wait_ms
        self._struck: dict[str, tuple[int, int]] = {}  # by address: how often, and barred till when

    def bars(self, caller: str, now: int) -> bool:
        return now < self._struck.get(self._account(caller), (0, 0))[1]

    def strike(self, caller: str, now: int) -> None:
        account = self._account(caller)
        strikes = self._struck.get(account, (0, 0))[0] + 1
        doublings = min(strikes - self._free_strikes - 1, _MOST_DOUBLINGS)
        self._struck[account] = (
            strikes,
            now + (0 if doublings < 0 else self._first_wait_ms << doublings),
        )

    def _account(self, caller: str) -> str:
        return caller if caller in self._struck or len(self._struck) < MOST_CALLERS else ""
