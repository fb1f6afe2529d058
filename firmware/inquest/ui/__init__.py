"""Screens as descriptions, and how they become pixels on a panel of any size."""
