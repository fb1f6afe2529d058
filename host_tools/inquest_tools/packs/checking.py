"""Checks a pack's rows by the rules that the browser shares, with the host's fonts and pictures."""

from collections.abc import Iterable, Iterator

from inquest_sim.lists.cards import PICTURE, Row
from inquest_sim.lists.checks import Checked
from inquest_sim.lists.remarks import Note, Problem, Remark
from inquest_tools.card_pictures import named, picture_problem
from inquest_tools.fonts import legibility, lettering
from inquest_tools.games.registry import DECKS
from inquest_tools.packs.pack import SPOILED
from inquest_tools.text.terminal import quoted

_MOST_PICTURE_HINTS = 20  # Looking for near spellings is slow.


class _Lettering:
    folded = staticmethod(str.casefold)
    shown = staticmethod(legibility.without_symbols)
    width = staticmethod(lettering.text_width)

    def problem(self, text: str, column: str, place: str) -> Problem | None:
        if text.startswith(SPOILED):
            advice = "format the cell as Text and type it again"
            return Problem(f"the spreadsheet made {column} {text[1:]}; {advice}", place)
        problem = legibility.letter_problem(text)
        return Problem(f"{quoted(text)} {problem}", place) if problem else None


def check(read: Iterable[Row | Remark]) -> Checked:
    checked = Checked(read, DECKS, _Lettering())
    texts = {row.place: " ".join(_writing(row)) for row in checked.rows}
    if problem := legibility.script_problem(texts):
        checked.remarks.insert(0, Problem(problem))
    checked.remarks += _unknown_pictures(checked.rows)
    return checked


def pictures_of(rows: Iterable[Row]) -> dict[tuple[str, str], str]:
    return {
        (row.deck, row.cells["text"]): row.cells[PICTURE] for row in rows if PICTURE in row.cells
    }


def _writing(row: Row) -> Iterator[str]:
    return filter(None, map(row.cells.get, ("text", *DECKS[row.deck].columns)))


def _unknown_pictures(rows: list[Row]) -> Iterator[Note]:
    unknown = [row for row in rows if PICTURE in row.cells and not named(row.cells[PICTURE])]
    for count, row in enumerate(unknown):
        hint = count < _MOST_PICTURE_HINTS and picture_problem(row.cells[PICTURE])
        yield Note(hint or "nor is this picture known", row.place)
