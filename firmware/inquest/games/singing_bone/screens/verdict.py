"""The end of a round, stage by stage, and the reveal at its heart."""

from __future__ import annotations

from inquest.games.singing_bone.screens import locking
from inquest.games.singing_bone.screens.board import clue_rows
from inquest.games.singing_bone.screens.pointing import BEATS, count, pointing, tally_rows
from inquest.games.singing_bone.screens.scores import game_winners, next_round, round_scores
from inquest.lead.reveal import meaning_rows
from inquest.match.screens.resting import winners_row
from inquest.ui import icons
from inquest.ui.actions import action, choice, opens
from inquest.ui.moments import role_card
from inquest.ui.screen import Screen, art, big, hand, note, question, spare, strong, text
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import View


def screen(play: Play, view: View) -> Screen:
    stage = view["stage"]
    if stage == "locking":
        return locking.on_the_handheld(play, view)
    if stage in ("count", "three"):
        return count(play, 0 if stage == "count" else len(BEATS) - 1)
    if stage == "pointing":
        return pointing(play, view)
    if stage == "opened":
        rows = tally_rows(view, view["pointed"] + view["opened"])
        choices = [choice(say("Let the Bone sing"), play.go_to, "singing")]
        return Screen("seals-opened", say("The seals are opened"), rows, choices, bar=True)
    if stage == "singing":
        rows = [
            art(icons.BONE),
            big(say("The Bone sings at last")),
            text(say("The one who wronged me is...")),
        ]
        return Screen("singing", say("Hush"), rows, [choice(say("Name the murderer"), play.reveal)])
    if stage == "unmasked":
        return _unmasked(play, view)
    if stage == "won":
        return _round_winners(play, view)
    if stage == "revealed":
        return _revealed(play, view)
    return round_scores(play, view) if stage == "scores" else game_winners(play, view)


def _unmasked(play: Play, view: View) -> Screen:
    murderer = view["murderer"]
    assert murderer
    onward = choice(say("Who won?"), play.go_to, "won")
    if view["options"]["scoring"]:  # Then it is the game that has winners, at its end.
        onward = choice(say("See the clues"), play.go_to, "revealed")
    rows = [role_card(icons.MASK, murderer, _tally(view))]
    return Screen("unmasked", say("The Murderer was"), rows, [onward], bar=True)


def _round_winners(play: Play, view: View) -> Screen:
    assert view["outcome"]
    rows, back = [winners_row(view["outcome"]["winners"])], action(play.go_to, "unmasked")
    choices = [choice(say("See the clues"), play.go_to, "revealed")]
    return Screen("round-winners", _fate(view), rows, choices, bar=True, back=back)


def _revealed(play: Play, view: View) -> Screen:
    murderer, outcome = view["murderer"], view["outcome"]
    assert murderer and outcome
    won = note(say("The round goes to {names}.", names=listed(outcome["winners"])))
    rows = [strong(say("It was {name}!", name=murderer)), spare(note(_tally(view)))]
    rows.append(won if view["options"]["scoring"] else spare(won))  # Or it has had its own page.
    if view["hands"]:
        rows.append(hand(murderer, view["hands"][murderer]))
    if "meant" in view:
        rows += meaning_rows(view["meant"])
    elif view["tracked"]:
        rows += clue_rows(view, False)
    if view["options"]["scoring"]:
        choices = [choice(say("Scores"), play.go_to, "scores")]
    elif view["closed"]:
        choices = [choice(say("Home"), play.exits.close)]
    else:
        choices = next_round(play) + [opens(say("Stop here"), _stop, play)]
    back = action(play.go_to, "unmasked" if view["options"]["scoring"] else "won")
    return Screen("revealed", _fate(view), rows, choices, bar=True, back=back)


def _is_caught(view: View) -> bool:
    return bool(view["outcome"] and view["outcome"]["caught"])


def _fate(view: View) -> str:
    return say("The murderer is caught") if _is_caught(view) else say("The murderer escapes")


def _tally(view: View) -> str:
    right, suspects = view["right"], len(view["suspects"])
    if _is_caught(view):
        return say("Accused by {count} of {total}.", count=right, total=suspects)
    if view["options"]["half"] == "convicts":
        return say("Accused by {count} of {total}: it takes half.", count=right, total=suspects)
    if 2 * right == suspects:
        return say(
            "Accused by {count} of {total}: half is not enough.", count=right, total=suspects
        )
    return say(
        "Accused by {count} of {total}: it takes more than half.", count=right, total=suspects
    )


def _stop(play: Play) -> Screen:
    words = say("The game ends, and its rounds are kept as a record.")
    stop = choice(say("Stop"), play.exits.abandon)
    return question("stop", say("Stop here?"), words, stop, say("Play on"))
