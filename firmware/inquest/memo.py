"""Remembers what a function gave, since screen after screen asks for the same texts.

Making a string is slow: MicroPython first searches all the names that it knows for it.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Function = TypeVar("Function", bound=Callable[..., object])

_MOST = 100  # results of each function

_memories: list[dict[object, object]] = []


def remembered(function: Function) -> Function:
    """Its result must follow from its arguments alone, and nobody may change it."""
    memory: dict[object, object] = {}
    _memories.append(memory)

    def recall(*arguments: object) -> object:
        if arguments not in memory:
            if len(memory) == _MOST:
                memory.clear()
            memory[arguments] = function(*arguments)
        return memory[arguments]

    return recall  # type: ignore[return-value]


def forget_all() -> None:
    for memory in _memories:
        memory.clear()


@remembered
def parts(text: str, separator: str) -> tuple[str, ...]:
    return tuple(text.split(separator))
