"""Singing Bone."""
