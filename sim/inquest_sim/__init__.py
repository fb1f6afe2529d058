"""A virtual board that runs the firmware unchanged, and the ways to look at it."""
