"""Reads a roster: a file of one name a line, by the reader that the browser's form uses too."""

from pathlib import Path

from inquest.store.roster import MOST
from inquest_sim.lists.names import read_names
from inquest_sim.lists.remarks import Note, Problem
from inquest_tools.fonts import legibility
from inquest_tools.fonts.lettering import rare_characters
from inquest_tools.players.names import name_problems
from inquest_tools.text.rows import list_lines
from inquest_tools.text.terminal import quoted, report
from inquest_tools.text.textfile import FileProblem, read_text


def read_roster(path: str | Path) -> list[str]:
    """The names in a roster file, clockwise, each fit for the device."""
    named, remarks = read_names(list_lines(Path(path), read_text(path, "roster"), "line"))
    if len(named) > MOST:
        raise FileProblem(path, f"too many names: {len(named)}; the device holds at most {MOST}")
    typed = dict(named)
    if warning := legibility.left_out_warning(typed):
        remarks.append(Note(warning))
    if problem := legibility.script_problem(typed):
        remarks.append(Problem(problem))
    names = {place: legibility.without_symbols(name) for place, name in named}
    problems = dict(name_problems(names))
    for place, name in names.items():
        if place in problems:
            why = "" if name == typed[place] else f"without the symbols of {quoted(typed[place])}, "
            remarks.append(Problem(why + problems[place], place))
        elif problem := legibility.letter_problem(name) or _width_problem(name):
            remarks.append(Problem(f"{quoted(name)} {problem}", place))
    report(path, remarks)
    if not names:
        raise FileProblem(path, "no names found; write one name a line")
    return list(names.values())


def _width_problem(name: str) -> str | None:
    """Any 16 of the faces' own letters fit, but Chinese ones are wider."""
    return legibility.width_problem(name) if rare_characters(name) else None
