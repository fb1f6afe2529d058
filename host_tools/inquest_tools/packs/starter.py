"""Writes a pack to start from: every deck, with just enough standard cards for the largest game."""

import csv
import io
from pathlib import Path

from inquest_sim.lists.cards import PICTURE
from inquest_tools.games.registry import DECKS
from inquest_tools.packs.built_in import built_in_pack
from inquest_tools.packs.pack import COLUMNS
from inquest_tools.text.textfile import FileProblem


def write_starter(path: Path) -> None:
    if path.suffix.casefold() in (".xls", ".ods", ".numbers"):
        raise FileProblem(path, f"cannot write {path.suffix} files; end the name in .csv or .xlsx")
    rows = _rows()
    if path.suffix.casefold() == ".xlsx":
        from inquest_tools.packs.workbook import text_workbook  # openpyxl is slow to import

        content = text_workbook(rows)
    else:
        content = _csv(rows, "\t" if path.suffix.casefold() == ".tsv" else ",")
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise FileProblem(path, "already exists, and is left as it is; pick a new name") from None
    except OSError as error:
        advice = "pick a folder that exists and that you may write to"
        raise FileProblem(path, f"cannot be written ({error.strerror}); {advice}") from None


def _rows() -> list[list[str]]:
    columns = [*COLUMNS, PICTURE]
    rows = [columns]
    for name, cards in built_in_pack("standard").decks.items():
        deck = DECKS[name]
        count = max(deck.most, len(deck.effects))
        for index in range(count):  # spread out, or every card would begin with A or B
            card = [name, *cards[index * len(cards) // count]]
            cells = dict(zip(("deck", "text", *deck.columns), card, strict=True))
            rows.append([cells.get(column, "") for column in columns])
    return rows


def _csv(rows: list[list[str]], separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # the mark has Excel keep the file in UTF-8
