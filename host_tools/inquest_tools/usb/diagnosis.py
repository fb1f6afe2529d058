"""Examines a board from the port inwards. No finding holds a name, a card or a role."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from inquest.store import documents
from inquest_tools import resources
from inquest_tools.text.terminal import counted
from inquest_tools.usb import backup, slots, startup
from inquest_tools.usb.flash import FOLDER, Flash
from inquest_tools.usb.identity import identify
from inquest_tools.usb.loader import rom_loader
from inquest_tools.usb.ports import MAGTAG_WAKE, Port
from inquest_tools.usb.repl import RaisedOnBoard, Repl

_DEPLOY = "Run `inquest deploy`."
_SLOWEST_CHECK_S = 40

_LOAD = """
import json, sys
sys.path.insert(0, {slot!r})
import inquest.app
with open({slot!r} + "/board.json") as file:
    profile = json.load(file)
print(repr((inquest.VERSION, profile["name"])))
"""
_CHECK = """
from inquest.device import checks
for finding in list(checks.from_cold(profile)):
    print(repr(finding))
"""

# Where it happened, and the exception's type. Its words may hold a secret.
_CRASH = re.compile(r"^Traceback .*\n((?:  .*\n)*)([\w.]*)", re.MULTILINE)
_FRAME = re.compile(r'^  File "([^"]*)", line (\d+)', re.MULTILINE)


class Finding(NamedTuple):
    subject: str
    seen: str
    fault: bool = False


def diagnose(port: Port) -> Iterator[Finding]:
    with Repl(port) as repl:
        if repl.reach():
            yield Finding("Link", "answered after a reset" if repl.resets else "answered at once")
            yield from _python(repl)
            return
    with rom_loader(port) as loader:
        yield Finding("Chip", f"{loader.chip}, says its ROM loader")
    wake = f" If it has Inquest already, {MAGTAG_WAKE}." if port.native_usb else ""
    yield Finding("MicroPython", f"None answers. {_DEPLOY}{wake}", True)


def _python(repl: Repl) -> Iterator[Finding]:
    identity = identify(repl)
    yield Finding("Chip", identity.machine or "unknown")
    if unfit := identity.unfit(None):
        yield Finding("MicroPython", f"{unfit} {_DEPLOY}", True)
        return
    yield Finding("MicroPython", f"{identity.release} {identity.build}".strip())
    if backup.pending_path(identity.serial).exists():
        yield Finding("Backup", f"One is waiting to be put back. {_DEPLOY}", True)
    flash = Flash(repl)
    sound = identity.found_psram
    if sound:
        for finding in _firmware(repl, flash):
            sound = sound and not finding.fault
            yield finding
    else:
        remedy = "`inquest deploy` can tell whether the board has none, or needs another build."
        yield Finding("PSRAM", f"MicroPython finds none, and Inquest needs it. {remedy}", True)
    yield from _data(flash)
    if sound:
        trouble = startup.restart(repl)
        yield Finding("Start", trouble or "the app comes up after a reset", bool(trouble))


def _firmware(repl: Repl, flash: Flash) -> Iterator[Finding]:
    slot = slots.live_slot(flash)
    if slot is None:
        yield Finding("Firmware", f"Inquest is not installed. {_DEPLOY}", True)
        return
    if startup.has_foreign_boot(flash):
        seen = f"It is another project's, and may keep Inquest from starting. {_DEPLOY}"
        yield Finding(startup.BOOT, seen, True)
    if flash.read(startup.MAIN) != resources.MAIN_PY.read_bytes():
        yield Finding(startup.MAIN, f"It is not this version's. {_DEPLOY}", True)
    remedy = _DEPLOY
    try:
        version, board = repl.row(_LOAD.format(slot=slot), _SLOWEST_CHECK_S)
        yield Finding("Firmware", f"Inquest {version} for {board}, in {slot}")
        remedy = (
            f"If this board is no {board}, pick it from `inquest boards` and run "
            "`inquest deploy --board NAME`."
        )
        for subject, seen_there, fault in repl.rows(_CHECK, _SLOWEST_CHECK_S):
            yield Finding(str(subject), str(seen_there), bool(fault))
    except RaisedOnBoard as error:
        yield Finding("Firmware", f"{error.last_line.rstrip('.')}. {remedy}", True)


def _data(flash: Flash) -> Iterator[Finding]:
    files = [path for path, sha in flash.scan(backup.DATA).items() if sha != FOLDER]
    kinds = {
        "record": r"data/records/\d+\.json",
        "pack": r"data/packs/.*\.deck",
        "set-aside file": r"data/\w+\.(damaged|newer)\d+",
    }
    counts = (
        counted(sum(bool(re.fullmatch(pattern, path)) for path in files), kind)
        for kind, pattern in kinds.items()
    )
    game = "a saved game" if "data/game" in files else "no saved game"
    yield Finding("Data", ", ".join([game, *counts]))

    log = (flash.read("data/crash.log") or b"").decode(errors="replace")
    if crashes := _CRASH.findall(log):
        frames, kind = crashes[-1]
        places = " > ".join(f"{path}:{line}" for path, line in _FRAME.findall(frames))
        yield Finding("Last crash", f"{kind} at {places} ({len(crashes)} logged)")

    try:
        findings = documents.decode("selftest", flash.read("data/selftest") or b"")
    except documents.Unreadable:
        yield Finding("Self-test", "not run yet: it is in Settings")
    else:
        for subject, seen, fault in findings:
            yield Finding("Self-test", f"{subject}: {seen}", fault)
