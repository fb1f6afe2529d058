"""Draws the two steps to the table view side by side, each as a QR code and in words."""

from __future__ import annotations

from inquest.table_view import qr
from inquest.ui import icons
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.render.canvas import Canvas
    from inquest.render.font import Font
    from inquest.table_view.service import TableViewService

_LOW_MARGINS = 12


class JoinPicture:
    def __init__(self, service: TableViewService) -> None:
        link, name, key = f"http://{service.address}", service.own_name, service.own_key
        self._tip = ""
        # Each step is a title, what its code holds, and the same in words.
        if service.is_hosting:
            words = say("Wi-Fi: {name}", name=name) + "\n" + say("Key: {key}", key=key)
            join = say("1. Join"), f"WIFI:T:WPA;S:{name};P:{key};;", words
            self._tip = say("No page? Turn mobile data off.")
            if service.home_name:
                self._tip = say("The home network could not be joined.")
        else:  # No code, since it would give the password away.
            join = say("1. Join"), "", say("Wi-Fi: {name}", name=service.home_name)
        code = service.codes.code
        in_words = link + "\n" + say("Code: {code}", code=code)
        self._unlabelled = name + "\n" + key, link + "\n" + code
        self._steps = [join, (say("2. Open"), f"{link}/seat#{code}", in_words)]

    def paint(self, canvas: Canvas) -> None:
        half = canvas.width // 2
        for column, (title, code, words) in enumerate(self._steps):
            if canvas.roomy:
                _roomy_step(canvas, column * half, title, code, words)
            else:
                too_long = len(canvas.small_bold.wrap(words, half - _LOW_MARGINS)) > 2
                if code and (column or too_long):  # The second step shares a line with Close.
                    words = self._unlabelled[column]
                _low_step(canvas, column * half, str(column + 1), code, words)
        close, small = say("Close"), canvas.small
        x, y = canvas.width - small.width(close) - 6, canvas.height - small.height
        if canvas.roomy:
            canvas.box(0, canvas.height - 20, canvas.width, 1)
            x, y = x - 4, canvas.height - 17
            canvas.text(small, 10, y, self._tip)
        canvas.text(small, x, y, close)
        canvas.sign(x - canvas.keys.widths[icons.OK] - 3, y, icons.OK)


def _roomy_step(canvas: Canvas, left: int, title: str, code: str, words: str) -> None:
    width = canvas.width // 2
    _centred(canvas, canvas.large, left, 6, title)
    if code:
        _draw_code(canvas, left + (width - 5 * qr.SIDE) // 2, 60, 5, code)
    _centred(canvas, canvas.body_bold, left, 225 if code else 110, words)


def _low_step(canvas: Canvas, left: int, number: str, code: str, words: str) -> None:
    face = canvas.small_bold
    if code:
        _draw_code(canvas, left + 8, 6, 3, code)
    canvas.text(canvas.large, left + (107 if code else 8), 0, number)
    top = canvas.height - 2 * face.height if code else 40
    for at, line in enumerate(face.wrap(words, canvas.width // 2 - _LOW_MARGINS)):
        canvas.text(face, left + 8, top + at * face.height, line)


def _centred(canvas: Canvas, face: Font, left: int, top: int, words: str) -> None:
    width = canvas.width // 2
    for at, line in enumerate(face.wrap(words, width - 8)):
        canvas.text(face, left + (width - face.width(line)) // 2, top + at * face.height, line)


def _draw_code(canvas: Canvas, x: int, y: int, scale: int, text: str) -> None:
    for at, dark in enumerate(qr.encode(text)):
        if dark:
            canvas.box(x + at % qr.SIDE * scale, y + at // qr.SIDE * scale, scale, scale)
