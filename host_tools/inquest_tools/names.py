"""What a player may be called, and the roster: a text file of one name a line."""

import re
from collections.abc import Iterator
from pathlib import Path

from inquest.store.roster import LONGEST_NAME, MOST
from inquest_tools.errors import UserError
from inquest_tools.fonts.legibility import (
    left_out_warning,
    letter_problem,
    script_problem,
    width_problem,
    without_symbols,
)
from inquest_tools.fonts.lettering import rare_characters
from inquest_tools.text.terminal import control_problem, problem_list, quoted, warn
from inquest_tools.text.textfile import (
    FileProblem,
    only_cell,
    read_text,
    tidy,
    without_empty_columns,
)

_CELL = re.compile(r'(?:"[^"]*+"|[^,;\t、，；])++')
_WITH_A_COMMA = re.compile(r"[^,;\t]++, [^,;\t]++")  # as in `Jo, Jr`


def name_problems(names: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each place whose name cannot be used, and why. The names are in NFC, by place."""
    first_places: dict[str, str] = {}
    for place, name in names.items():
        first = first_places.setdefault(name.casefold(), place)
        if not name.strip():
            yield place, f"the name is blank; give it 1 to {LONGEST_NAME} characters"
        elif problem := control_problem(name):
            yield place, f"{quoted(name)} {problem}"
        elif len(name) > LONGEST_NAME:
            advice = f"shorten it to {LONGEST_NAME}"
            yield place, f"{quoted(name)} is too long: {len(name)} characters; {advice}"
        elif first != place:
            advice = "names must differ by more than letter case, so add an initial"
            yield place, f"{quoted(name)} is a duplicate of {first}; {advice}"


def read_roster(path: str | Path) -> list[str]:
    """The names in a roster file, clockwise, each fit for the device."""
    lines = {
        f"line {number}": cell
        for number, line in enumerate(read_text(path, "roster").split("\n"), 1)
        if (cell := without_empty_columns(line))
    }
    if len(lines) == 1:
        [(place, line)] = lines.items()
        if (cells := _cells(line))[1:]:
            lines = {f"{place}, name {seat}": cell for seat, cell in enumerate(cells, 1)}
    if not lines:
        raise FileProblem(path, "no names found; write one name a line")
    if len(lines) > MOST:
        raise FileProblem(path, f"too many names: {len(lines)}; the device holds at most {MOST}")
    names = {place: tidy(only_cell(line)) for place, line in lines.items()}
    if warning := left_out_warning(names):
        warn(path, warning)
        names = {place: without_symbols(name) for place, name in names.items()}
    problems = dict(name_problems(names))
    for place, name in names.items():
        several = _cells(lines[place])[1:]
        if several and not _WITH_A_COMMA.fullmatch(lines[place]):
            problems[place] = f"{quoted(name)} is in several columns; write one name a line"
        elif place not in problems and (problem := letter_problem(name) or _width_problem(name)):
            problems[place] = f"{quoted(name)} {problem}"
        elif several:
            warn(path, f"{place}: {quoted(name)} is read as one player")
    in_order = [f"{place}: {problems[place]}" for place in names if place in problems]
    if found := [*filter(None, [script_problem(names)]), *in_order]:
        raise UserError(problem_list(path, found))
    return list(names.values())


def _width_problem(name: str) -> str | None:
    """Any 16 of the faces' own letters fit, but Chinese ones are wider."""
    return width_problem(name) if rare_characters(name) else None


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _CELL.findall(line) if tidy(cell)]
