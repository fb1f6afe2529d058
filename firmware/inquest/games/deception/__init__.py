"""Deception, and the numbers that its rules and its screens share."""

TILES = (1, 2, 3, 4, 5, 6)
GENERAL_TILES = (3, 4, 5, 6)
LOCATION = 2  # the tile
ROUNDS = 3
# What a pack's event can do, and the role that it needs.
EFFECTS = {
    "rethink": None,
    "reopen": None,
    "reinstate": None,
    "deadline": None,
    "tamper": "accomplice",
    "vouch": "witness",
}
