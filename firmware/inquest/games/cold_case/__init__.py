"""Cold Case: one player, or a whole table, against the device."""

CASES = 5
SUSPECTS = 6
CLUES = 6
HAND = {"singing-bone": 3, "deception": 4}  # cards in a row
WORTH = (120, 116, 112, 104, 88, 64)  # a case, after each clue
# Up to 0.2.0, when no case had a level.
OLD_WORTH = {"singing-bone": (120, 100, 80, 60, 40, 20), "deception": (120, 108, 96, 84, 72, 60)}
LAST_NUMBER = 99_999  # of a run
