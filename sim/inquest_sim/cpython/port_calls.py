"""Stands between the firmware and the port, to list the calls that it makes and to fail any."""

import errno
from collections.abc import Callable, Iterator
from typing import NamedTuple

_PLAIN = (type(None), int, str, bytes, bytearray, memoryview, list, dict)


class Call(NamedTuple):
    name: str  # such as "network.WLAN", or "network.WLAN.active" on what that gave
    subject: object  # the pin's number or the file's path, if it concerns one


class PortCalls:
    """Give it to a CPythonRuntime. A call for which `fails` is true raises OSError."""

    def __init__(self, fails: Callable[[Call], bool] = lambda call: False) -> None:
        self.fails = fails
        self.made: set[Call] = set()

    def watched(self, name: str, target: object) -> object:
        return _Watched(self, Call(name, None), target)


class _Watched:
    """A module, a function, or an object that the port gave."""

    def __init__(self, calls: PortCalls, call: Call, target: object) -> None:
        self._calls, self._call, self._target = calls, call, target

    def __getattr__(self, attribute: str) -> object:
        name, subject = self._call
        found = self._wrapped(
            Call(f"{name}.{attribute}", subject), getattr(self._target, attribute)
        )
        setattr(self, attribute, found)
        return found

    def __call__(self, *arguments: object, **options: object) -> object:
        call = self._call
        if call.subject is None and arguments:
            call = Call(call.name, _subject(call.name, arguments[0]))
        self._calls.made.add(call)
        if self._calls.fails(call):
            raise OSError(errno.EIO, "EIO")
        assert callable(self._target)
        bare = {key: _bare(value) for key, value in options.items()}
        return self._wrapped(call, self._target(*map(_bare, arguments), **bare))

    def __enter__(self) -> "_Watched":
        return self

    def __exit__(self, *_raised: object) -> None:
        self.close()  # type: ignore[operator]

    def __iter__(self) -> Iterator[object]:
        while line := self.readline():  # type: ignore[operator]
            yield line

    def _wrapped(self, call: Call, value: object) -> object:
        if isinstance(value, tuple):  # accept() gives its socket in one.
            return tuple(self._wrapped(call, each) for each in value)
        return value if isinstance(value, _PLAIN) else _Watched(self._calls, call, value)


def _subject(name: str, first: object) -> object:
    is_path = isinstance(first, str) and name.partition(".")[0] in ("open", "os")
    return first if is_path or name == "machine.Pin" else None


def _bare(value: object) -> object:
    """What the port is given must be its own objects again."""
    if isinstance(value, _Watched):
        return value._target  # noqa: SLF001
    return type(value)(map(_bare, value)) if isinstance(value, (tuple, list)) else value
