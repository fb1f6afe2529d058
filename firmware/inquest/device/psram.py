"""Tells whether the board has PSRAM, and says so on the panel if it has none.

Without it the rest of the firmware does not fit in the heap, fonts and languages included. So
the notice is in English, in the small letters that are built into MicroPython.
"""

import json

import esp32
import framebuf
from micropython import const

from inquest.device import optional
from inquest.device.board import Board

_SMALLEST = const(1_000_000)  # Each piece of the chip's own RAM is far smaller.
_LETTER = const(8)  # pixels, each way
_LINE = const(12)
_NOTICE = (
    "Inquest needs a module with PSRAM,",
    "such as an ESP32 WROVER.",
    "",
    "Change the module, or go back to",
    "Inquest 0.2.0. Your games are safe.",
)


def found() -> bool:
    with optional.HEAP_REPORT:
        return any(piece[0] >= _SMALLEST for piece in esp32.idf_heap_info(esp32.HEAP_DATA))
    return True


def say_missing(slot: str) -> None:
    print("Inquest: this board has no PSRAM. Change the module, or go back to Inquest 0.2.0.")
    with open(slot + "/board.json") as file:
        board = Board(json.load(file))
    frame = bytearray(b"\xff" * (board.width // 8 * board.height))
    page = framebuf.FrameBuffer(frame, board.width, board.height, framebuf.MONO_HLSB)
    top = (board.height - (len(_NOTICE) + 3) * _LINE) // 2
    page.fill_rect(0, top, board.width, 2 * _LINE, 0)
    _centre(page, board.width, top + _LETTER, "THIS BOARD HAS NO PSRAM", 1)
    for number, line in enumerate(_NOTICE):
        _centre(page, board.width, top + (number + 3) * _LINE, line, 0)
    board.panel.full(frame)
    board.panel.shut_down()


def _centre(page: framebuf.FrameBuffer, width: int, y: int, words: str, colour: int) -> None:
    page.text(words, (width - len(words) * _LETTER) // 2, y, colour)
