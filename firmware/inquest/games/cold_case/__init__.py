"""Cold Case: one player, or a whole table, against the device."""

CASES = 5
SUSPECTS = 6
CLUES = 6
HAND = {"singing-bone": 3, "deception": 4}  # cards in a row
WORTH = (120, 108, 96, 84, 72, 60)  # a case, after each clue
STEEP_WORTH = (120, 100, 80, 60, 40, 20)  # with Singing Bone's decks, in a case that has no level
LAST_NUMBER = 99_999  # of a run
