"""The files under data/ that put a command's packs on a device, and choose them and a language."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from inquest.store import documents
from inquest_tools.errors import UserError
from inquest_tools.extra_contents.pictures import carried_pictures
from inquest_tools.fonts import carried
from inquest_tools.links.loader import deck_file
from inquest_tools.packs import Pack, load_packs
from inquest_tools.packs.compiling import CompiledPack
from inquest_tools.packs.loading import display_name
from inquest_tools.text.terminal import counted, printable, quoted, warn

SETTINGS = documents.DATA + "settings"


class Delivery:
    """Packs that are read, checked and compiled, before any device is touched."""

    def __init__(self, sources: Iterable[str | Pack]) -> None:
        self._packs = load_packs(sources)
        self.names = [pack.name for pack in self._packs]  # as the device will list them
        first: dict[str, Pack] = {}
        for pack in self._packs:
            if (other := first.setdefault(pack.device_path, pack)) is not pack:
                raise UserError(
                    f"{printable(other.path)} and {printable(pack.path)} would both be called "
                    f"{quoted(pack.name)} on the device. Rename one file."
                )
            if not pack.built_in:
                deck_file(pack)  # Its links may yet be refused. The result is kept.

    def files(
        self, settings: bytes | None, language: str | None = None, read: carried.Read | None = None
    ) -> dict[str, bytes]:
        """`read` reads the flash that they are for, if it has been played on.

        The settings come last, so that they never choose a pack that is not there yet.
        """
        files: dict[str, bytes] = {}
        placed = [self._placed(pack, read) if read else pack for pack in self._packs]
        for pack in placed:
            if not pack.built_in:
                files |= carried.carried_files(carried.pack_path(pack.stem), pack.writing, read)
                files |= carried_pictures(pack)
                files[pack.device_path] = deck_file(pack)
        self.names = [pack.name for pack in placed]
        ticked = "\t".join(pack.device_path for pack in placed)
        choices = {key: value for key, value in (("pack", ticked), ("language", language)) if value}
        return files | ({SETTINGS: _choosing(choices, settings)} if choices else {})

    def _placed(self, pack: Pack, read: carried.Read) -> Pack:
        """A pack replaces an earlier edition of itself. Beside a namesake, it takes a number."""
        if pack.built_in:
            return pack
        others = {other.device_path for other in self._packs if other is not pack}
        cards = {(deck, "\t".join(card)) for deck, own in pack.decks.items() for card in own}
        for placed in (_numbered(pack, number) for number in count(1)):
            content = read(placed.device_path)
            old = CompiledPack(placed.device_path, content).all_cards() if content else set()
            is_an_edition = 2 * len(old & cards) >= min(len(old), len(cards))
            if is_an_edition and placed.device_path not in others:
                break
        if old and old != cards:
            changes = f"{counted(len(cards - old), 'card')} added, {len(old - cards)} removed"
            warn(
                pack.path, f"this replaces the pack {quoted(placed.name)} on the device: {changes}"
            )
        elif not old and placed is not pack:
            warn(
                pack.path,
                f"the device has a pack {quoted(pack.name)} with other cards, which stays; this "
                f"one is {quoted(placed.name)}. `inquest packs --remove NAME` takes one off",
            )
        return placed


def pack_files(
    packs: Iterable[str | Pack],
    settings: bytes | None,
    language: str | None = None,
    read: carried.Read | None = None,
) -> dict[str, bytes]:
    return Delivery(packs).files(settings, language, read)


def _numbered(pack: Pack, number: int) -> Pack:
    if number == 1:
        return pack
    return replace(pack, name=display_name(f"{pack.name} {number}"), stem=f"{pack.stem}-{number}")


def _choosing(choices: dict[str, str], settings: bytes | None) -> bytes:
    try:
        stored = documents.decode("settings", settings) if settings else {}
    except documents.Unreadable as why:
        what = next(iter(choices))
        raise UserError(
            f"the {what} cannot be chosen, because the device's settings file is {why}. "
            f"Run once without --{what}, and the device will set that file aside."
        ) from None
    if settings and stored | choices == stored:
        return settings
    return documents.encode("settings", stored | choices)
