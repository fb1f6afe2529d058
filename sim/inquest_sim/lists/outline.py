"""Tells a list's entries from what stands round them: a title, a header, numbers and bullets."""

from inquest_sim.lists.remarks import Note, Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from inquest_sim.lists.lines import Line
    from inquest_sim.lists.remarks import Remark

_DRAWN_BULLETS = "•‣◦·▪●○■□☐☑✓✔→・"
_TYPED_BULLETS = ("- [ ] ", "- [x] ", "[ ] ", "[x] ", "- ", "* ", "+ ", "> ", "\u2013 ", "\u2014 ")
_AFTER_A_NUMBER = (".", ")", " - ", ": ", "、", "．", "）")
_MOST_TITLE_LINES = 3


class Outline:
    """`is_header` knows a row of column names, and `subjects` are what a title may end in."""

    def __init__(
        self, lines: "list[Line]", is_header: "Callable[[Line], bool]", subjects: "Sequence[str]"
    ) -> None:
        self.entries = [line for line in lines if not line.is_rule]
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
            set_off = line.after_gap or all(len(each.filled) < len(line.filled) for each in above)
            if set_off and is_header(line):
                self.header, self.entries = line, self.entries[at + 1 :]
                self.remarks += [heading_note(each) for each in above + [line]]
                return

    def _take_title(self, subjects: "Sequence[str]", underlined: bool) -> None:
        first, rest = self.entries[0], self.entries[1:]
        if first.filled[1:] or _marker(first.text):
            return
        words = first.text.lower().split()
        apart = rest[0].after_gap and rest[1:] and not any(line.after_gap for line in rest[1:])
        listed = rest[1:] and all(_marker(line.filled[0]) for line in rest)
        in_columns = rest[0].after_gap and all(line.filled[1:] for line in rest)
        on_subject = words[-1] in subjects
        marked = underlined or bare_heading(first.text) is not None
        if marked or listed or in_columns or (apart and on_subject):
            self.remarks.append(heading_note(first))
        elif on_subject or (apart and words[1:]):
            self.remarks.append(
                Problem(
                    "'{text}' may be a title; delete it, or move it down if it is none",
                    first.place,
                    text=first.text,
                )
            )
        else:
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
    if texts[2:] and all(text.startswith(f"{at} ") for at, text in enumerate(texts, 1)):
        texts = [text.replace(" ", ". ", 1) if not _marker(text) else text for text in texts]
    markers = [_marker(text) for text in texts]
    is_numbered = len([marker for marker in markers if marker]) > 1
    return [
        _unbolded(text[len(marker) :].strip() if is_numbered or not _digits(marker) else text)
        for text, marker in zip(texts, markers)
    ]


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
        if text.startswith(marker) and rest and not (marker.endswith(".") and rest[0].isdigit()):
            return marker
    return ""


def _digits(text: str) -> str:
    text = text.lstrip("(")
    return text[: len(text) - len(text.lstrip("0123456789"))]


def _join_marker(line: "Line") -> None:
    """A word processor puts a tab after each bullet or number."""
    cells = line.filled
    if len(cells) == 2 and _marker(cells[0] + " x").strip() == cells[0]:
        line.cells = [" ".join(cells)]


def _drop_counting_column(lines: "list[Line]") -> None:
    numbers = [line.filled[0].rstrip(".)") if line.filled[1:] else "" for line in lines]
    if lines[1:] and numbers == [str(at + 1) for at in range(len(lines))]:
        for line in lines:
            line.cells = line.cells[line.cells.index(line.filled[0]) + 1 :]
