"""The printed pieces of Singing Bone."""
