"""From the deal until the first clue: the study, the roles, and the narrated script."""

from __future__ import annotations

from inquest.games.singing_bone.bone import clue_prompt, murderer_rows
from inquest.table.handover import private
from inquest.table.screens import script, study
from inquest.ui.screen import DONE, Screen, spare, strong, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.ui.screen import Call

SCRIPT = (
    "Night falls. Everyone, close your eyes.",
    "Murderer, open your eyes and look at me.",
    "I know you now. Close your eyes.",
    "Morning comes. Open your eyes. I speak no more.",
)
# Alike in length, so that nobody can time a reader.
ROLES = {
    "innocent": ("You are innocent.", "Match the clues to the cards, and find who did it."),
    "murderer": ("You are the murderer.", "The clues will point to your cards. Shift the blame."),
}


def screen(play: Play, step: str, what: str) -> Screen:
    if step == "study":
        by_hand = "Deal every other player 3 Possession and 3 Environment cards, face up."
        return study(play, "the Bone", by_hand, "The Bone takes the hat, and 3 clue cards in hand.")
    if step == "script":
        return script(play, what)
    if what == play.lead and play.options["night"] == "pass" and play.options["clues"] == "device":
        return role(play, what, "role", ("Choose a clue", _straight_to_work, play))
    return role(play, what, "role", ("Hide it", play.next_step))


def role(play: Play, name: str, secret: str, then: Call) -> Screen:
    view = play.private(name)
    if view["role"] == "bone":
        rows = murderer_rows(play, view) + [spare(text("You are the Bone: no words, no gestures."))]
    else:
        headline, advice = ROLES[view["role"]]
        rows = [strong(headline), text(advice)]
    return private(Screen("role", "Your role", rows, [then]), name, secret)


def _straight_to_work(play: Play) -> Call:
    """The Bone has the device and is already in private, so the table is spared a wipe."""
    play.next_step(clue_prompt(play))
    return DONE, clue_prompt, play
