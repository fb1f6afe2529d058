"""Everything in the window: the handheld, as large as fits, over a legend and a status line."""

from collections.abc import Collection

from PIL import Image, ImageDraw

from inquest.device.protocols import Profile
from inquest_sim.frontends.window.case import Case, case_size, lettering

LEGEND = (
    ("Arrows", "move"),
    ("Enter", "OK"),
    ("Esc", "back"),
    ("hold F", "fast-forward"),
    ("P", "power cut"),
    ("S", "screenshot"),
    ("T", "table view"),
)
GROUND, CAP, CAP_EDGE, WORDS, QUIET = "#d8d3c8", "#f6f4ee", "#a9a397", "#2b2a31", "#5d594f"

_FOOT = 34  # in the panel's pixels, as all lengths here


def natural_size(profile: Profile, room: tuple[int, int]) -> tuple[int, int]:
    """The size of a window with the largest whole or half scale, up to 2, that fits in `room`."""
    width, height = case_size(profile)
    height += _FOOT
    halves = max(2, min(4, 2 * room[0] // width, 2 * room[1] // height))
    return width * halves // 2, height * halves // 2


class Desk:
    def __init__(self, profile: Profile, size: tuple[int, int]) -> None:
        width, height = case_size(profile)
        self.size = size
        self._scale = scale = max(0.5, min(size[0] / width, size[1] / (height + _FOOT)))
        self._case = Case(profile, scale)
        self._left = (size[0] - self._case.size[0]) // 2
        self._top = round(size[1] - (height + _FOOT) * scale) // 2
        self._foot = self._top + self._case.size[1]
        self._ground = Image.new("RGB", size, GROUND)
        self._draw_legend()

    def button_at(self, x: int, y: int) -> str | None:
        return self._case.button_at(x - self._left, y - self._top)

    def picture(self, glass: bytes, down: Collection[str], led: bool, status: str) -> Image.Image:
        picture, handheld = self._ground.copy(), self._case.picture(glass, down, led)
        picture.paste(handheld, (self._left, self._top), handheld)
        at = (self.size[0] / 2, self._foot + 23 * self._scale)
        ImageDraw.Draw(picture).text(at, status, QUIET, lettering(round(7.5 * self._scale)), "mm")
        return picture

    def _draw_legend(self) -> None:
        pen, unit = ImageDraw.Draw(self._ground), self._scale
        face = lettering(round(7.5 * unit))
        padding, between = 4 * unit, 8 * unit
        lettered = sum(face.getlength(key) + face.getlength(does) for key, does in LEGEND)
        x = (self.size[0] - lettered - len(LEGEND) * (3 * padding + between) + between) / 2
        y = self._foot + 7 * unit
        for key, does in LEGEND:
            end = x + face.getlength(key) + 2 * padding
            pen.rounded_rectangle((x, y - 6 * unit, end, y + 6 * unit), 2 * unit, CAP, CAP_EDGE)
            pen.text((x + padding, y), key, WORDS, face, "lm")
            pen.text((end + padding, y), does, WORDS, face, "lm")
            x = end + padding + face.getlength(does) + between
