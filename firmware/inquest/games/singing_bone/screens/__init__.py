"""The screens of Singing Bone."""
