"""The view as last published. With no phone in play, it stands still behind a cover."""

from __future__ import annotations

import binascii
import hashlib
import json

from inquest import words
from inquest.table_view.content import Content, between_games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.match.sitting import Sitting
    from inquest.table_view.protocols import Host
    from inquest.ui.screen import Screen


class Feed:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._followed: Screen | None = None
        self.clock = 0, False  # milliseconds left, and whether they are running out
        self._publish(between_games())

    def follow(self) -> None:
        """Call it after each step. It runs whether or not anyone asks, so asking tells nothing."""
        sitting, screen = self._host.sitting, self._host.display.page.screen
        goes_on_elsewhere = sitting and sitting.match.phones
        if (screen.private_to and not goes_on_elsewhere) or screen.phase == "asleep":
            self.clock = self.clock[0], False
            return
        hourglass, held = sitting and sitting.match.hourglass, self._host.hourglass_held
        self.clock = (hourglass.left_ms, hourglass.live and not held) if hourglass else (0, False)
        if screen is not self._followed:
            self._followed = screen
            self._publish(_laid_out(sitting) if sitting else between_games())

    def _publish(self, view: dict[str, Any]) -> None:
        if words.language != words.ENGLISH:
            view["language"] = words.language
        self.body = json.dumps(view, separators=(",", ":")).encode()
        self.tag = '"%s"' % binascii.hexlify(hashlib.sha256(self.body).digest()[:6]).decode()


def _laid_out(sitting: Sitting) -> dict[str, Any]:
    view, hourglass = sitting.match.view, sitting.match.hourglass
    content = Content(view, hourglass.reading if hourglass else None)
    sitting.parts.lay_out(content, view)
    return content.finished()
