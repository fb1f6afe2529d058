"""Lists of cards that a visitor types or pastes. Each is kept as written, and as a pack."""

import json
import os

from inquest_sim.frontends.browser.lettering import Lettering
from inquest_sim.lists.cards import read_cards
from inquest_sim.lists.checks import Checked
from inquest_sim.lists.deck_file import deck_bytes
from inquest_sim.lists.lines import text_lines, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest_sim.handheld import Handheld

    Json = dict[str, Any]

DECKS_FILE = "decks.json"  # at the top of the flash: each deck's shape, as the host has it
FORMAT = 1
_WRITTEN = "data/lists/"
_LONGEST_NAME = 24
_MOST_REMARKS = 20


class _Deck:
    def __init__(self, shape: "Json") -> None:
        self.name, self.fewest = shape["name"], shape["fewest"]
        self.columns, self.effects = shape["columns"], shape["effects"]


class OwnCards:
    """A list is `id`, `name`, `deck` and `text`. A new one has the id 0."""

    def __init__(self, handheld: "Handheld") -> None:
        self._handheld, self._module = handheld, handheld.runtime.module
        with open(DECKS_FILE) as file:
            self._decks = {shape["name"]: _Deck(shape) for shape in json.load(file)}

    def lists(self) -> "list[Json]":
        """Each with its `count` of cards, and whether it `plays`."""
        found, ticked = [], self._ticked()
        for name in self._module("inquest.store.documents").listing(_WRITTEN):
            with open(_WRITTEN + name) as file:
                kept = json.load(file)
            found.append(kept | {"plays": self._pack_path(kept["id"]) in ticked})
        return sorted(found, key=lambda kept: kept["id"])

    def judge(self, written: "Json", place: str) -> "Json":
        """`place` is how the page words "line {number}"."""
        checked = self._checked(written, place)
        remarks = checked.problems or checked.remarks
        return {
            "sound": bool(checked.rows) and not checked.problems,
            "count": len(checked.rows),
            "fewest": self._decks[written["deck"]].fewest,
            "remarks": [
                [each.place, each.message, each.blanks] for each in remarks[:_MOST_REMARKS]
            ],
        }

    def save(self, written: "Json") -> bool:
        """Keeps a sound list, and puts it in play."""
        checked = self._checked(written, "{number}")
        if checked.problems or not checked.rows:
            return False
        others = [kept for kept in self.lists() if kept["id"] != written["id"]]
        number = written["id"] or max([kept["id"] for kept in others] + [0]) + 1
        name = self._name(written["name"], [kept["name"] for kept in others]) or str(number)
        kept = {"format": FORMAT, "id": number, "name": name, "count": len(checked.rows)}
        kept |= {"deck": written["deck"], "text": written["text"]}
        self._write(_WRITTEN + f"{number}.json", json.dumps(kept).encode())
        self._write(self._pack_path(number), deck_bytes(name, checked.cards(), self._decks))
        self.tick(number, True)
        return True

    def remove(self, number: int) -> None:
        self.tick(number, False)
        os.remove(self._pack_path(number))
        os.remove(_WRITTEN + f"{number}.json")

    def tick(self, number: int, plays: bool) -> None:
        """The standard pack gives way to a list, as it does to `--pack`, and still tops it up."""
        app, settings = self._handheld.app, self._module("inquest.store.settings")
        path, standard = self._pack_path(number), [settings.STANDARD_PACK]
        others = [each for each in self._ticked() if each != path]
        ticked = ([] if self._ticked() == standard else others) + [path] * plays
        app.settings["pack"] = "\t".join(ticked or standard)
        settings.save(app.settings)

    def _checked(self, written: "Json", place: str) -> Checked:
        rows = read_cards(text_lines(written["text"], place), written["deck"], self._decks)
        return Checked(rows, self._decks, Lettering(self._handheld, written["text"]))

    def _name(self, typed: str, taken: "list[str]") -> str:
        """In the device's font, and with a number if Settings would list two alike."""
        app = self._handheld.app
        lacking = app.display.canvas.lacking(typed)
        name = tidy("".join([each for each in typed if each not in lacking]))[:_LONGEST_NAME]
        packs = self._module("inquest.store.packs")
        built = [path for path in packs.installed(app.slot) if "/list." not in path]
        taken = taken + [packs.opened(app.slot, path).name for path in built]
        numbered = [name] + [f"{name} {number + 2}" for number in range(len(taken))]
        return next(each for each in numbered if each not in taken)

    def _write(self, path: str, content: bytes) -> None:
        self._module("inquest.store.documents").make_folder(path.rsplit("/", 1)[0])
        with open(path, "wb") as file:
            file.write(content)

    def _ticked(self) -> "list[str]":
        return str(self._handheld.app.settings["pack"]).split("\t")

    def _pack_path(self, number: int) -> str:
        """No pack that a site is built with has a dot in its stem."""
        return f"{self._module('inquest.store.packs').USER_PACKS}list.{number}.deck"
