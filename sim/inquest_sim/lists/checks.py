"""Makes cards of the rows that were read, and says what is wrong with each that is not one."""

from inquest_sim.lists.cards import Row
from inquest_sim.lists.lines import straightened
from inquest_sim.lists.remarks import Note, Problem, Remark, nearest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

    from inquest_sim.lists.protocols import Deck, Lettering


MOST_CARDS = 5000
LONGEST_STORY = 100
WIDEST_CARD = 200  # pixels: a card, with its label, fills a line of the small panel


class Checked:
    """The sound rows, each card once and as the device will show it, and all there is to say."""

    def __init__(
        self, read: "Iterable[Row | Remark]", decks: "Mapping[str, Deck]", lettering: "Lettering"
    ) -> None:
        self.rows: list[Row] = []
        self.remarks: list[Remark] = []
        self._decks, self._lettering = decks, lettering
        self._earlier: dict[str, Row] = {}  # by what makes a card itself
        self._stripped: list[Row] = []  # those that lost a symbol
        count = 0
        for row in read:
            count += not isinstance(row, Note)
            if count > MOST_CARDS:
                self.remarks = [Problem("too many cards: a pack holds at most 5,000; split it")]
                return
            self.remarks += self._take(row) if isinstance(row, Row) else [row]
        if self._stripped:
            self.remarks.append(self._symbols_note())

    @property
    def problems(self) -> "list[Remark]":
        return [remark for remark in self.remarks if isinstance(remark, Problem)]

    def cards(self) -> "dict[str, list[list[str]]]":
        decks: dict[str, list[list[str]]] = {}
        for row in self.rows:
            decks.setdefault(row.deck, []).append(card_of(row, self._decks[row.deck]))
        return decks

    def _take(self, row: Row) -> "list[Remark]":
        if row.deck not in self._decks:
            return [_unknown("deck", row, list(self._decks))]
        deck = self._decks[row.deck]
        shown = Row(row.place, row.cells)
        for column in _texts(row, deck):
            shown.cells[column] = self._lettering.shown(row.cells[column])
        remarks: list[Remark] = list(self._cell_problems(row, shown, deck))
        remarks += self._shape_problems(row, shown, deck)
        if "text" in row.cells and shown.cells["text"]:
            first = self._earlier.setdefault(self._identity(shown, deck), row)
            if first is not row:
                remarks.append(self._repeat(row, first, deck))
        if not remarks:
            self.rows.append(shown)
            self._stripped += [row] if shown.cells != row.cells else []
        return remarks

    def _cell_problems(self, row: Row, shown: Row, deck: "Deck") -> "Iterator[Problem]":
        for column in _texts(row, deck):
            text, left, place = row.cells[column], shown.cells[column], row.place
            most = (
                LONGEST_STORY if column == "story" else letters_fitting(left, self._lettering.width)
            )
            if problem := self._lettering.problem(text, column, place):
                yield problem
            elif not left:
                yield Problem(
                    "'{text}' is only symbols that the device cannot show; write it in words",
                    place,
                    text=text,
                )
            elif len(left) > most:
                yield Problem(
                    "'{text}' is too long for the screen; "
                    "shorten it from {length} to about {most} letters",
                    place,
                    text=text,
                    length=len(left),
                    most=most,
                )

    def _shape_problems(self, row: Row, shown: Row, deck: "Deck") -> "Iterator[Problem]":
        cells, place = row.cells, row.place
        if "text" not in cells:
            yield Problem("the text of this card is missing; fill it in, or delete the row", place)
        if deck.effects and cells.get("effect", "").lower() not in deck.effects:
            yield _unknown("effect", row, deck.effects)
        spaces = _spaces(deck)
        if missing := [space for space in spaces if space not in cells]:
            yield Problem(
                "this card needs six spaces after its heading, and lacks {spaces}",
                place,
                spaces=", ".join(missing),
            )
        earlier: dict[str, str] = {}
        for space in [space for space in spaces if shown.cells.get(space)]:
            first = earlier.setdefault(self._lettering.folded(shown.cells[space]), space)
            if first != space:
                yield Problem(
                    "the spaces '{text}' and '{other}' would look the same; change one",
                    place,
                    text=cells[first],
                    other=cells[space],
                )

    def _identity(self, row: Row, deck: "Deck") -> str:
        """Tiles may share a heading, as locations do, so long as their spaces differ."""
        spaces = sorted(self._lettering.folded(row.cells.get(each, "")) for each in _spaces(deck))
        text = self._lettering.folded(row.cells["text"])
        return straightened("\t".join([deck.name, text] + spaces))

    def _repeat(self, row: Row, first: Row, deck: "Deck") -> Remark:
        blanks = {"text": row.cells["text"], "other": first.cells["text"], "earlier": first.place}
        if self._identity(row, deck) != self._identity(first, deck):
            return Problem(
                "'{text}' and '{other}' ({earlier}) differ only by symbols that the device "
                "cannot show; tell them apart in words",
                row.place,
                **blanks,
            )
        if deck.effects and card_of(row, deck)[1:] != card_of(first, deck)[1:]:
            return Problem(
                "'{text}' is also the title of another event ({earlier}); change one",
                row.place,
                **blanks,
            )
        return Note("'{text}' is a repeat ({earlier}), and is dealt only once", row.place, **blanks)

    def _symbols_note(self) -> Note:
        symbols: list[str] = []
        for row in self._stripped:
            for column in _texts(row, self._decks[row.deck]):
                left = self._lettering.shown(row.cells[column]) + " "
                symbols += [each for each in row.cells[column] if each not in left]
        return Note(
            "from here on, left out {symbols}, which the device cannot show",
            self._stripped[0].place,
            symbols=" ".join(sorted(set(symbols))),
        )


def letters_fitting(text: str, width_of: "Callable[[str], int]") -> int:
    fitting = text[:WIDEST_CARD]  # Only an accent is narrower than a pixel.
    while (width := width_of(fitting)) > WIDEST_CARD:
        fitting = fitting[: min(len(fitting) - 1, len(fitting) * WIDEST_CARD // width)]
    return len(fitting)


def card_of(row: Row, deck: "Deck") -> "list[str]":
    """`[text]`, `[heading, space1, ..., space6]` or, for an event, `[title, effect, story]`."""
    parts = [(column, row.cells.get(column, "")) for column in ["text"] + list(deck.columns)]
    return [text.lower() if column == "effect" else text for column, text in parts]


def _texts(row: Row, deck: "Deck") -> "list[str]":
    """The columns that the row fills and the device shows."""
    columns = ["text"] + list(deck.columns)
    return [column for column in columns if column in row.cells and column != "effect"]


def _spaces(deck: "Deck") -> "list[str]":
    return [column for column in deck.columns if column.startswith("space")]


def _unknown(column: str, row: Row, known: "Sequence[str]") -> Problem:
    text, choices = row.cells.get(column, ""), ", ".join(known)
    if not text:
        return Problem(
            "the {column} is missing; use one of: {choices}",
            row.place,
            column=column,
            choices=choices,
        )
    if near := nearest(text.lower(), known):
        return Problem(
            "unknown {column} '{text}'; did you mean '{other}'?",
            row.place,
            column=column,
            text=text,
            other=near,
        )
    return Problem(
        "unknown {column} '{text}'; use one of: {choices}",
        row.place,
        column=column,
        text=text,
        choices=choices,
    )
