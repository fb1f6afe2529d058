"""Cold Case: one player, or a whole table, against the device."""

CASES = 5
SUSPECTS = 6
CLUES = 6
HAND = {"singing-bone": 3, "deception": 4}  # cards in a row
# What a case is worth after each clue. Deception's asks for more, so its clues cost less.
WORTH = {"singing-bone": (120, 100, 80, 60, 40, 20), "deception": (120, 108, 96, 84, 72, 60)}
LAST_NUMBER = 99_999  # of a run
