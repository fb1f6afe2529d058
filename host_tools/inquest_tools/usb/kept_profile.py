"""The profile that a board was set up with. Two boards can share a chip, so an update keeps it."""

import json
from collections.abc import Mapping

from inquest_tools.boards import DEFAULT_BOARD, Profile, board_names, load_board
from inquest_tools.boards.checks import WROVER_PINS, free_esp32_pins, hardware_problems
from inquest_tools.boards.schema import completed
from inquest_tools.errors import UserError
from inquest_tools.text.terminal import quoted
from inquest_tools.usb import backup, slots
from inquest_tools.usb.flash import Readable

_REMEDY = "Name its file with --board (with make: BOARD=...)."


def profile_for(files: Readable | None, serial: str) -> Profile:
    """The board's own, else the one that an interrupted reinstall kept, else the default."""
    stored = (slots.live_profile(files) if files else None) or backup.pending_profile(serial)
    return _upgraded(stored) or load_board(DEFAULT_BOARD)


def _upgraded(board_json: bytes | None) -> Profile | None:
    try:
        stored = json.loads(board_json or b"")
        name = str(stored.pop("name"))
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    if name not in board_names():
        raise UserError(
            f"This board was set up with a profile of your own, {quoted(name)}. {_REMEDY}"
        )
    built_in = load_board(name)
    # An earlier release's word on these is out of date: the DevKit had no PSRAM then.
    stored |= {"title": built_in["title"], "psram": True}
    written = _overlaid(built_in, stored)
    del written["name"]
    kept, problems = completed(written, name)
    if not problems:
        _unplug_buzzer_from_psram(kept)
    if problems := problems or hardware_problems(kept):
        raise UserError(f"This board's own {name} profile cannot be kept: {problems[0]} {_REMEDY}")
    if edited := [key for key, value in kept.items() if (key, value) not in built_in.items()]:
        print(
            f"Keeping this board's own {', '.join(edited)}. "
            f"For the built-in profile, deploy with --board {name}."
        )
    return kept


def _overlaid(built_in: Mapping[str, object], stored: Mapping[str, object]) -> dict[str, object]:
    """The stored values, with the built-in ones for any key that is newer than they are."""
    merged = dict(built_in)
    for key, usual in built_in.items():
        own = stored.get(key, usual)
        merged[key] = usual | own if isinstance(usual, dict) and isinstance(own, dict) else own
    return merged


def _unplug_buzzer_from_psram(profile: Profile) -> None:
    """The manual of 0.2.0 advised GPIO17, which a WROOM has to spare and a WROVER has not."""
    speaker = profile["speaker"]
    if not (speaker and profile["chip"] == "esp32"):
        return
    if taken := [pin for pin in (speaker["pin"], speaker["enable"]) if pin in WROVER_PINS]:
        free = free_esp32_pins(profile)
        profile["speaker"] = None
        print(
            f"The buzzer is left off: a WROVER needs GPIO{taken[0]} for its PSRAM. "
            f"Move that wire to {f'GPIO{free[0]}' if free else 'a free pin'}, change the pin in "
            "your profile, and deploy with --board and that file."
        )
