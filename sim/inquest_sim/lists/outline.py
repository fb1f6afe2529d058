"""Tells a list's entries from what stands round them: a title, a header, numbers and bullets."""

from inquest_sim.lists.remarks import Note, Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from inquest_sim.lists.lines import Line
    from inquest_sim.lists.remarks import Remark

_DRAWN_BULLETS = "•‣◦·▪●○■□☐☑✓✔→・\uf0b7\uf0a7"  # The last two are Word's.
_TYPED_BULLETS = ("- [ ] ", "- [x] ", "[ ] ", "[x] ", "- ", "* ", "+ ", "> ", "\u2013 ", "\u2014 ")
_AFTER_A_NUMBER = (".", ")", " - ", "- ", ": ", "、", "．", "）")
_MOST_TITLE_LINES = 3


class Outline:
    """`is_header` knows a row of column names, and `subjects` are what a title may end in."""

    def __init__(
        self, lines: "list[Line]", is_header: "Callable[[Line], bool]", subjects: "Sequence[str]"
    ) -> None:
        self.entries = [line for line in lines if not (line.is_rule or _is_bare_marker(line))]
        self.header: Line | None = None
        self.remarks: list[Remark] = []
        for line in self.entries:
            _join_marker(line)
        self._take_header(is_header)
        if not self.header and self.entries[1:]:
            rules = [at for at, line in enumerate(lines) if line.is_rule]
            self._take_title(subjects, underlined=rules == [1] and not lines[1].after_gap)
        if not (self.header and self.header.filled[1:]):
            _drop_counting_column(self.entries)
        elif self.entries and self.entries[-1].filled[0].lower() in ("total", "sum"):
            total = self.entries.pop()
            self.remarks.append(Note("'{text}' is left out", total.place, text=total.text))

    def _take_header(self, is_header: "Callable[[Line], bool]") -> None:
        for at, line in enumerate(self.entries[: _MOST_TITLE_LINES + 1]):
            above = self.entries[:at]
            narrower = all(len(each.filled) < len(line.filled) for each in above)
            wordy = line.after_gap and all(" " in each.text for each in above)
            if (narrower or wordy) and is_header(line):
                self.header, self.entries = line, self.entries[at + 1 :]
                self.remarks += [heading_note(each) for each in above + [line]]
                return

    def _take_title(self, subjects: "Sequence[str]", underlined: bool) -> None:
        first, rest = self.entries[0], self.entries[1:]
        if first.filled[1:] or _marker(first.text):
            return
        words, next_marker = first.text.lower().split(), _marker(rest[0].filled[0])
        if _digits(next_marker) not in ("", "1"):  # The first number was missed in copying.
            return
        gap, on_subject = rest[0].after_gap, words[-1] in subjects
        apart = gap and rest[1:] and not any(line.after_gap for line in rest[1:])
        listed = rest[1:] and all(_marker(line.filled[0]) for line in rest)
        if (
            underlined
            or bare_heading(first.text) is not None
            or (listed and (gap or words[1:] or on_subject or _digits(next_marker)))
            or (gap and all(line.filled[1:] for line in rest))
            or (apart and on_subject)
        ):
            self.remarks.append(heading_note(first))
        elif on_subject or listed or (apart and words[1:]):
            self.remarks.append(
                Problem(
                    "'{text}' may be a title; delete it, or move it down if it is none",
                    first.place,
                    text=first.text,
                )
            )
        else:
            if apart:
                self.remarks.append(
                    Note(
                        "'{text}' is kept; delete it if it is a title", first.place, text=first.text
                    )
                )
            return
        self.entries = rest


def filled_lines(lines: "Iterable[Line | Problem]") -> "tuple[list[Line], list[Remark]]":
    """Those that are not blank, each knowing if a blank one came before; and all problems."""
    filled: list[Line] = []
    problems: list[Remark] = []
    after_gap = True
    for line in lines:
        if isinstance(line, Problem):
            problems.append(line)
            continue
        if line.cells:
            line.after_gap = after_gap
            filled.append(line)
        after_gap = not line.cells
    if 2 * len([line for line in filled if line.text.startswith("**")]) > len(filled):
        for line in filled:  # Where most lines are bold, bold marks no heading.
            line.cells = [_unbolded(cell) for cell in line.cells]
    return filled, problems


def heading_note(line: "Line") -> Note:
    return Note("'{text}' is taken for a heading, and left out", line.place, text=line.text)


def bare_heading(text: str) -> "str | None":
    """The words of `# Clues`, `**Clues**` or `Clues:`. None if nothing marks a heading."""
    if text.startswith("#") and text.lstrip("#").startswith(" "):
        return text.strip("#*: ")
    if (text.startswith("**") and text.endswith("**")) or text.endswith(":"):
        return text.strip("*: ")
    return text[:-1] if text.endswith("：") else None


def column_name(heading: str) -> str:
    """`space1` for `Space 1`."""
    return "".join([each for each in heading.lower() if each not in " _-*:"])


def without_markers(texts: "list[str]") -> "list[str]":
    """A lone number stays, since `1. FC Köln` is a card. So does `2 ropes`, unless all count up."""
    markers = _markers_of_all(texts) or [_marker(text) for text in texts]
    numbers = [int(_digits(marker)) for marker in markers if _digits(marker)]
    is_numbered = markers[1:] and (all(markers) or len(set(numbers)) > 1)
    return [
        _unbolded(text[len(marker) :].strip() if is_numbered or not _digits(marker) else text)
        for text, marker in zip(texts, markers)
    ]


def _markers_of_all(texts: "list[str]") -> "list[str] | None":
    """Those that mark a list only if every line has its own: `1 `, `a) `, or `-` with no space."""
    if not texts[2:] or all(map(_marker, texts)):
        return None
    numbers = [f"{at + 1} " for at in range(len(texts))]
    letters = [chr(ord("a") + at) + texts[0][1:2] + " " for at in range(len(texts))]
    for markers in (numbers, letters if texts[0][1:2] in ".)" else numbers, ["-"] * len(texts)):
        if all(
            text[len(mark) :] and text.lower().startswith(mark)
            for text, mark in zip(texts, markers)
        ):
            return markers
    return None


def _unbolded(text: str) -> str:
    return text[2:-2] if text[4:] and text.startswith("**") and text.endswith("**") else text


def _marker(text: str) -> str:
    """The bullet or number that the text begins with."""
    if text[1:] and text[0] in _DRAWN_BULLETS:
        return text[0]
    opening = "(" if text.startswith("(") else ""
    number = opening + _digits(text)
    numbered = [number + end for end in _AFTER_A_NUMBER] if 0 < len(_digits(text)) < 5 else []
    for marker in list(_TYPED_BULLETS) + numbered:
        rest = text[len(marker) :]
        if (
            text.startswith(marker)
            and rest
            and not (marker[-2:].strip()[-1] in ".:" and rest[0].isdigit())
        ):
            return marker
    return ""


def _digits(text: str) -> str:
    text = text.lstrip("(")
    return text[: len(text) - len(text.lstrip("0123456789"))]


def _is_bare_marker(line: "Line") -> bool:
    """A bullet or number with nothing after it."""
    return _marker(line.text + " x").strip() == line.text


def _join_marker(line: "Line") -> None:
    """A word processor puts a tab after each bullet or number."""
    cells = line.filled
    is_a_letter = cells[0][0].isalpha() and cells[0][1:] in (".", ")")
    if len(cells) == 2 and (is_a_letter or _marker(cells[0] + " x").strip() == cells[0]):
        line.cells = [" ".join(cells)]


def _drop_counting_column(lines: "list[Line]") -> None:
    numbers = [line.filled[0].rstrip(".)") if line.filled[1:] else "" for line in lines]
    if lines[1:] and numbers == [str(at + 1) for at in range(len(lines))]:
        for line in lines:
            line.cells = line.cells[line.cells.index(line.filled[0]) + 1 :]
