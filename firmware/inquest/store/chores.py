"""Writes that nobody need wait for. They are done once the ink is moving.

Each is harmless to lose in a power cut, or follows from the save, so that a boot does it again.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_waiting: list[tuple[Callable[..., object], tuple[object, ...]]] = []


def later(job: Callable[..., object], *arguments: object) -> None:
    _waiting.append((job, arguments))


def finish() -> None:
    """Call it before anything that a chore depends on can change."""
    while _waiting:
        job, arguments = _waiting.pop(0)
        job(*arguments)
