"""The steps from the deal until play can begin, and how far the table has got in them.

The handheld takes the steps in order. A player with a phone takes their own as soon as they may,
so the night then goes on at every seat at once.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.protocols import Round

    Step = tuple[str, str]  # its kind, and whose turn it is or what is read aloud

_PERSONAL = ("pick", "role")
WAIT = ("wait", "")  # The handheld has nothing to do until the phones have caught up.


class Night:
    """`phones` are the players who have one now."""

    def __init__(self, steps: list[Step], round_: Round, phones: list[str]) -> None:
        self._steps, self._round, self._phones = steps, round_, phones

    @property
    def step(self) -> Step | None:
        """What the handheld is to do. None once the night is over."""
        at = self._round["step"]
        if at is None:
            return None
        if self._steps[at][0] not in _PERSONAL:
            return self._steps[at]
        for step in self._open_steps():
            if step[1] not in self._phones or self._is_done(("by hand", step[1])):
                return step
        return WAIT

    def step_for(self, name: str) -> Step | None:
        """What this player's phone is to do, if anything."""
        if self._round["step"] == 0 and not self._is_done(("study", name)):
            return "study", name
        for step in self._open_steps():
            if step[1] == name:
                return step
        return None

    def waiting_for(self, players: list[str]) -> list[str]:
        owners = [name for _, name in self._open_steps()]
        return [name for name in players if name in owners]

    def told(self, players: list[str]) -> list[str]:
        """Those who have seen their role."""
        to_come = self._personal_steps()
        return [name for name in players if ("role", name) not in to_come]

    def ready(self) -> list[str]:
        """Those who have said on a phone that they have done with the study, while it lasts."""
        done = self._round["done"] if self._round["step"] == 0 else []
        return [name for kind, name in done if kind == "study"]

    def begin(self) -> None:
        self._go_to(0)

    def finish(self, step: Step) -> None:
        at = self._round["step"] or 0
        if step == self._steps[at]:
            at += 1
        else:
            self._round["done"].append(list(step))
        everyone = [name for kind, name in self._steps if kind == "role"]
        if not at and all(self._is_done(("study", name)) for name in everyone):
            at = 1
        self._go_to(at)

    def take_by_hand(self, name: str) -> None:
        """The handheld will take this player's steps too, though they have a phone."""
        self._round["done"].append(["by hand", name])

    def _open_steps(self) -> list[Step]:
        """With a phone at the table, no role opens until every pick is in."""
        steps = self._personal_steps()
        picks = [step for step in steps if step[0] == "pick"]
        return picks if picks and self._phones else steps

    def _personal_steps(self) -> list[Step]:
        at = self._round["step"]
        to_come = [] if at is None else self._steps[at:]
        return [step for step in to_come if step[0] in _PERSONAL and not self._is_done(step)]

    def _is_done(self, step: Step) -> bool:
        return list(step) in self._round["done"]

    def _go_to(self, at: int) -> None:
        while at < len(self._steps) and self._is_done(self._steps[at]):
            at += 1
        self._round["step"] = at
        if at == len(self._steps):
            self._round["step"], self._round["done"] = None, []
