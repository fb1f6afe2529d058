"""Brings a save from an earlier release up to date, a version at a time."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def from_version_1(save: Any) -> None:
    """It counted openings, but not how they ended: all after a cover's first are listed."""
    round_ = save["round"]
    listed = []
    for owner in save["players"]:
        for secret, times in sorted(round_["looks"].get(owner, {}).items()):
            kind = secret.split()[0]
            if kind == "reminder":
                listed.append([owner, kind, "reminder", times])
            elif times > 1:
                listed.append([owner, kind, "closed", times - 1])
    round_.update({"open": None, "listed": listed})
    if save["game"] == "deception":
        round_.update({"drawn": bool(round_["draft"]), "fresh": []})
    else:
        round_.update({"times_left": {}, "seating": None})
    if save["carried"]:
        save["carried"].update({"dealt_to": save["players"], "players": save["players"]})
        save["carried"]["escaped"] = []  # They were counted round by round.
    save.update({"over": False, "follows_abandoned": False, "pause_s": 5})


def from_version_2(save: Any) -> None:
    """It had no phones, so no step of its night was taken out of turn."""
    round_, options = save["round"], save["options"]
    round_["done"] = []
    if save["game"] == "deception":
        # With evidence on screen, even its narrated night had everyone pick.
        passed = options.get("night", "pass") == "pass"
        on_screen = passed or options.get("evidence", "device") == "device"
        round_["all_pick"] = on_screen and options.get("crime", "picked") == "picked"
        round_["two_laps"], round_["held_back"] = passed and bool(options.get("accomplice")), []
    elif save["game"] == "singing-bone":
        round_["locked"] = []
        save["worth_keeping"] = bool(save["rounds"]) or save["moves"][-1]["do"] == "verdict"


UPGRADES = (from_version_1, from_version_2)
