"""Makes text from a user's file safe to print: it stays text, and never steers the terminal."""

import sys
import unicodedata
from collections.abc import Iterable

from inquest_sim.lists.remarks import Note, Problem, Remark
from inquest_tools.errors import UserError

_LONGEST_QUOTE = 60
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")  # controls, half surrogates, line and paragraph breaks
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_MOST_WARNINGS = 20  # about one file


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
    print(f"inquest: warning: {printable(path)}: {message}", file=sys.stderr)


def report(path: object, remarks: Iterable[Remark]) -> None:
    """Refuses the file if it has problems, and otherwise prints the notes on it."""
    said = [(remark, remark.in_english(_cited)) for remark in remarks]
    if problems := [words for remark, words in said if isinstance(remark, Problem)]:
        raise UserError(problem_list(path, problems))
    notes = [words for remark, words in said if isinstance(remark, Note)]
    for note in notes[:_MOST_WARNINGS]:
        warn(path, note)
    if more := len(notes[_MOST_WARNINGS:]):
        warn(path, f"{counted(more, 'more warning')} will show once those are mended")


def _cited(blank: object) -> str:
    return printable(shortened(str(blank), 2 * _LONGEST_QUOTE))


def begin_slow_work(message: str) -> None:
    """Tells a person who is watching that the silence to come is no hang."""
    if sys.stderr.isatty():
        print(message, file=sys.stderr)
