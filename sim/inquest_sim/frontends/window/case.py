"""Draws the handheld round its glass. Lengths are in the panel's pixels, times a scale."""

import functools
from collections.abc import Collection

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from inquest.device.protocols import Profile

Box = tuple[float, float, float, float]  # left, top, right, bottom

INK, PAPER = "#1b1b1f", "#e9e7df"
SHELL, RIM, BEZEL, ENGRAVING = "#2b2a31", "#4a4853", "#141317", "#9b98a6"
KEY, KEY_SIDE, KEY_FACE = "#484652", "#18171c", "#f2f0ea"
OK_KEY, OK_SIDE = "#b93a32", "#5e1b17"
LED_ON, LED_OFF = "#ffb63d", "#4d4132"

_AIR = 16  # round the case, for its shadow
_WALL, _CHIN, _KEYS_WIDTH, _GAP = 20, 34, 58, 8
_TRAVEL = 2.5
_SMOOTHING = 3  # Pillow draws hard edges, so shapes are drawn this much larger and reduced.


@functools.cache
def lettering(pixels: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(1, pixels))


def case_size(profile: Profile) -> tuple[int, int]:
    panel = profile["panel"]
    width = panel["width"] + _KEYS_WIDTH + 3 * _WALL
    return width + 2 * _AIR, panel["height"] + _WALL + _CHIN + 2 * _AIR


class Case:
    def __init__(self, profile: Profile, scale: float) -> None:
        self._profile, self._scale = profile, scale
        width, height = self._panel = profile["panel"]["width"], profile["panel"]["height"]
        self.size = (round(case_size(profile)[0] * scale), round(case_size(profile)[1] * scale))
        corner = _AIR + _WALL
        self._glass: Box = (corner, corner, corner + width, corner + height)
        self._chin = self._glass[3] + _CHIN / 2 + 2
        self._keys = _place_keys(self._glass)
        self._raised, self._sunk = self._draw(False), self._draw(True)

    def button_at(self, x: int, y: int) -> str | None:
        for name in self._keys:
            left, top, right, bottom = self.button_box(name)
            if left <= x < right and top <= y < bottom:
                return name
        return None

    def button_box(self, name: str) -> tuple[int, int, int, int]:
        return self._pixels(_grown(self._keys[name], _GAP / 2))

    def picture(self, glass: bytes, down: Collection[str] = (), led: bool = False) -> Image.Image:
        """The handheld on a clear ground, with these buttons held down."""
        picture = self._raised.copy()
        moved = [self.button_box(name) for name in down]
        for box in moved + [self._pixels(_grown(self._led(), 6))] * led:
            picture.paste(self._sunk.crop(box), box)
        left, top, right, bottom = self._pixels(self._glass)
        ink = Image.frombytes("1", self._panel, glass).convert("L")
        # A box filter keeps whole pixels square, and shares out the odd ones evenly.
        ink = ink.resize((ink.width * 4, ink.height * 4), Image.Resampling.NEAREST)
        ink = ink.resize((right - left, bottom - top), Image.Resampling.BOX)
        picture.paste(ImageOps.colorize(ink, INK, PAPER), (left, top))
        return picture

    def _pixels(self, box: Box, times: int = 1) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(edge * self._scale) * times for edge in box)
        return left, top, right, bottom

    def _led(self) -> Box:
        x = self._glass[2] - 4
        return _grown((x, self._chin, x, self._chin), 3)

    def _draw(self, active: bool) -> Image.Image:
        """With `active`, every button is down and the LED is lit."""
        width, height = case_size(self._profile)
        shell: Box = (_AIR, _AIR, width - _AIR, height - _AIR)
        unit = self._scale * _SMOOTHING
        shapes = Image.new("RGBA", (self.size[0] * _SMOOTHING, self.size[1] * _SMOOTHING))
        pen = ImageDraw.Draw(shapes)

        def slab(box: Box, radius: float, colour: str) -> None:
            pen.rounded_rectangle(self._pixels(box, _SMOOTHING), radius * unit, colour)

        def write(words: str, x: float, y: float, size: int, colour: str, anchor: str) -> None:
            face = lettering(round(size * unit))
            bold = round(unit / 4)
            pen.text((x * unit, y * unit), words, colour, face, anchor, stroke_width=bold)

        slab(shell, 20, RIM)
        slab(_lowered(_grown(shell, -1), 0.6), 19, SHELL)
        slab(_grown(self._glass, 7), 7, BEZEL)
        slab(_grown(self._glass, 3), 3, PAPER)
        write("I N Q U E S T", self._glass[0], self._chin, 10, ENGRAVING, "lm")
        if self._profile["led"] is not None:
            slab(_grown(self._led(), 2.5 if active else 1), 6, "#7a5a24" if active else BEZEL)
            slab(self._led(), 3, LED_ON if active else LED_OFF)
        for slot in range(6 if self._profile["speaker"] else 0):
            x = self._glass[2] - 24 - 6 * slot
            slab((x - 2, self._chin - 5, x, self._chin + 5), 1, BEZEL)
        for name, box in self._keys.items():
            colour, side = (OK_KEY, OK_SIDE) if name == "ok" else (KEY, KEY_SIDE)
            top = _lowered(box, _TRAVEL * active)
            slab(_lowered(box, _TRAVEL), 10, side)
            slab(top, 10, colour)
            x, y = (top[0] + top[2]) / 2, (top[1] + top[3]) / 2
            if name in ("ok", "back"):
                write(name.upper(), x, y, 15 if name == "ok" else 11, KEY_FACE, "mm")
            else:
                tip = -4.5 if name == "up" else 4.5
                corners = ((x - 8, y - tip), (x + 8, y - tip), (x, y + tip))
                pen.polygon([(across * unit, down * unit) for across, down in corners], KEY_FACE)

        shadow = Image.new("RGBA", self.size)
        cast = self._pixels(_lowered(shell, 4))
        ImageDraw.Draw(shadow).rounded_rectangle(cast, 20 * self._scale, (0, 0, 0, 110))
        shadow = shadow.filter(ImageFilter.GaussianBlur(4.5 * self._scale))
        return Image.alpha_composite(shadow, shapes.reduce(_SMOOTHING))


def _place_keys(glass: Box) -> dict[str, Box]:
    left, top, bottom = glass[2] + _WALL + 3, glass[1] - 6, glass[3] + _CHIN - 16
    height = min(_KEYS_WIDTH, (bottom - top - 3 * _GAP) / 4)
    parting = min(24, bottom - top - 4 * height - 3 * _GAP)  # between the arrows and the others
    y = (top + bottom - 4 * height - 3 * _GAP - parting) / 2
    keys = {}
    for name in ("up", "down", "ok", "back"):
        keys[name] = (left, y, left + _KEYS_WIDTH, y + height)
        y += height + _GAP + parting * (name == "down")
    return keys


def _grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def _lowered(box: Box, by: float) -> Box:
    return box[0], box[1] + by, box[2], box[3] + by
