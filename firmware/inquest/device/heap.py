"""Grows the heap once, since the port would sooner collect garbage many times in one press."""

from __future__ import annotations

_ROW = 512  # references; that many rows of them take a megabyte on the chip


def grow_heap() -> list[None]:
    """Keep what it returns: the port gives a piece of heap back once nothing lives in it."""
    try:
        anchor = [None] * _ROW * _ROW
    except MemoryError:
        return []
    anchor.clear()  # A list shrinks where it lies.
    return anchor
