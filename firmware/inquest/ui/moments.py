"""Rows that stage a game's big moments: a role, cards face up, an answer, the winners.

`role_card`, `verdict`, `winners` and `banner` lead a screen and take the room that its other rows
leave. Whatever has no room for one of these rows, or cannot draw it, shows it `in_plain_rows`.
"""

from __future__ import annotations

from inquest.ui import icons
from inquest.ui.screen import Row, big, fact, new_row, pair, spare, strong, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LEADING = ("role_card", "verdict", "winners", "banner")
KINDS = LEADING + ("face_up", "badges")


def role_card(emblem: int, name: str, line: str) -> Row:
    """A role, or a player unmasked. A `face_up` right after it lies inside the frame."""
    return new_row("role_card", name, line, emblem)


def verdict(yes: bool, word: str) -> Row:
    """Fills the panel with a yes or a no, in a word or two."""
    return new_row("verdict", "", word, icons.YES if yes else icons.NO)


def winners(headline: str, names: Sequence[str], emblem: int = icons.TROPHY) -> Row:
    return new_row("winners", headline, "\t".join(names), emblem)


def banner(emblem: int, title: str, line: str = "") -> Row:
    """A face: LENS for Home, MOON for sleep, and BONE, FINGERPRINT or FOLDER for a game."""
    return new_row("banner", title, line, emblem)


def face_up(cards: Sequence[str], labels: Sequence[str] = (), emblem: int = 0) -> Row:
    """Up to five cards in a row, each with its picture, or else all with the one `emblem`."""
    return new_row("face_up", "\t".join(labels), "\t".join(cards), emblem)


def badges(held: Sequence[str], spent: Sequence[str]) -> Row:
    """The players who still hold their badge, and those who have spent it."""
    return new_row("badges", "", "\t".join(held) + "\n" + "\t".join(spent), icons.BADGE)


def marked(heading: str, space: str) -> Row:
    """A fact that is a tile's heading and the space that its marker lies on."""
    return new_row("fact", heading, space, icons.TOKEN)


def score(name: str, points: str) -> Row:
    """A fact that lines up with its neighbours as a score board."""
    return new_row("fact", name, points, icons.TROPHY)


def in_plain_rows(rows: Sequence[Row]) -> list[Row]:
    """The same words, in only the kinds of row that screen.py makes."""
    return [plain for row in rows for plain in (_plain(row) if row.kind in KINDS else [row])]


def _plain(row: Row) -> list[Row]:
    kind, lead, body = row.kind, row.lead, row.body
    if kind == "face_up" and lead:
        rows = [fact(label, card) for label, card in zip(lead.split("\t"), body.split("\t"))]
    elif kind == "face_up":
        rows = [strong(body)]
    elif kind == "badges":
        held, spent = body.split("\n")
        rows = [pair(say("Badges held"), held)] * bool(held)
        rows += [spare(pair(say("Badges spent"), spent))] * bool(spent)
    elif kind == "role_card":
        rows = [strong(lead), spare(text(body))]
    elif kind == "banner":
        rows = [spare(strong(lead))] + [spare(text(body))] * bool(body)
    else:
        rows = [big(lead), strong(body)] if lead else [big(body)]
    return [spare(each) for each in rows] if row.spare else rows
