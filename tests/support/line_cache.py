"""Remembers the pixels of each line of text, since blitting letters is a third of a walk's time.

The firmware draws a line the first time. A test shows that the frames are the same either way.
"""

from inquest.ui.screen import CROSSED

_MOST = 100_000
_lines = {}


def remember_lines(app):
    canvas = app.display.canvas
    draw, frame, across = canvas.text, canvas.frame, canvas.width

    def text(face, x, y, words, negative=False):
        if face.is_wide or CROSSED in words:
            return draw(face, x, y, words, negative)
        key = face.file.path, across, words, negative
        strip = slice(y * across // 8, (y + face.height) * across // 8)
        width, area, paper = _lines.get(key) or (face.width(words), None, None)
        if not (0 <= x <= across - width and 0 <= y <= canvas.height - face.height):
            return draw(face, x, y, words, negative)
        shift = across - width - x
        if area is None:
            draw(face, x, y, words, negative)
            area = int.from_bytes(((1 << width) - 1).to_bytes(across // 8) * face.height)
            if len(_lines) > _MOST:
                _lines.clear()
            _lines[key] = width, area, int.from_bytes(frame[strip]) >> shift & area
        else:
            pixels = int.from_bytes(frame[strip])
            pixels ^= (pixels >> shift & area ^ paper) << shift
            frame[strip] = pixels.to_bytes(strip.stop - strip.start)
        return None

    canvas.text = text
