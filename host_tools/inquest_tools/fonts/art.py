"""The handheld's own art: its emblems, bare and as medals, its patterns and its scenes."""

import random

from PIL import Image

from inquest.render import art
from inquest.ui import icons
from inquest_tools.card_pictures.bitmaps import coverage, in_ink, packed
from inquest_tools.fonts import scenes
from inquest_tools.fonts.easel import INK, PAPER, Easel, towards

# Which of the card pictures each emblem is.
ART = {
    icons.BONE: "musical-notes",
    icons.LENS: "sherlock-holmes",
    icons.MASK: "spy",
    icons.TROPHY: "laurels-trophy",
    icons.MOON: "night-sleep",
    icons.POINT: "hand-pointing-right",
    icons.YES: "check-bold",
    icons.NO: "close-thick",
    icons.ALERT: "alert",
    icons.BOLT: "power-lightning",
    icons.SEAL: "wax-seal",
    icons.EYE: "semi-closed-eye",
    icons.KEY: "key-variant",
    icons.MICROSCOPE: "microscope",
    icons.DOVE: "peace-dove",
    icons.UNKNOWN: "help",
    icons.FOLDER: "full-folder",
    icons.FINGERPRINT: "finger-print",
    icons.BADGE: "law-star",
    icons.HOURGLASS: "sands-of-time",
}
_FILL_THEIR_CORNERS = (
    icons.NO,
    icons.BONE,
    icons.MICROSCOPE,
    icons.KEY,
    icons.FOLDER,
    icons.HOURGLASS,
)
_ENVELOPE_SIDE = 56
_STRIPE_HEIGHT = 252  # from the title bar to the footer


def art_file() -> bytes:
    """Keyed as inquest.render.art asks for them."""
    drawn = {art.ENVELOPE: _envelope(), art.STRIPE: _stripe()} | scenes.drawn()
    for emblem, name in ART.items():
        for side in art.SIDES:
            drawn[art.bare(emblem, side)] = in_ink(coverage(name, side))
        for side in art.MEDALS:
            drawn[art.medal(emblem, side)] = _medal(name, side, emblem in _FILL_THEIR_CORNERS)
    for side in art.SIDES:
        drawn[art.lozenge(side)] = _lozenge(side)
        drawn[art.bare(icons.UNKNOWN, side)] = _closed_file(side)
    for side in art.MEDALS:
        halo = Easel(side + 2 * art.HALO, side + 2 * art.HALO)
        halo.disc(side / 2 + art.HALO, side / 2 + art.HALO, side / 2 + art.HALO, INK)
        drawn[art.halo(side)] = halo.finished()
    for side in art.BADGES:
        drawn[art.badge(side, True)] = in_ink(coverage(ART[icons.BADGE], side))
        drawn[art.badge(side, False)] = _spent_badge(side)
    return packed(drawn)


def _medal(name: str, side: int, square: bool) -> Image.Image:
    easel, middle = Easel(side, side), side / 2
    for inset, colour in ((0, INK), (3, PAPER), (4.3, INK)):
        easel.disc(middle, middle, middle - inset, colour)
    size = side * (0.56 if square else 0.66)
    easel.outline(name, middle, middle + size / 2, size, PAPER)
    return easel.finished()


def _lozenge(side: int) -> Image.Image:
    """What a card with no picture bears. It must not look like a thing."""
    easel, middle = Easel(side, side), side / 2
    for share, colour in ((0.9, INK), (0.9 - 5 / side, PAPER), (0.62, INK)):
        corners = [towards(middle, middle, middle * share, at / 4) for at in range(4)]
        easel.polygon(corners, colour)
    easel.star(middle, middle, middle * 0.42, middle * 0.12, PAPER)
    return easel.finished()


def _closed_file(side: int) -> Image.Image:
    """A bare question mark could be told from a card's picture across the table."""
    easel = Easel(side, side)
    easel.outline(ART[icons.FOLDER], side / 2, side * 0.94, side * 0.88, INK)
    easel.outline(ART[icons.UNKNOWN], side * 0.52, side * 0.8, side * 0.36, PAPER)
    return easel.finished()


def _spent_badge(side: int) -> Image.Image:
    """The badge's ghost, struck through."""
    ghost = in_ink(coverage(ART[icons.BADGE], side))
    for y in range(side):
        for x in range(side):
            across = abs(x + y - side + 1)
            if across < 2 + side // 16:
                ghost.putpixel((x, y), 0 if across <= side // 32 + 1 else 255)
            elif x % 2 or y % 2:
                ghost.putpixel((x, y), 255)
    return ghost


def _envelope() -> Image.Image:
    """A maze of strokes as fine as the type whose ghost it hides."""
    chance, side = random.Random(1), _ENVELOPE_SIDE
    tile = Image.new("1", (side, side), 255)
    for top in range(0, side, 4):
        for left in range(0, side, 4):
            rising = chance.random() < 0.5
            for step in range(4):
                y = top + (3 - step if rising else step)
                for x in (left + step, (left + step + 1) % side):
                    tile.putpixel((x, y), 0)
    return tile


def _stripe() -> Image.Image:
    """The slanted edge of an airmail envelope."""
    stripe = Image.new("1", (4, _STRIPE_HEIGHT))
    stripe.putdata([255 * ((x + y) % 16 < 7) for y in range(stripe.height) for x in range(4)])
    return stripe
