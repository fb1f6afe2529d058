"""The printed pieces of Deception."""
