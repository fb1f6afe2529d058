"""A player's role card. Every role has the same frame, with two cards in it."""

from __future__ import annotations

from inquest.games.deception.cards import KINDS, pair_row
from inquest.match.screens.private import private_screen
from inquest.ui import icons
from inquest.ui.moments import face_up, role_card
from inquest.ui.screen import Screen, fact, note, spare, stand_in
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.play import Play
    from inquest.games.deception.views import Secrets
    from inquest.ui.actions import Choice
    from inquest.ui.screen import Row

# With the lines under the cards, every role has about as much to read.
ROLES = {
    "investigator": (
        icons.LENS,
        phrase("Investigator"),
        phrase("Find the Murderer's means and clue."),
    ),
    "murderer": (
        icons.MASK,
        phrase("Murderer"),
        phrase("This pair is the solution. Keep it hidden."),
    ),
    "accomplice": (
        icons.KEY,
        phrase("Accomplice"),
        phrase("You win if the solution stays hidden."),
    ),
    "witness": (icons.EYE, phrase("Witness"), phrase("Steer the others, but never be noticed.")),
    "scientist": (
        icons.MICROSCOPE,
        phrase("Forensic Scientist"),
        phrase("Once play begins, only your markers speak."),
    ),
}


@private_screen(lambda play, name, secret, then: (name, secret))
def role(play: Play, secrets: Secrets, name: str, secret: str, then: Choice) -> Screen:
    """Advice is spare, since a second page would cost one role a press more than the rest."""
    emblem, title, _ = ROLES[secrets["role"]]
    rows = [role_card(emblem, say(title), _advice(play, secrets)), _cards(play, secrets, name)]
    for label, other in (
        (say("Murderer"), secrets.get("murderer")),
        (say("Accomplice"), secrets.get("accomplice")),
        (say("Witness"), secrets.get("witness")),
    ):
        if other:
            rows.append(fact(label, other))
    glance = secrets.get("glance")
    if glance:
        rows.append(fact(say("Glance at"), say("{name}'s cards", name=glance)))
        rows.append(stand_in(fact(say("Glance at"), glance)))
    if _needs_numbers(play, secrets):
        means, clues = play.hand_of(name).split("\n")
        elsewhere = say("Hide this, then find your numbers in the menu, under Evidence.")
        rows += [note(means), stand_in(note("")), note(clues)]
        rows += [stand_in(note(means + "\t" + clues)), stand_in(note(elsewhere), 1)]
    elif aside := _aside(play, secrets):
        rows.append(spare(note(aside)))
    return Screen("role", say("Your role"), rows, [then])


def _needs_numbers(play: Play, secrets: Secrets) -> bool:
    """Every suspect is shown the numbers of their own cards, since the Murderer must know them."""
    is_unpicked = play.view["phase"] == "night" and not secrets.get("solution")
    return play.by_numbers and is_unpicked and secrets["role"] != "scientist"


def _advice(play: Play, secrets: Secrets) -> str:
    if "guilty" in secrets:
        return say("These two are guilty. Hint, but stay hidden.")
    if secrets["role"] != "murderer" or secrets["solution"]:
        return say(ROLES[secrets["role"]][2])
    if play.by_numbers:
        return say("You will hold up your pair's numbers.")
    return say("You will point at your own pair.")


def _cards(play: Play, secrets: Secrets, name: str) -> Row:
    """An innocent's own pick is never shown here, where it could be mistaken for the solution."""
    if solution := secrets.get("solution"):
        return pair_row(play, secrets.get("murderer", name), solution)
    if guilty := secrets.get("guilty"):
        return face_up(guilty, [say("Guilty")] * len(guilty), icons.MASK)
    words = say("Pick a number") if _needs_numbers(play, secrets) else say("Not known yet")
    return face_up([words] * 2, [say(kind) for kind in KINDS], icons.UNKNOWN)


def _aside(play: Play, secrets: Secrets) -> str:
    """Why the night asks something that seems pointless, or when the rest will be told."""
    if secrets.get("solution") or secrets["role"] == "scientist":
        alone = secrets["role"] == "murderer" and not (
            secrets.get("accomplice") or secrets.get("glance")
        )
        return say("Keep a straight face.") if alone else ""  # No card has an empty foot.
    if secrets.get("glance"):
        return say("Everyone glances, so nobody stands out.")
    if play.view["all_pick"]:
        return say("Everyone picks, so nobody can tell who did it.")
    if secrets["role"] == "investigator" or "guilty" in secrets:
        return say("Keep a straight face.")
    return say("You learn more once all eyes are closed.")
