"""Makes a QR code of one size: version 3 at level M, which holds a Wi-Fi key or an address.

The key is drawn on the board and a home network lends its address, so no computer can do this.
"""

from __future__ import annotations

SIDE = 29
MOST_BYTES = 42
_DATA_WORDS, _CHECK_WORDS = 44, 26
_BYTE_MODE = 4
_FORMAT_BITS = 0b101010000010010  # level M with mask 0, the chequerboard
_UNSET = 2


def encode(text: str) -> bytearray:
    """The modules, row by row, 1 for dark."""
    modules = _fixed_patterns()
    data = _data_words(text.encode())
    words, at = data + _check_words(data), 0
    upward = True
    for right in list(range(SIDE - 1, 6, -2)) + [5, 3, 1]:  # Column 6 is the timing pattern.
        for step in range(2 * SIDE):
            x, y = right - step % 2, SIDE - 1 - step // 2 if upward else step // 2
            if modules[y * SIDE + x] == _UNSET:
                bit = words[at // 8] >> 7 - at % 8 & 1 if at < 8 * len(words) else 0
                modules[y * SIDE + x] = bit ^ (x + y + 1) % 2
                at += 1
        upward = not upward
    return modules


def _data_words(raw: bytes) -> bytes:
    if len(raw) > MOST_BYTES:
        raise ValueError("too long for a QR code")
    # The mode is half a byte, so each word straddles two bytes. Four zero bits end the text.
    stream = bytes([_BYTE_MODE, len(raw)]) + raw + b"\0"
    words = bytes([(stream[at] << 4 | stream[at + 1] >> 4) & 255 for at in range(len(stream) - 1)])
    return (words + b"\xec\x11" * _DATA_WORDS)[:_DATA_WORDS]


def _check_words(data: bytes) -> bytes:
    """Reed-Solomon: the remainder after dividing by (x - 1)(x - 2)(x - 4)... in GF(256)."""
    divisor, root = [1], 1
    for _ in range(_CHECK_WORDS):
        divisor = [high ^ _times(low, root) for high, low in zip(divisor + [0], [0] + divisor)]
        root = _times(root, 2)
    rest = [0] * _CHECK_WORDS
    for word in data:
        factor = word ^ rest[0]
        rest = [left ^ _times(term, factor) for left, term in zip(rest[1:] + [0], divisor[1:])]
    return bytes(rest)


def _times(one: int, other: int) -> int:
    product = 0
    while other:
        product ^= one * (other & 1)
        one, other = one << 1 ^ 0x11D * (one >> 7), other >> 1
    return product


def _fixed_patterns() -> bytearray:
    modules = bytearray([_UNSET] * SIDE * SIDE)
    for at in range(SIDE):
        modules[6 * SIDE + at] = modules[at * SIDE + 6] = 1 - at % 2
    far = SIDE - 4
    # Three finders and one alignment mark: the centre, then each ring outward.
    finder, alignment = (1, 1, 0, 1, 0), (1, 0, 1)
    for x, y, rings in ((3, 3, finder), (far, 3, finder), (3, far, finder), (22, 22, alignment)):
        reach = len(rings) - 1
        for row in range(max(0, y - reach), min(SIDE, y + reach + 1)):
            for column in range(max(0, x - reach), min(SIDE, x + reach + 1)):
                modules[row * SIDE + column] = rings[max(abs(column - x), abs(row - y))]
    down = [0, 1, 2, 3, 4, 5, 7, 8] + list(range(SIDE - 7, SIDE))
    across = list(range(SIDE - 1, SIDE - 9, -1)) + [7, 5, 4, 3, 2, 1, 0]
    for bit in range(15):
        modules[down[bit] * SIDE + 8] = modules[8 * SIDE + across[bit]] = _FORMAT_BITS >> bit & 1
    modules[(SIDE - 8) * SIDE + 8] = 1
    return modules
