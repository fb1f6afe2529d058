"""The large pictures: each face is a silhouette against a full moon, and each answer a backdrop."""

import math
import random
from collections.abc import Callable

from PIL import Image

from inquest.render import art
from inquest.ui import icons
from inquest_tools.fonts.easel import INK, PAPER, Easel, towards

WIDEST = 400

Figure = tuple[str, float, float, float]  # a picture's middle, foot and side, in moon radii

# What stands before each face's moon. The moon's middle is at 0, 0, and the ground at 0.8.
_FIGURES: dict[int, list[Figure]] = {
    icons.LENS: [("spooky-house", 0.02, 0.86, 1.5)],
    icons.BONE: [("stone-bridge", 0, 1.46, 1.9), ("musical-notes", 0.02, 0.02, 0.74)],
    icons.FINGERPRINT: [("spy", 0, 0.9, 1.6)],
    icons.FOLDER: [("sherlock-holmes", 0.02, 0.86, 1.42)],
    icons.MOON: [("barn-owl", 0, 0.8, 1.4)],
}
# What grows on the skyline beside it, where there is room.
_BESIDE = {
    icons.LENS: "dead-wood",
    icons.BONE: "willow-tree",
    icons.FINGERPRINT: "modern-city",
    icons.FOLDER: "pine-tree",
    icons.MOON: "pine-tree",
}


def drawn() -> dict[str, Image.Image]:
    pictures = {
        art.face(emblem, form): _face(emblem, form) for emblem in _FIGURES for form in art.FACES
    }
    backdrops: dict[int, Callable[[], Easel]] = {
        icons.YES: lambda: _rays(INK, PAPER, 20, 0.22),
        icons.TROPHY: lambda: _rays(PAPER, INK, 36, 0.2),
        icons.NO: _bars,
    }
    return pictures | {art.backdrop(key): make().finished() for key, make in backdrops.items()}


def _face(emblem: int, form: art.Face) -> Image.Image:
    easel = Easel(form.width, form.height, INK)
    x, y, radius = form.moon
    ground = min(y + 0.8 * radius, form.height)
    _stars(easel, form, random.Random(emblem))
    if form.width == WIDEST:
        _halo(easel, x, y, radius)
    left, top, width, height = form.words
    easel.box(left, top, width, height, INK)
    easel.disc(x, y, radius, PAPER)
    for name, across, foot, side in _FIGURES[emblem]:
        easel.outline(name, x + across * radius, y + foot * radius, side * radius, INK)
    easel.box(0, ground, form.width, form.height, INK)
    if form.height > 200:
        for across, side in ((-165, 62), (-116, 44), (118, 48), (166, 68)):
            easel.outline(_BESIDE[emblem], x + across, ground + 1, side, PAPER, across > 0)
        easel.box(8, ground, form.width - 16, 2, PAPER)
    return easel.finished()


def _halo(easel: Easel, x: int, y: int, radius: int) -> None:
    """Rings of dots, thinner as they go out."""
    for ring, spacing in enumerate((3, 5, 8)):
        reach = radius + 4 + 5 * ring
        dots = round(math.tau * reach / spacing)
        for dot in range(dots):
            across, down = towards(x, y, reach, dot / dots)
            easel.box(round(across), round(down), 1, 1, PAPER)


def _stars(easel: Easel, form: art.Face, chance: random.Random) -> None:
    left, top, width, height = form.words
    for star in range(form.width * form.height // 700):
        x, y = chance.randrange(4, form.width - 4), chance.randrange(4, form.height * 3 // 4)
        if left - 5 < x < left + width + 5 and top - 5 < y < top + height + 5:
            continue
        if star % 7:
            easel.box(x, y, 1 + star % 2, 1 + star % 2, PAPER)
        else:
            easel.star(x + 0.5, y + 0.5, 5, 1.4, PAPER)


def _rays(ground: int, colour: int, count: int, share: float) -> Easel:
    """They spread from the middle, wide and narrow by turns."""
    easel = Easel(WIDEST, art.BACKDROP_HEIGHT, ground)
    x, y = WIDEST / 2, art.BACKDROP_HEIGHT / 2
    for ray in range(count):
        half = share * (1 if ray % 2 else 2) / count / 2
        edges = [towards(x, y, WIDEST, (ray + 0.5) / count + turn) for turn in (-half, half)]
        easel.polygon([(x, y), *edges], colour)
    return easel


def _bars() -> Easel:
    """The slanted bars of a barrier."""
    easel, height = Easel(WIDEST, art.BACKDROP_HEIGHT), art.BACKDROP_HEIGHT
    for x in range(-height, WIDEST, 16):
        easel.polygon([(x, height), (x + 3, height), (x + 3 + height, 0), (x + height, 0)], INK)
    return easel
