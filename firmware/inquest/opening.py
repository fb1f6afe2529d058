"""Starts the board and wipes its panel, so that the rest of the firmware loads while the ink moves.

The glass keeps its picture, so a boot may find a secret there.
"""

from __future__ import annotations

import json

from framebuf import MONO_HLSB, FrameBuffer

from inquest.device import heap
from inquest.device.board import Board
from inquest.device.panel import PanelError
from inquest.render import art
from inquest.store.pictures import PictureFile
from inquest.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Opening:
    def __init__(self, slot: str) -> None:
        self.fonts = slot + "/inquest/render/fonts"
        with open(slot + "/board.json") as file:
            profile = json.load(file)
        try:
            self.board = Board(profile)
            self.frame = self._emblem()
            self.board.panel.full(self.frame)
        except PanelError as error:
            print("Inquest:", error)
            raise
        heap.grow()

    def _emblem(self) -> bytearray:
        """Small and light, since a partial refresh will replace it."""
        width, height = self.board.width, self.board.height
        frame = bytearray(b"\xff" * (width // 8 * height))
        if emblem := PictureFile(f"{self.fonts}/{art.FILE}").read(art.bare(icons.LENS, art.LARGE)):
            source: Any = emblem + (MONO_HLSB,)
            x, y = (width - art.LARGE) // 2, (height - art.LARGE) // 2
            FrameBuffer(frame, width, height, MONO_HLSB).blit(source, x, y)
        return frame
