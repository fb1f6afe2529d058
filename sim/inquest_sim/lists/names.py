"""Reads a list of players: a name to a line, or all of them in one row."""

from inquest_sim.lists.lines import Line, split_cells
from inquest_sim.lists.outline import (
    Outline,
    bare_heading,
    column_name,
    filled_lines,
    without_markers,
)
from inquest_sim.lists.remarks import Note, Problem

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from inquest_sim.lists.remarks import Remark

_SEPARATORS = ",;、，；"
_SUBJECTS = ("names", "players", "guests", "roster", "spieler", "jugadores", "joueurs", "玩家")
# Of a sheet's several columns, the first of these holds the names.
_HEADINGS = (
    "nickname", "firstname", "vorname", "prénom", "name", "playername", "fullname", "player",
    "namen", "nombre", "nombres", "jugador", "nom", "noms", "joueur", "姓名", "名字",
    "guest", "participant", "participants", "attendee", "attendees", "column1",
) + _SUBJECTS  # fmt: skip
_LAST_OF_A_ROW = (" and ", " & ", " und ", " y ", " et ")


def read_names(lines: "Iterable[Line | Problem]") -> "tuple[list[tuple[str, str]], list[Remark]]":
    """Each name after its place, and what there is to say. Length and letters are not judged."""
    filled, remarks = filled_lines(lines)
    if filled and all(line.typed for line in filled):
        _split_at_commas(filled)
    outline = Outline(filled, lambda line: _name_column(line) is not None, _SUBJECTS)
    if len(filled) == 1 and filled[0].filled[1:]:
        outline = Outline(_one_to_a_line(filled[0]), _is_a_heading, _SUBJECTS)
    elif len(outline.entries) == 1 and not (outline.header and outline.header.filled[1:]):
        outline.entries, outline.header = _one_to_a_line(outline.entries[0]), None
    remarks += outline.remarks
    column = _name_column(outline.header) if outline.header and outline.header.filled[1:] else None
    places, names = [], []
    for line in outline.entries:
        cells = line.filled if column is None else line.cells[column : column + 1]
        if len(cells) == 2 and line.typed and ", ".join(cells) == line.typed.strip():
            cells = [line.text]  # as in `Jo, Jr`
            remarks.append(Note("'{text}' is read as one player", line.place, text=line.text))
        if len(cells) == 1 and not cells[0].startswith("**") and bare_heading(cells[0]) is not None:
            remarks.append(
                Problem(
                    "'{text}' may be a heading; list only those who play", line.place, text=cells[0]
                )
            )
        elif len(cells) == 1 and cells[0]:
            places.append(line.place)
            names.append(cells[0])
        else:
            remarks.append(_not_one_name(line, cells))
    return list(zip(places, without_markers(names))), remarks


def _split_at_commas(lines: "list[Line]") -> None:
    for line in lines:
        line.cells = Line("", split_cells(line.typed, _SEPARATORS)).cells or line.cells


def _name_column(line: Line) -> "int | None":
    names = [column_name(cell.lstrip("# ")) for cell in line.cells]
    found = [names.index(heading) for heading in _HEADINGS if heading in names]
    return found[0] if found else None


def _is_a_heading(line: Line) -> bool:
    return _name_column(line) is not None


def _one_to_a_line(row: Line) -> "list[Line]":
    """As a message has it too: `Players: Ann, Bo and Cy`."""
    cells = row.filled if row.filled[1:] else Line("", split_cells(row.text, "、，；")).filled
    if row.typed and cells[1:]:
        heading, colon, first = cells[0].partition(": ")
        cells[:1] = [heading + ":", first] if colon and not heading.isdigit() else cells[:1]
        for word in _LAST_OF_A_ROW:
            if word in " " + cells[-1]:
                cells[-1:] = [part for part in (" " + cells[-1]).split(word, 1) if part]
                break
    if not cells[1:]:
        return [row]
    return [Line(f"{row.place} ({seat})", [cell]) for seat, cell in enumerate(cells, 1)]


def _not_one_name(line: Line, cells: "list[str]") -> Problem:
    if cells[1:]:
        return Problem(
            "'{text}' is in several columns; write one name a line, or head their column 'Name'",
            line.place,
            text=line.text,
        )
    return Problem("the name is missing; fill it in, or delete the row", line.place)
