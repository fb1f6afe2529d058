"""`inquest pull`: copies the records of finished games off the device."""

import argparse
import itertools
import os
import re
import tempfile
from pathlib import Path

from inquest_tools.errors import UserError
from inquest_tools.text.terminal import counted, printable
from inquest_tools.usb.flash import FOLDER, Flash, digest
from inquest_tools.usb.ports import add_port_option, find_port
from inquest_tools.usb.repl import connected

_RECORDS = "data/records"
_RECORD = re.compile(rf"{_RECORDS}/([0-9]{{1,12}})\.json")


def configure(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it is not there")


def run(args: argparse.Namespace) -> None:
    folder: Path = args.folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        found, copied = _pull(args.port, folder)
    except OSError as error:
        raise UserError(
            f"Records cannot be written in {printable(folder)}: {error.strerror}. "
            "Name another folder."
        ) from None
    if not found:
        print("The device holds no finished game yet.")
    else:
        print(
            f"Copied {counted(copied, 'record')}; {found - copied} already there. "
            "`inquest replay FILE` tells a game's story."
        )


def _pull(port: str | None, folder: Path) -> tuple[int, int]:
    found = copied = 0
    with connected(find_port(port)) as repl:
        flash = Flash(repl)
        for path, sha in sorted(flash.scan(_RECORDS).items()):
            # Only the number is taken from the device: the rest of the name is ours.
            if (record := _RECORD.fullmatch(path)) and sha != FOLDER:
                found += 1
                if target := _free_name(folder, int(record[1]), sha):
                    _write(target, flash.read(path) or b"")
                    print(printable(target))
                    copied += 1
    return found, copied


def _free_name(folder: Path, number: int, sha: str) -> Path | None:
    """None if the record is there. Another device, or an erased one, reuses the numbers."""
    for copy in itertools.count(1):
        target = folder / f"{number:06}{f'-{copy}' if copy > 1 else ''}.json"
        if not os.path.lexists(target):
            return target
        if target.is_file() and digest(target.read_bytes()) == sha:
            break
    return None


def _write(target: Path, content: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        staged = Path(scratch) / target.name
        staged.write_bytes(content)
        staged.rename(target)
