"""A pack's own words: lines of `murderer = thief`, in a file beside the pack."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from inquest_sim.lists.lines import straightened
from inquest_tools.errors import UserError
from inquest_tools.languages.messages import blanks_in
from inquest_tools.languages.translation import blank_problem
from inquest_tools.text.terminal import control_problem, problem_list, quoted
from inquest_tools.text.textfile import beside, read_text, tidy

OwnWords = dict[str, str]  # the games' words, and what this pack says in their place

SUFFIX = ".words"
MOST_LINES = 500
LONGEST = 300  # characters
_BLANK = r"\{\w+\}"


def read_own_words(pack: Path) -> OwnWords:
    path = beside(pack, SUFFIX)
    if path == pack or not path.exists():
        return {}
    words: OwnWords = {}
    problems = []
    for number, line in enumerate(read_text(path, "file of words").splitlines(), 1):
        if tidy(line) and not tidy(line).startswith("#"):
            old, _, new = map(tidy, line.partition("="))
            if problem := _problem(old, new, words):
                problems.append(f"line {number}: {problem}")
            words[old] = new
        if len(words) > MOST_LINES:
            problems = [f"too many lines: a pack replaces at most {MOST_LINES} words"]
            break
    if problems:
        raise UserError(problem_list(path, problems))
    return words


def _problem(old: str, new: str, earlier: OwnWords) -> str | None:
    if not old or not new or "=" in new:
        return "write the game's words, one =, then yours, as in: murderer = thief"
    if old in earlier:
        return f"{quoted(old)} is replaced further up too; delete one"
    if max(len(old), len(new)) > LONGEST:
        return f"it is too long; keep each side to {LONGEST} characters"
    blanks = blanks_in(old)
    for side in (old, new):
        if problem := control_problem(side) or blank_problem(side, blanks, blanks):
            return f"{quoted(side)} {problem}"
    return None


class Rewording:
    """Replaces whole words, the longest first. A word serves in lower, Title and UPPER case."""

    def __init__(self, words: OwnWords) -> None:
        self._lines = {spelt: (old, new) for old, spelt, new in _spellings(words)}
        self._lines |= {old: (old, new) for old, new in words.items()}
        self._lines = {straightened(spelt): line for spelt, line in self._lines.items()}
        longest_first = sorted(self._lines, key=len, reverse=True)
        self._pattern = re.compile("|".join([*map(_whole, longest_first), _BLANK]))
        self.unused = set(words)

    def __call__(self, text: str) -> str:
        return self._pattern.sub(self._replace, text)

    def _replace(self, match: re.Match[str]) -> str:
        line, new = self._lines.get(straightened(match[0]), ("", match[0]))  # A blank is no word.
        self.unused.discard(line)
        return new


def _spellings(words: OwnWords) -> Iterator[tuple[str, str, str]]:
    for old, new in words.items():
        if not blanks_in(old):
            yield old, old.upper(), new.upper()
        yield old, old[0].upper() + old[1:], new[0].upper() + new[1:]
        if old.istitle() and " " not in old:
            yield old, old.lower(), new.lower() if new == new.capitalize() else new


def _whole(words: str) -> str:
    pattern = re.escape(words).replace("'", "['\u2019]")
    # The look behind comes second, since a pattern that opens with plain text is far quicker.
    before = rf"(?<!\w{pattern})" if _needs_spaces(words[0]) else ""
    return pattern + before + (r"(?!\w)" if _needs_spaces(words[-1]) else "")


def _needs_spaces(character: str) -> bool:
    """Chinese and Japanese put none between words."""
    return character.isalnum() and unicodedata.east_asian_width(character) != "W"
