"""A screen as a description: a title, rows of text, and choices. It says nothing of pixels."""

from __future__ import annotations

from collections import namedtuple

from inquest.ui.actions import choice, go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypedDict, Unpack

    from inquest.ui.actions import Action, Choice

    Clock = tuple[int, int, bool]  # seconds left, seconds in all, paused

    class Traits(TypedDict, total=False):
        """What may be set on a `Screen`, where each is explained."""

        bar: bool
        tag: str
        phase: str
        start: int
        scatter: int
        back: Action | None
        back_hint: str
        undoes: bool
        after: tuple[int, Action] | None
        signal: str
        aloud: str
        pauses: bool
        hourglass: bool
        clock: Clock | None
        private_to: str | None
        secret: str
        timeout_ms: int
        confirms: bool
        cover: bool
        paint: Callable[[Any], None] | None
        pad: Any
        aside: Sequence[Row]
        details: Sequence[Sequence[Row]]
        alone: bool
        by_touch: Sequence[Row]
        card_choices: int
        card_kind: int
        idle: bool
        names: Sequence[str]


# `kind` is the name of the function that made the row, `lead` its label if it has one, and `body`
# what it shows. `spare`, `fresh`, `pinned` and `stand_in` are set by the functions of those names.
Row = namedtuple("Row", ("kind", "lead", "body", "spare", "fresh", "pinned", "stand_in", "emblem"))

CROSSED = "×"
KINDS = ("text", "strong", "note", "big", "pair", "fact", "art", "hand", "legend", "card")


def new_row(kind: str, lead: str, body: object, emblem: int = 0) -> Row:
    return Row(kind, lead, body, False, False, False, 0, emblem)


def text(words: str) -> Row:
    return new_row("text", "", words)


def strong(words: str) -> Row:
    return new_row("strong", "", words)


def note(words: str) -> Row:
    return new_row("note", "", words)


def big(words: str) -> Row:
    """A headline. A screen that begins with one, or with art, is centred."""
    return new_row("big", "", words)


def art(icon: int) -> Row:
    return spare(new_row("art", "", icon))


def pair(name: str, items: str | Sequence[str], emblem: int = 0) -> Row:
    """A name in bold, then its items, beside the emblem if there is one and it has room.

    In any text, a tab parts items and is drawn as a dot.
    """
    return new_row("pair", name, items if isinstance(items, str) else "\t".join(items), emblem)


def crossed(words: str) -> str:
    """A name, card or label that is ruled out. Its sign says so where no line can be drawn."""
    return CROSSED + words


def fact(label: str, value: str) -> Row:
    """A quiet label and a value in the largest type that fits."""
    return new_row("fact", label, value)


def hand(name: str, cards: str) -> Row:
    """A player's cards, parted by tabs: a line of the first kind, then a line of the second."""
    return new_row("hand", name, cards)


def legend(first: str, second: str) -> Row:
    """Names a hand's two kinds of card, each in its own style."""
    return spare(new_row("legend", "", first + "\n" + second))


def card(heading: str, spaces: str | Sequence[str], marked: int | None = None) -> Row:
    """A clue card or a tile. `marked` counts from 1."""
    return new_row(
        "card", heading, (spaces if isinstance(spaces, str) else "\t".join(spaces), marked)
    )


def spare(row: Row) -> Row:
    """Left out where there is no room, but a card only shrinks to its heading and marked space."""
    return Row(row.kind, row.lead, row.body, True, row.fresh, row.pinned, row.stand_in, row.emblem)


def fresh(row: Row) -> Row:
    """Flagged as new or moved."""
    return Row(row.kind, row.lead, row.body, row.spare, True, row.pinned, row.stand_in, row.emblem)


def pinned(row: Row) -> Row:
    """First, if the screen takes pages."""
    return Row(row.kind, row.lead, row.body, row.spare, row.fresh, True, row.stand_in, row.emblem)


def stand_in(row: Row, turn: int = 0) -> Row:
    """Shown only in place of the row before it, when the screen would otherwise take pages.

    Stand-ins of a later `turn` wait until the earlier have failed. One with no words is left out.
    """
    return Row(row.kind, row.lead, row.body, row.spare, row.fresh, row.pinned, turn + 1, row.emblem)


class Screen:
    bar = False  # choices run along the bottom, and leave the room to the rows
    tag = ""  # at the right of the title
    phase = ""  # when it is not the game's own
    start = 0  # where the cursor begins
    scatter = 0  # the cursor begins at random among this many first choices
    back: Action | None = None  # what Back does in place of closing the prompt; () for nothing
    back_hint = ""
    undoes = False  # Back takes a step back, so even a full bar leaves room to say so
    after: tuple[int, Action] | None = None  # milliseconds on the glass, and what happens then
    signal = ""  # sounded once it is on the glass
    aloud = ""  # the words that the lead reads out
    pauses = False  # the hourglass waits while it shows
    hourglass = False  # there is a place for the drawn hourglass
    clock: Clock | None = None
    private_to: str | None = None
    secret = ""  # which of that player's secrets it is, for counting looks
    timeout_ms = 0  # untouched for this long, a secret goes back under its cover
    confirms = False  # its choice cannot be taken back
    cover = False
    paint: Any = None  # a function that draws the whole canvas itself
    pad: Any = None  # the typing pad behind it: its keys take as many lines as they need
    aside: Sequence[Row] = ()  # the clues: on every sheet, or on a small panel one press away
    details: Sequence[Sequence[Row]] = ()  # rows for each leading choice: all, or the cursor's
    by_touch: Sequence[Row] = ()  # in place of the rows, where a finger does the choosing
    alone = False  # only the cursor's details show, and large
    card_choices = 0  # this many first choices are cards, which lie face up where there is room
    card_kind = 0  # which row of a hand those cards are from
    idle = False  # no choice moves the game on, so none stands out
    names: Sequence[str] = ()  # no line breaks inside one of these

    def __init__(
        self,
        name: str,
        title: str,
        rows: Sequence[Row] = (),
        choices: Sequence[Choice] = (),
        **traits: Unpack[Traits],
    ) -> None:
        self.name, self.title, self.rows, self.choices = name, title, rows, choices
        for trait, value in traits.items():
            getattr(Screen, trait)  # a misspelt trait fails here
            setattr(self, trait, value)


def question(name: str, title: str, words: str, yes: Choice, no: str) -> Screen:
    """Asks before a step that loses something. The cursor begins on the safe answer."""
    return Screen(name, title, [text(words)], [choice(no, go_back), yes], pauses=True)
