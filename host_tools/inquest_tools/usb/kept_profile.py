"""The profile that a board was set up with. Two boards can share a chip, so an update keeps it."""

import json
from typing import Any

from inquest_tools.boards import board_names, load_board
from inquest_tools.boards.checks import hardware_problems
from inquest_tools.errors import UserError
from inquest_tools.text.terminal import quoted
from inquest_tools.usb import slots
from inquest_tools.usb.flash import Flash


def profile_on(flash: Flash) -> dict[str, Any] | None:
    slot = slots.live_slot(flash)
    try:
        stored = json.loads((slot and flash.read(f"{slot}/board.json")) or b"")
        name = str(stored["name"])
    except (ValueError, KeyError, TypeError):
        return None
    if name in board_names():
        built_in = load_board(name)
        kept: dict[str, Any] = _overlaid(built_in, stored)
        if _is_usable(kept):
            if edited := [key for key in kept if kept[key] != built_in[key]]:
                print(
                    f"Keeping this board's own {', '.join(edited)}. "
                    f"For the built-in profile, deploy with --board {name}."
                )
            return kept
    raise UserError(
        f"This board was set up with a profile of your own, {quoted(name)}. "
        "Name its file with --board (with make: BOARD=...)."
    )


def _overlaid(built_in: Any, stored: Any) -> Any:
    """The stored values, with the built-in ones for any key that is newer than they are."""
    if not (isinstance(built_in, dict) and isinstance(stored, dict)):
        return stored
    return {key: _overlaid(value, stored.get(key, value)) for key, value in built_in.items()}


def _is_usable(profile: dict[str, Any]) -> bool:
    try:
        return not hardware_problems(profile)
    except (TypeError, LookupError, AttributeError):
        return False
