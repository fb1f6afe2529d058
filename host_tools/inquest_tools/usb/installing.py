"""Puts the firmware, its extras and the owner's choices on a board that runs MicroPython."""

from collections.abc import Iterator
from dataclasses import dataclass

from inquest import VERSION
from inquest_tools import resources
from inquest_tools.boards import Profile
from inquest_tools.errors import BoardError
from inquest_tools.image import build_image
from inquest_tools.image.packs import Delivery
from inquest_tools.languages.codes import ENGLISH, own_name
from inquest_tools.text.terminal import counted, listed, printable, quoted
from inquest_tools.usb import backup, extra_files, mirror, slots, startup
from inquest_tools.usb.flash import Flash

_SETTINGS = "data/settings"


@dataclass(frozen=True)
class Choices:
    packs: Delivery
    language: str | None
    with_extras: list[str]
    without_extras: list[str]
    may_go_in_place: bool


def install(
    flash: Flash, serial: str, profile: Profile, choices: Choices, progress: mirror.Progress
) -> Iterator[str]:
    """With a sentence on each thing done. An update that is refused for room changes nothing."""
    image, main = build_image(profile, compiled=True), resources.MAIN_PY.read_bytes()
    update = slots.Update(flash, image)
    _plan(update, choices.may_go_in_place)
    if restored := backup.restore(flash, serial):
        yield f"Put back {counted(restored, 'file')} from the backup."
    extras = extra_files.BoardExtras(flash, profile, choices.with_extras, choices.without_extras)
    try:
        update.check_room()
    except mirror.NoRoom:
        extras.make_room()
    update.fill_idle_slot(progress)
    extras.withdraw_stale()
    update.switch()
    main_was_ours = flash.read(startup.MAIN) == main
    yield from startup.take_over(flash, main)
    update.remove_old_slot()
    backup.close(serial)

    name = f"Inquest {VERSION} for {printable(profile['name'])}"
    if update.needed:
        reused = len(image) - update.sent
        yield f"Installed {name}: {counted(update.sent, 'file')} sent, {reused} reused."
    elif main_was_ours:
        yield f"{name} is up to date. If this is another board, name it with --board."
    else:
        yield f"Finished installing {name}."
    if _write(flash, choices.packs.files(_settings(flash), read=flash.read)):
        yield f"Now playing with {listed([quoted(name) for name in choices.packs.names], 'and')}."
    yield from extras.stock(progress)
    language = choices.language
    is_there = language in (ENGLISH, *flash.names(extra_files.FOLDER))  # or left out for room
    if language and is_there and _write(flash, Delivery([]).files(_settings(flash), language)):
        yield f"Selected the language {own_name(language)}."


def _plan(update: slots.Update, may_go_in_place: bool) -> None:
    """Raises, with nothing changed, unless there is room once the extras have made way."""
    try:
        update.check_room(extra_files.FOLDER)
    except mirror.NoRoom as short:
        update.in_place()
        update.check_room(extra_files.FOLDER)
        if not may_go_in_place:
            raise BoardError(
                f"Too little flash to keep the old firmware until the new one is whole: that "
                f"{short.figures}. Nothing was changed. `inquest deploy --in-place` writes over "
                "the old one. Your games are safe either way, but if that is cut short, the board "
                "will not start until you run it again."
            ) from None


def _settings(flash: Flash) -> bytes | None:
    return flash.read(_SETTINGS) or flash.read(f"{_SETTINGS}.old")


def _write(flash: Flash, files: dict[str, bytes]) -> bool:
    """The settings come last, so that they never select a pack that is not there."""
    return sum(flash.replace(path, content) for path, content in files.items()) > 0
