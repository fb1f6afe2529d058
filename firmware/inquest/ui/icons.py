"""The small signs that stand in a line of type, and the emblems that a screen may show."""

# The slots of keys.fnt, which is as tall as a line of small type.
MARKER, UP_DOWN, OK, BACK, SAND, MORE, UP, LOCK, TOKEN = range(1, 10)

# Emblems. None shows death or blood, so they suit every pack. The Bone's is its horn.
BONE, LENS, MASK, TROPHY, MOON, POINT, YES, NO, ALERT, BOLT, SEAL = range(2, 13)
EYE, KEY, MICROSCOPE, DOVE, UNKNOWN, FOLDER, FINGERPRINT, BADGE, HOURGLASS = range(13, 22)
