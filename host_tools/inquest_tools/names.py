"""What a player may be called, and the roster: a text file of one name a line."""

from collections.abc import Iterator
from pathlib import Path

from inquest.store.roster import LONGEST_NAME, MOST
from inquest_tools.errors import UserError
from inquest_tools.legibility import font_problem
from inquest_tools.terminal import control_problem, problem_list, quoted
from inquest_tools.textfile import FileProblem, read_text, tidy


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
        if (cell := _without_empty_columns(line))
    }
    if not lines:
        raise FileProblem(path, "no names found; write one name a line")
    if len(lines) > MOST:
        raise FileProblem(path, f"too many names: {len(lines)}; the device holds at most {MOST}")
    names = {place: _unquoted(tidy(line)) for place, line in lines.items()}
    problems = dict(name_problems(names))
    for place, name in names.items():
        if "\t" in lines[place]:
            problems[place] = f"{quoted(name)} is in several columns; write one name a line"
        elif place not in problems and (problem := font_problem(name)):
            problems[place] = f"{quoted(name)} {problem}"
    if problems:
        in_order = [f"{place}: {problems[place]}" for place in names if place in problems]
        raise UserError(problem_list(path, in_order))
    return list(names.values())


def _without_empty_columns(line: str) -> str:
    """A spreadsheet that saves one filled column may leave the separators of the others."""
    cell = line.strip().strip(",;").strip()
    return cell if tidy(cell) else ""


def _unquoted(cell: str) -> str:
    """`Jo, Jr` for the `"Jo, Jr"` that a spreadsheet saves."""
    inside = cell[1:-1]
    if cell == f'"{inside}"' and '"' not in inside.replace('""', ""):
        return inside.replace('""', '"').strip()
    return cell
