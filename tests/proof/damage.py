"""Spoils the device's files: at the level of bytes, or of JSON under a valid checksum."""

import copy

ODD_VALUES = [
    None,
    True,
    -1,
    0,
    7,
    10**20,
    1.5,
    "",
    "x",
    "W" * 300,
    "猫",
    [],
    [[]],
    [1],
    {},
    {"a": 1},
]


def damaged_bytes(chance, raw):
    at, length = chance.randrange(len(raw)), chance.choice([1, 4, 64])
    if chance.random() < 0.3:
        at = chance.randrange(min(len(raw), 40))  # the header
    spoilt = chance.choice(
        [
            raw[:at],
            raw[:at] + bytes([raw[at] ^ 1 << chance.randrange(8)]) + raw[at + 1 :],
            raw[:at] + chance.randbytes(length) + raw[at + length :],
            raw[:at] + raw[at + length :],
            raw[:at] + b"\xff" * (len(raw) - at),
            chance.randbytes(len(raw)),
        ]
    )
    return spoilt if spoilt != raw else damaged_bytes(chance, raw)


def misshapen(chance, value):
    """A copy with one part, at any depth, replaced or left out."""
    top = holder = [copy.deepcopy(value)]
    key = 0
    while isinstance(holder[key], (dict, list)) and holder[key] and chance.random() < 0.85:
        holder = holder[key]
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    if holder is not top and chance.random() < 0.25:
        del holder[key]
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return top[0]
