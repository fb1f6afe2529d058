"""Keeps a board's extras up to date, in the room that the firmware and the data leave.

An extra is changed under a name that the firmware ignores, so a cut leaves it whole or absent.
That folder also tells the next deploy that the extra was asked for.
"""

import contextlib
from collections.abc import Iterator

from inquest.store.documents import DATA
from inquest.store.extras import EXTRAS, UNFINISHED
from inquest_tools import extras
from inquest_tools.boards import Profile
from inquest_tools.boards.builds import BLOCKS_FOR_PLAY
from inquest_tools.usb import mirror
from inquest_tools.usb.flash import Flash, Readable

FOLDER = EXTRAS.rstrip("/")
_DECLINED = EXTRAS + "declined.txt"  # The usual extras that the owner does not want, one a line.
_FEWEST_SPARE_BLOCKS = 32  # Enough for a long game, however much the data has already taken


def wishes(flash: Readable) -> dict[str, bytes]:
    """Small files which, put on an erased board, have deploy install the same extras again."""
    files = {
        f"{EXTRAS}{folder.removesuffix(UNFINISHED)}{UNFINISHED}/wanted": b""
        for folder in _folders(flash)
    }
    declined = flash.read(_DECLINED)
    return files | ({_DECLINED: declined} if declined else {})


def _folders(flash: Readable) -> list[str]:
    return [name for name in flash.names(FOLDER) if EXTRAS + name != _DECLINED]


class BoardExtras:
    def __init__(self, flash: Flash, profile: Profile, add: list[str], drop: list[str]) -> None:
        self._flash = flash
        had = {folder.removesuffix(UNFINISHED) for folder in _folders(self._flash)}
        usual = {extra.name for extra in extras.catalogue() if extra.usual(profile)}
        self._declined = set((flash.read(_DECLINED) or b"").decode(errors="replace").split())
        self._declined = (self._declined - set(add)) | (usual & set(drop))
        names = (had | usual | set(add)) - self._declined - set(drop)
        self._wanted = [extra for extra in extras.catalogue() if extra.name in names]
        self._files = {extra.name: extra.files(profile) for extra in self._wanted}
        self._current: set[str] = set()

    def withdraw_stale(self) -> None:
        """Just before the firmware changes, so that it never meets another version's extra."""
        if self._declined or self._flash.scan(_DECLINED):
            self._flash.replace(_DECLINED, "\n".join(sorted(self._declined)).encode())
        for folder in _folders(self._flash):
            path, name = EXTRAS + folder, folder.removesuffix(UNFINISHED)
            if name not in self._files:
                self._flash.remove(self._flash.scan(self._withdraw(path)))
            elif self._flash.scan(path) == mirror.listing(EXTRAS + name, self._files[name]):
                self._current.add(name)
            else:
                self._withdraw(path)

    def make_room(self) -> None:
        """Empties every extra, to be sent again once the old slot has gone."""
        for folder in _folders(self._flash):
            self._empty(EXTRAS + folder)

    def stock(self, progress: mirror.Progress) -> Iterator[str]:
        """Installs what is lacking, with a sentence on each. The more needed come first."""
        flash = self._flash
        taken_by_data = flash.room(DATA.rstrip("/"))[1] - flash.room()[1]
        spare = max(BLOCKS_FOR_PLAY - taken_by_data, _FEWEST_SPARE_BLOCKS)
        for at, extra in enumerate(self._wanted):
            if extra.name in self._current:
                continue
            path, files = EXTRAS + extra.name + UNFINISHED, self._files[extra.name]
            lesser = [each.name for each in self._wanted[at + 1 :] if each.name in self._current]
            try:
                self._clear_the_way(path, files, spare, lesser)
            except mirror.NoRoom as short:
                flash.remove(flash.scan(path))
                yield (
                    f"Left out {extra.title}: with room kept for your games, it {short.figures}. "
                    "Make room with --without, and ask for it again."
                )
            else:
                flash.make_folder(FOLDER)
                mirror.fill(flash, path, files, {}, progress)
                flash.rename(path, EXTRAS + extra.name)
                yield f"Installed {extra.title}."

    def _clear_the_way(
        self, path: str, files: dict[str, bytes], spare: int, lesser: list[str]
    ) -> None:
        """Removes as few of the `lesser` extras as will do, and none if that would not help."""
        flash = self._flash
        mirror.check_room(flash.room(path, *(EXTRAS + name for name in lesser)), files, spare)
        for name in reversed(lesser):
            with contextlib.suppress(mirror.NoRoom):
                return mirror.check_room(flash.room(path), files, spare)
            self._empty(EXTRAS + name)
            self._current.remove(name)

    def _empty(self, folder: str) -> None:
        path = self._withdraw(folder)
        self._flash.remove({at: sha for at, sha in self._flash.scan(path).items() if at != path})

    def _withdraw(self, path: str) -> str:
        if path.endswith(UNFINISHED):
            return path
        self._flash.rename(path, path + UNFINISHED)
        return path + UNFINISHED
