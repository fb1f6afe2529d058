"""Makes a folder on the board hold a set of files and nothing else, sending only what it lacks."""

from collections.abc import Callable

from inquest_tools.errors import BoardError
from inquest_tools.usb.flash import FOLDER, Flash, damaged, digest, parents

_BLOCKS_A_FOLDER = 2  # littlefs keeps a folder in a pair of blocks.
_POINTER_BYTES = 8  # On average, in each block of a file

# Told the bytes sent so far, and how many there are to send.
Progress = Callable[[int, int], None]


class NoRoom(BoardError):
    def __init__(self, needed_kb: int, free_kb: int) -> None:
        self.figures = f"needs {needed_kb} KB and {free_kb} KB are free"
        super().__init__(
            f"Too little flash: the firmware {self.figures}. Nothing was changed. "
            "Find files to spare with `mpremote tree -h` and remove them with `mpremote rm`."
        )


def listing(folder: str, files: dict[str, bytes]) -> dict[str, str]:
    """What `Flash.scan` finds in a folder that holds these files and nothing else."""
    inner = {f"{folder}/{above}": FOLDER for name in files for above in parents(name)}
    digests = {f"{folder}/{name}": digest(content) for name, content in files.items()}
    return {folder: FOLDER} | inner | digests


def check_room(room: tuple[int, int], files: dict[str, bytes], spare_blocks: int) -> None:
    """Raises NoRoom unless a new folder of these files fits in what `Flash.room` gave."""
    block, free = room
    folders = list(listing("", files).values()).count(FOLDER)
    needed = sum(-(-len(content) // (block - _POINTER_BYTES)) for content in files.values())
    needed += folders * _BLOCKS_A_FOLDER + spare_blocks
    if needed > free:
        raise NoRoom(needed * block // 1024, free * block // 1024)


def fill(
    flash: Flash,
    folder: str,
    files: dict[str, bytes],
    elsewhere: dict[str, str],
    progress: Progress,
) -> int:
    """Writes in place, copying what a scan found `elsewhere`. Returns how many files it sent."""
    wanted, found = listing(folder, files), flash.scan(folder)
    flash.remove({path: sha for path, sha in found.items() if wanted.get(path) != sha})
    missing = [path for path in sorted(wanted) if found.get(path) != wanted[path]]
    folders = [path for path in missing if wanted[path] == FOLDER]
    lacking = {path: files[path[len(folder) + 1 :]] for path in missing if path not in folders}

    on_board = {sha: path for path, sha in elsewhere.items()}
    to_send = [path for path in lacking if wanted[path] not in on_board]
    total, done = sum(len(lacking[path]) for path in to_send), 0

    def advance(size: int) -> None:
        nonlocal done
        done += size
        progress(done, total)

    for path in folders:
        flash.make_folder(path)
    for path, content in lacking.items():
        if path in to_send:
            flash.write(path, content, advance)
        else:
            flash.copy(on_board[wanted[path]], path)

    if differences := flash.scan(folder).items() ^ wanted.items():
        raise damaged(min(differences)[0])
    return len(to_send)
