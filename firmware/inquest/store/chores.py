"""Writes that nobody need wait for. They are done once the ink is moving.

Each is harmless to lose, or follows from the save. After a power cut or a failure, stages.py does
those again before that save can be replaced.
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


def drop() -> bool:
    """After a failure, so that none stands in the way of its notice. True if any were waiting."""
    were_waiting = bool(_waiting)
    _waiting.clear()
    return were_waiting
