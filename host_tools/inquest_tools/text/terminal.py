"""Makes text from a user's file safe to print: it stays text, and never steers the terminal."""

import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_LONGEST_QUOTE = 60
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")  # controls, half surrogates, line and paragraph breaks
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_warned: ContextVar[set[str]] = ContextVar("warned")


def is_control(character: str) -> bool:
    return unicodedata.category(character) in _UNPRINTABLE or character in _DIRECTION_OVERRIDES


def control_problem(text: str) -> str | None:
    control = next(filter(is_control, text), None)
    return control and f"holds the control character U+{ord(control):04X}; remove it"


def printable(text: object) -> str:
    """The text as typed, on one line, with each control character spelled out as an escape."""
    return "".join(ascii(ch)[1:-1] if is_control(ch) else ch for ch in str(text))


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(text: str) -> str:
    """The text as a message cites it."""
    return f"'{printable(shortened(text, _LONGEST_QUOTE))}'"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(words: list[str], joiner: str = "and") -> str:
    """`Ann`, `Ann and Bo`, `Ann, Bo and Cy`."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def problem_list(path: object, problems: list[str]) -> str:
    """One message for all that is wrong with a file."""
    if len(problems) == 1:
        return f"{printable(path)}: {problems[0]}"
    return "\n  ".join([f"{printable(path)} has {len(problems)} problems:", *problems])


def warn(path: object, message: str) -> None:
    warning, earlier = f"inquest: warning: {printable(path)}: {message}", _warned.get(set())
    if warning not in earlier:
        earlier.add(warning)
        print(warning, file=sys.stderr)


@contextmanager
def each_warning_once() -> Iterator[None]:
    """A command may read one file many times."""
    before = _warned.set(set())
    try:
        yield
    finally:
        _warned.reset(before)


def begin_slow_work(message: str) -> None:
    """Tells a person who is watching that the silence to come is no hang."""
    if sys.stderr.isatty():
        print(message, file=sys.stderr)
