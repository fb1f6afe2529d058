"""Spending a badge: who, whom, means, clue, a summary, and the answer."""

from __future__ import annotations

from inquest.games.deception.cards import CLUE, KINDS, in_words, pair_rows, row_of
from inquest.table.screens import look_rows
from inquest.ui import icons
from inquest.ui.screen import DONE, Screen, art, big, fact, go_back, pair, spare, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call

_CANCEL = ("Cancel", lambda: DONE)


def badges(play: Play) -> Screen:
    view = play.public()
    rows = [pair("Badges held", view["badges"])]
    for accusation, _ in view["accusations"]:
        words = in_words(play, accusation) if "accused" in accusation else "asked aloud"
        rows.append(pair(f"No to {accusation['by']}", [words]))
    rows += [pair("Vouched for", [name]) for name in view["vouched"]]
    choices = [("Close", go_back), ("Accuse", who, play)]
    return Screen("badges", "Badges", rows + look_rows(play, False), choices, bar=True)


def who(play: Play) -> Screen:
    onward = _whom if play.hands else _which_way
    choices: list[Call] = [(name, onward, play, name) for name in play.public()["badges"]]
    return Screen("accuse-who", "Who accuses?", (), choices + [_CANCEL], pauses=True)


def answer(play: Play, view: Json) -> Screen:
    """A no is the same whichever part was wrong: it is made from the question and one bit."""
    accusation, right = view["accusations"][-1]
    rows = [art(icons.YES if right else icons.NO), big("Yes." if right else "No.")]
    if "accused" in accusation:
        rows.append(text(in_words(play, accusation)))
    if not right:
        rows.append(text(f"Badges left: {len(view['badges'])}"))
    title = f"{accusation['by']} is told"
    return Screen("answer", title, rows, [("Continue", play.heard)], pauses=True)


def _which_way(play: Play, by: str) -> Screen:
    rows = [text(f"{by} names a player, a means and a clue. {play.lead}, are all three right?")]
    choices = [
        ("No", _quick, play, by, False),
        ("Yes", _quick, play, by, True),
        ("Let the device judge", _whom, play, by),
    ]
    return Screen("accuse-quick", "Accuse aloud", rows, choices, pauses=True)


def _quick(play: Play, by: str, right: bool) -> Screen:
    rows = [fact("Accuser", by), fact("The answer", "Yes" if right else "No")]
    return _summary(rows, play, {"by": by, "answer": right})


def _whom(play: Play, by: str) -> Screen:
    choices = [(name, _cards, play, by, name) for name in play.suspects if name != by]
    return Screen("accuse-whom", f"{by} accuses...", (), choices, pauses=True)


def _cards(play: Play, by: str, accused: str, *places: int) -> Screen:
    rows = [fact("Accused", accused)]
    kind = len(places)
    if kind > CLUE:
        rows = [fact("Accuser", by)] + rows + pair_rows(play, accused, places)
        accusation = {"by": by, "accused": accused, "means": places[0], "clue": places[1]}
        return _summary(rows, play, accusation)
    choices = [
        (card, _cards, play, by, accused) + places + (at + 1,)
        for at, card in enumerate(row_of(play, accused, kind))
    ]
    word = KINDS[kind].lower()
    return Screen("accuse-" + word, f"Which {word}?", rows, choices, pauses=True)


def _summary(rows: list[tuple[int, str, str]], play: Play, accusation: Json) -> Screen:
    rows.append(spare(text("Right or wrong, the badge is spent.")))
    choices = [("Spend the badge", play.accuse, accusation), ("Change it", go_back), _CANCEL]
    return Screen("accuse-confirm", "Is this the accusation?", rows, choices, bar=True, pauses=True)
