"""Puts the listed openings into words. Each names a secret, since nobody knows who looked."""

from __future__ import annotations

from inquest.words import listed, phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CORRECTED = phrase("The Scientist corrected the solution")
_OWN_SECRETS = {
    "role": phrase("{name}'s role"),
    "reminder": phrase("{name}'s role"),
    "pick": phrase("{name}'s pick"),
    "seal": phrase("{name}'s seal"),
}
_CAUSES = {
    "closed": phrase("{secret}"),
    "timeout": phrase("{secret} (timed out)"),
    "cut": phrase("{secret} (power cut or reload)"),
    "away": phrase("{secret} (left the page)"),
    "sleep": phrase("{secret} (went to sleep)"),
    "menu": phrase("{secret} (left for the menu)"),
    "back": phrase("{secret} (left with Back)"),
    "accusing": phrase("{secret} (for an accusation)"),
    "handheld": phrase("{secret} (on the handheld)"),
    "joined": phrase("{secret} (a phone joined)"),
    "left": phrase("{secret} (a phone left)"),
    "overtaken": phrase("{secret} (the game moved on)"),
    "reminder": phrase("{secret} (reminder)"),
    "corrected": phrase("{secret} (to correct it)"),
}


def in_words(entries: list[list[Any]], players: list[str], leads_secret: str) -> list[str]:
    """Roles opened once each in a reminder lap share one entry."""
    lap = [entry[0] for entry in entries if entry[2:] == ["reminder", 1]]
    found = []
    if len(lap) == len(players):
        found.append(say("every role (reminder)"))
    elif lap[1:]:
        found.append(say("the roles of {names} (reminder)", names=listed(lap)))
    looks: list[tuple[str, str]] = []  # Two kinds of secret may go by the same words.
    for owner, kind, cause, times in entries:
        if not (lap[1:] and (cause, times) == ("reminder", 1)):
            secret = say(_OWN_SECRETS.get(kind, leads_secret), name=owner)
            looks += [(say(CORRECTED), "closed") if cause == "changed" else (secret, cause)] * times
    for at, (secret, cause) in enumerate(looks):
        if (secret, cause) not in looks[at + 1 :]:
            if (times := looks.count((secret, cause))) > 1:
                secret = say("{secret}, {count} times", secret=secret, count=times)
            found.append(say(_CAUSES[cause], secret=secret))
    return found
