"""The Bone plays a clue: from a private hand on screen, or with a real card and token."""

from __future__ import annotations

from inquest.table.handover import private
from inquest.table.rulebook import SPACES
from inquest.table.screens import card_note, evidence
from inquest.ui.screen import Screen, fact, go_back, spare, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.table.rulebook import Json
    from inquest.ui.screen import Call, Row


def murderer_rows(play: Play, view: Json) -> list[Row]:
    rows = [fact("Murderer", view["murderer"])]
    if play.hands:
        rows.append(text(play.hands[view["murderer"]]))
    return rows


def clue_prompt(play: Play) -> Screen:
    if play.options["clues"] == "table":
        return _real_card(play)
    view = play.private(play.lead)
    rows = murderer_rows(play, view)
    choices: list[Call] = []
    for index, card in enumerate(view["hand"]):
        rows.append(spare(card_note(card)))
        choices.append((card[0], _spaces, play, index))
    scatter = len(choices)
    if play.hands:
        choices.append(("Other hands", _other_hands, play))
    title = f"Clue {_number(play)}: choose a card"
    return _for_the_bone(play, Screen("bone-hand", title, rows, choices, scatter=scatter))


def _spaces(play: Play, index: int) -> Screen:
    view = play.private(play.lead)
    card = view["hand"][index]
    choices: list[Call] = [
        (card[space], _confirm, play, index, space) for space in range(1, SPACES + 1)
    ]
    choices.append(("Another card", go_back))
    screen = Screen("bone-space", card[0], murderer_rows(play, view), choices, scatter=SPACES)
    return _for_the_bone(play, screen)


def _confirm(play: Play, index: int, space: int) -> Screen:
    view = play.private(play.lead)
    card = view["hand"][index]
    rows = [spare(row) for row in murderer_rows(play, view)]
    rows += [fact(card[0], card[space]), text("Once the table sees it, it stands.")]
    choices = [("Show the table", play.play_clue, index, space), ("Change it", go_back)]
    return _for_the_bone(play, Screen("bone-confirm", "Play this clue?", rows, choices))


def _other_hands(play: Play) -> Screen:
    return _for_the_bone(play, evidence(play))


def _real_card(play: Play) -> Screen:
    rows = [text(f"{play.lead}: play a card from your three, place its token, then draw a card.")]
    choices: list[Call] = [("Token placed", play.play_clue, None, None)]
    if play.tracked:
        choices = [(f"Space {space}", _real_token, play, space) for space in range(1, SPACES + 1)]
    return Screen("real-clue", f"Clue {_number(play)}", rows, choices, pauses=True)


def _real_token(play: Play, space: int) -> Screen:
    choices = [("Start the glass", play.play_clue, None, space), ("Change it", go_back)]
    rows = [fact("The token is on", f"Space {space}")]
    return Screen("real-token", f"Clue {_number(play)}", rows, choices, pauses=True)


def _number(play: Play) -> int:
    return len(play.public()["clues"]) + 1


def _for_the_bone(play: Play, screen: Screen) -> Screen:
    return private(screen, play.lead, f"clue {_number(play)}")
