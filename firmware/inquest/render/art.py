"""The names and sizes of the pictures in fonts/art.pic, which `make fonts` draws."""

from collections import namedtuple

ROOMY = 200  # a panel at least this tall gets the large pictures, and larger type and margins
FILE = "art.pic"
SIDES = LARGE, SMALL = 72, 40  # of an emblem, and of a card's picture
MEDALS = GRAND_MEDAL, MEDAL = 120, 80
HALO = 4  # the ring of paper round a medal that lies on ink
BADGES = 40, 20
BACKDROP_HEIGHT = 400  # A plate shows as much of it as it needs.
ENVELOPE, STRIPE = "envelope", "stripe"

# A face's picture: its size, its moon's x, y and radius, and the plain black box kept for words.
Face = namedtuple("Face", ("width", "height", "moon", "words"))
FACES = TALL_FACE, WIDE_FACE, SHORT_FACE, LOW_FACE, STRIP_FACE = (
    Face(400, 240, (200, 168, 72), (12, 4, 376, 88)),
    Face(400, 142, (326, 84, 62), (12, 28, 244, 100)),
    Face(400, 84, (346, 48, 40), (12, 6, 280, 74)),
    Face(296, 96, (246, 54, 44), (6, 6, 190, 84)),
    Face(296, 46, (268, 25, 24), (4, 0, 236, 46)),
)


def bare(emblem: int, side: int) -> str:
    return f"emblem {emblem} {side}"


def medal(emblem: int, side: int) -> str:
    return f"medal {emblem} {side}"


def halo(side: int) -> str:
    return f"halo {side}"


def lozenge(side: int) -> str:
    return f"lozenge {side}"


def badge(side: int, held: bool) -> str:
    return f"badge {side} {int(held)}"


def face(emblem: int, form: Face) -> str:
    return f"face {emblem} {form.height}"


def backdrop(emblem: int) -> str:
    return f"backdrop {emblem}"
