"""Installs an image beside the running one, and switches over by renaming the pointer."""

from collections.abc import Callable
from dataclasses import dataclass

from inquest_tools.errors import BoardError
from inquest_tools.link.flash import FOLDER, SCRATCH, Flash, damaged, digest, parents

POINTER = "live"
SLOTS = ("slot_a", "slot_b")
MAIN = "main.py"

_OUR_MAIN = b"from inquest.app import App"
_BLOCKS_A_FOLDER = 2  # littlefs keeps a folder in a pair of blocks.
_SPARE_BLOCKS = 8  # For the pointer, main.py and littlefs's own copies.

# Told the bytes sent so far, and how many there are to send.
Progress = Callable[[int, int], None]


@dataclass
class Outcome:
    switched: bool = False
    sent: int = 0
    reused: int = 0
    main_replaced: bool = False
    main_kept_as: str | None = None


def live_slot(flash: Flash) -> str | None:
    named = (flash.read(POINTER) or b"").decode(errors="replace").strip()
    return named if named in SLOTS else None


def install(flash: Flash, image: dict[str, bytes], main: bytes, progress: Progress) -> Outcome:
    """Never writes in the live slot, so a cut leaves the old firmware or the new."""
    outcome = Outcome()
    flash.remove(flash.scan(SCRATCH))
    live = live_slot(flash)
    running = flash.scan(live) if live else {}
    if live is None or running != _listing(live, image):
        idle = SLOTS[1] if live == SLOTS[0] else SLOTS[0]
        _fill(flash, idle, image, running, progress, outcome)
        flash.replace(POINTER, idle.encode())
        live, outcome.switched = idle, True
    _place_main(flash, main, outcome)
    for slot in SLOTS:
        if slot != live:
            flash.remove(flash.scan(slot))
    return outcome


def _listing(slot: str, image: dict[str, bytes]) -> dict[str, str]:
    """What `Flash.scan` finds in a slot that holds the image and nothing else."""
    files = {f"{slot}/{name}": digest(content) for name, content in image.items()}
    return {folder: FOLDER for path in files for folder in parents(path)} | files


def _fill(
    flash: Flash,
    slot: str,
    image: dict[str, bytes],
    running: dict[str, str],
    progress: Progress,
    outcome: Outcome,
) -> None:
    wanted, found = _listing(slot, image), flash.scan(slot)
    flash.remove({path: sha for path, sha in found.items() if wanted.get(path) != sha})
    missing = [path for path in sorted(wanted) if found.get(path) != wanted[path]]
    folders = [path for path in missing if wanted[path] == FOLDER]
    files = {path: image[path.removeprefix(f"{slot}/")] for path in missing if path not in folders}
    _check_room(flash, files, len(folders))

    on_board = {sha: path for path, sha in running.items()}
    total = sum(len(content) for path, content in files.items() if wanted[path] not in on_board)
    done = 0

    def advance(size: int) -> None:
        nonlocal done
        done += size
        progress(done, total)

    for folder in folders:
        flash.make_folder(folder)
    for path, content in files.items():
        if wanted[path] in on_board:
            flash.copy(on_board[wanted[path]], path)
        else:
            flash.write(path, content, advance)
            outcome.sent += 1
    outcome.reused = len(image) - outcome.sent

    if differences := flash.scan(slot).items() ^ wanted.items():
        raise damaged(min(differences)[0])


def _check_room(flash: Flash, files: dict[str, bytes], folders: int) -> None:
    block, free = flash.room()
    needed = sum(-(-len(content) // block) for content in files.values())
    needed += folders * _BLOCKS_A_FOLDER + _SPARE_BLOCKS
    if needed > free:
        raise BoardError(
            f"Too little flash: the firmware needs {needed * block // 1024} KB and "
            f"{free * block // 1024} KB are free. The board runs what it ran before. "
            "Find files to spare with `mpremote tree -h` and remove them with `mpremote rm`."
        )


def _place_main(flash: Flash, main: bytes, outcome: Outcome) -> None:
    present = flash.read(MAIN)
    if present == main:
        return
    if present is not None and _OUR_MAIN not in present:
        name, number = "main_before_inquest.py", 1
        while flash.read(name) not in (None, present):
            number += 1
            name = f"main_before_inquest_{number}.py"
        flash.replace(name, present)
        outcome.main_kept_as = name
    outcome.main_replaced = flash.replace(MAIN, main)
