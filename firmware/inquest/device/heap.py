"""Keeps garbage collections out of the players' way.

One takes longer than a quick tap, and the port would sooner collect many times in a press than
grow its heap. So the heap is grown by force, and collected during a wipe, when no press counts.
"""

from __future__ import annotations

import gc

_ROW = 512  # references; that many rows of them take a megabyte on the chip
_REFRESHES_A_MEGABYTE = 30  # A new screen leaves about 30 KB of garbage, and a cursor move 2.

_anchors: list[list[None]] = []  # The port gives a piece of heap back once nothing lives in it.
_megabytes = _refreshes = 0


def grow() -> None:
    """In two steps, so that a board with little to spare still gets the first."""
    _add(1)
    _add(4, 2)


def _add(*sizes: int) -> None:
    """The first of these megabytes that the board has."""
    global _megabytes
    for megabytes in sizes:
        try:
            anchor = [None] * _ROW * (_ROW * megabytes)  # A row at a time is quicker.
        except MemoryError:
            continue
        anchor.clear()  # A list shrinks where it lies.
        _anchors.append(anchor)
        _megabytes += megabytes
        return


def after_refresh(is_wipe: bool) -> None:
    """If no wipe comes in time, the next best moment is still while the ink moves."""
    global _refreshes
    _refreshes += 1
    if is_wipe or _refreshes > _megabytes * _REFRESHES_A_MEGABYTE:
        _refreshes = 0
        gc.collect()
