"""How many records are kept. None is deleted until the table has been told that it will be."""

from __future__ import annotations

import os

from inquest.store import documents

RECORDS = documents.DATA + "records/"
MOST_BYTES = 256 * 1024
_LONGEST_RECORD = 48 * 1024  # twenty rounds for ten, with room to spare
_ANNOUNCED_BYTES = 96 * 1024  # at once, so that the notice is rare
_NOTICE = "records-notice"  # the number of the newest record that may go


def sizes() -> list[tuple[int, int]]:
    """The number and the bytes of each record, the oldest first."""
    found = []
    for entry in os.ilistdir(RECORDS[:-1]) if documents.exists(RECORDS[:-1]) else ():
        name = entry[0]
        if name.endswith(".json") and name[:-5].isdigit():
            # littlefs gives the size with the name, which is far quicker than asking for each.
            size = entry[-1] if len(entry) > 3 else os.stat(RECORDS + name)[6]
            found.append((int(name[:-5]), size))
    return sorted(found)


def path(serial: int) -> str:
    return "%s%06d.json" % (RECORDS, serial)


def to_announce() -> list[int]:
    """The records that must be announced now, since the next game may need their room."""
    kept = sizes()
    if sum([size for _, size in kept]) + _LONGEST_RECORD <= MOST_BYTES:
        return []
    announced = _announced()
    left = sum([size for serial, size in kept if serial > announced])
    if left + _LONGEST_RECORD <= MOST_BYTES:
        return []
    oldest = []
    for serial, size in kept:
        if serial <= announced or left > MOST_BYTES - _ANNOUNCED_BYTES:
            oldest.append(serial)
            left -= size if serial > announced else 0
    return oldest


def announce(serials: list[int]) -> None:
    documents.save(_NOTICE, serials[-1])


def trim() -> None:
    """Deletes the oldest of those announced, and no more than it must."""
    kept = sizes()
    excess = sum([size for _, size in kept]) - MOST_BYTES
    announced = _announced() if excess > 0 else 0
    for serial, size in kept:
        if excess > 0 and serial <= announced:
            os.remove(path(serial))
            excess -= size


def delete_older_half() -> None:
    kept = sizes()
    for serial, _ in kept[: (len(kept) + 1) // 2]:
        os.remove(path(serial))


def _announced() -> int:
    return int(documents.load(_NOTICE, 0) or 0)
