"""From the deal until the first clue: the study, the roles, and the narrated script."""

from __future__ import annotations

from inquest.games.singing_bone.screens.bone import clue_prompt, murderer_rows
from inquest.match.screens.night import after_role, night_script, study
from inquest.match.screens.phones import night_on_the_handheld
from inquest.match.screens.private import private_screen
from inquest.ui import icons
from inquest.ui.actions import prompt
from inquest.ui.moments import role_card
from inquest.ui.screen import Screen
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import Secrets
    from inquest.ui.actions import Choice

# Alike in length, so that nobody can time a reader.
ROLES = {
    "innocent": (
        icons.DOVE,
        phrase("Innocent"),
        phrase("Match the clues to the cards, and find who did it."),
    ),
    "murderer": (
        icons.MASK,
        phrase("Murderer"),
        phrase("The clues will point to your cards. Shift the blame."),
    ),
    "bone": (icons.BONE, phrase("The Bone"), phrase("Once play begins: no words, no gestures.")),
}


def screen(play: Play, step: str, what: str) -> Screen:
    if step == "study":
        by_hand = say("Deal each suspect 3 Possession and 3 Environment cards, face up.")
        needs = say("The Bone takes the hat, and 3 clue cards in hand.")
        gloss = say("The Bone knows who did it, and may only play clues.")
        return study(play, say("the Bone"), gloss, by_hand, needs)
    if step == "wait":
        return night_on_the_handheld(play)
    if step == "script":
        return night_script(play, what)
    then = after_role(play, what, say("Choose a clue"), "clue 1", prompt(clue_prompt, play))
    return role(play, what, "role", then)


@private_screen(lambda play, name, secret, then: (name, secret))
def role(play: Play, secrets: Secrets, name: str, secret: str, then: Choice) -> Screen:
    emblem, title, advice = ROLES[secrets["role"]]
    rows = [role_card(emblem, say(title), say(advice))]
    if secrets["role"] == "bone":
        rows += murderer_rows(play, secrets)
    return Screen("role", say("Your role"), rows, [then])
