"""The steps from the deal until play can begin, and how far the table has got in them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.protocols import Round

    Step = tuple[str, str]  # its kind, and whose turn it is or what is read aloud


class Night:
    def __init__(self, steps: list[Step], round_: Round) -> None:
        self._steps, self._round = steps, round_

    @property
    def step(self) -> Step | None:
        """None once the night is over."""
        at = self._round["step"]
        return None if at is None else self._steps[at]

    def told(self, players: list[str]) -> list[str]:
        """Those who have seen their role."""
        at = self._round["step"]
        to_come = [] if at is None else self._steps[at:]
        return [name for name in players if ("role", name) not in to_come]

    def begin(self) -> None:
        self._go_to(0)

    def step_on(self) -> None:
        self._go_to((self._round["step"] or 0) + 1)

    def _go_to(self, at: int) -> None:
        self._round["step"] = at if at < len(self._steps) else None
