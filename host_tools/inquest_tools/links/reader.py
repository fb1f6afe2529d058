"""Reads a .links file, or refuses it with every problem listed.

A name that no pack holds is only a stray, since a pack goes on being edited after it is linked.
"""

import csv
import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from inquest_sim.lists.lines import straightened
from inquest_tools.errors import UserError
from inquest_tools.links.links import EVIDENCE, STRENGTHS, Links, Space, cards_for, spaces_of
from inquest_tools.packs.pack import Pack
from inquest_tools.text.terminal import listed, problem_list, quoted
from inquest_tools.text.textfile import FileProblem, read_text, tidy

FORMAT = 1
FIRST_LINE = f"inquest links {FORMAT}"
_MOST_HINTS = 20  # Looking for near spellings is slow.


@dataclass
class LinksFile:
    links: Links = field(default_factory=dict)
    strays: list[str] = field(default_factory=list)  # each says its line, and what was passed over


def read_links(path: Path, packs: Sequence[Pack]) -> LinksFile:
    """The links that the file makes among the cards of these packs."""
    lines = [
        (number, line)
        for number, line in enumerate(read_text(path, "links").split("\n"), 1)
        if tidy(line)
    ]
    while lines and tidy(lines[0][1]).startswith("#"):
        lines.pop(0)
    _check_format(path, tidy(lines[0][1]) if lines else "")
    reader = _Reader(packs)
    for number, line in lines[1:]:
        reader.read(number, line)
    if reader.problems:
        raise UserError(problem_list(path, reader.problems))
    return reader.file


def _check_format(path: Path, line: str) -> None:
    found = re.fullmatch(r"inquest links (\d{1,9})", line, re.IGNORECASE)
    if not found:
        advice = "add that, or delete the file and run `inquest pack link`"
        raise FileProblem(path, f"a links file begins with the line '{FIRST_LINE}'; {advice}")
    if int(found[1]) != FORMAT:
        raise FileProblem(path, f"these are links of format {found[1]}; update Inquest to use them")


class _Reader:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self.file = LinksFile()
        self.problems: list[str] = []
        self._cards = {deck: cards_for(deck, packs) for deck in EVIDENCE}
        self._tiles: dict[tuple[str, str], set[str]] = {}
        for pack in packs:
            for deck, heading, text in map(Space.folded, spaces_of(pack)):
                self._tiles.setdefault((deck, heading), set()).add(text)
        names = [name for known in (*self._cards.values(), *self._tiles.values()) for name in known]
        names += [heading for _, heading in self._tiles]
        self._spellings = {straightened(name): name for name in names} | {
            name: name for name in names
        }
        self._place = ""
        self._tile: tuple[str, str] | None = None
        self._space: Space | None = None

    def read(self, number: int, line: str) -> None:
        self._place, text = f"line {number}", tidy(line)
        label, colon, rest = (part.strip() for part in text.partition(":"))
        label = label.casefold()
        if self._tile and self._folded(text) in self._tiles.get(self._tile, ()):
            self._open_space(self._tile, text)  # first, since a space may be called '#1'
        elif text.startswith("#"):
            pass
        elif colon and label in EVIDENCE:
            self._open_tile(label, rest)
        elif colon and label in STRENGTHS:
            self._add(label, rest)
        elif colon or not self._tile:
            labels = listed([f"'{word}:'" for word in (*EVIDENCE, *STRENGTHS)], "or")
            self._refuse(f"{quoted(text)} is no space of a tile above it; begin it with {labels}")
        else:
            self._open_space(self._tile, text)

    def _folded(self, name: str) -> str:
        """With its apostrophes as the packs have them."""
        folded = name.casefold()
        return self._spellings.get(folded) or self._spellings.get(straightened(folded), folded)

    def _open_tile(self, deck: str, heading: str) -> None:
        self._tile, self._space = (deck, self._folded(heading)), None
        if self._tile not in self._tiles:
            known = [name for kind, name in self._tiles if kind == deck]
            self._pass_over(f"{deck} card", heading, known)

    def _open_space(self, tile: tuple[str, str], text: str) -> None:
        self._space = Space(*tile, self._folded(text))
        if tile in self._tiles and self._space.text not in self._tiles[tile]:
            self._pass_over("space", text, self._tiles[tile])

    def _add(self, strength: str, names: str) -> None:
        space = self._space
        if space is None:
            self._refuse(f"'{strength}:' belongs under a space; put the space's text above it")
            return
        try:
            cards = next(csv.reader([names], skipinitialspace=True, strict=True), [])
        except csv.Error:
            self._refuse("a quote is not closed, or has text straight after it; mend the quotes")
            return
        if space.text not in self._tiles.get(space[:2], ()):
            return
        known = self._cards[space.deck]
        for card in filter(None, map(tidy, cards)):
            if self._folded(card) not in known:
                self._pass_over(f"{listed(list(EVIDENCE[space.deck]), 'or')} card", card, known)
            elif self._link(space, self._folded(card), strength) != strength:
                self._refuse(f"{quoted(card)} fits both strongly and a little; delete one")

    def _link(self, space: Space, card: str, strength: str) -> str:
        return self.file.links.setdefault(space, {}).setdefault(card, strength)

    def _pass_over(self, what: str, name: str, known: Iterable[str]) -> None:
        nearest = []
        if len(self.file.strays) < _MOST_HINTS:
            nearest = difflib.get_close_matches(name[:60].casefold(), list(known), n=1, cutoff=0.8)
        advice = f"did you mean {quoted(nearest[0])}?" if nearest else "mend or delete it"
        self.file.strays.append(f"{self._place}: there is no {what} {quoted(name)}; {advice}")

    def _refuse(self, problem: str) -> None:
        self.problems.append(f"{self._place}: {problem}")
