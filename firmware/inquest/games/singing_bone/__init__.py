"""Singing Bone, and the numbers that its rules and its screens share."""

FEWEST, MOST = 4, 10  # players
CLUES = 4
ROW = 3  # cards of each kind before a suspect, and in the Bone's hand
TALKING = ("clues", "last glass")  # the stages of a round before the count of three
