"""The two files that a board runs as it boots, and whether Inquest then comes up."""

import re
from collections.abc import Iterator

from inquest_tools.text.terminal import printable
from inquest_tools.usb.flash import Flash
from inquest_tools.usb.repl import Repl

BOOT, MAIN = "boot.py", "main.py"
PATIENCE_S = 30.0

_OUR_MAIN = b"from inquest.app import App"
_RUNNING = "Inquest is running."  # main.py says so.
_OUR_COMPLAINT = re.compile(r"^Inquest: (.*\S)", re.MULTILINE)
_EXCEPTION = re.compile(r"^\w*(?:Error|Exception)\b", re.MULTILINE)  # Its words may hold a secret.


def has_foreign_boot(flash: Flash) -> bool:
    """MicroPython writes a boot.py of nothing but comments, and Inquest needs none."""
    lines = (flash.read(BOOT) or b"").splitlines()
    return any(line.strip() and not line.lstrip().startswith(b"#") for line in lines)


def take_over(flash: Flash, main: bytes) -> Iterator[str]:
    """Makes the board boot into Inquest, with a sentence on each file of another project's."""
    if has_foreign_boot(flash):
        yield _keep(flash, BOOT)
        flash.remove(flash.scan(BOOT))
    if _OUR_MAIN not in (flash.read(MAIN) or _OUR_MAIN):
        yield _keep(flash, MAIN)
    flash.replace(MAIN, main)


def restart(repl: Repl) -> str | None:
    """What went wrong, unless the app came up. The board's REPL is gone afterwards."""
    heard = repl.restart(until=_RUNNING, patience_s=PATIENCE_S)
    if _RUNNING in heard:
        return None
    if complaint := _OUR_COMPLAINT.search(heard):
        return printable(complaint[1])
    if raised := _EXCEPTION.findall(heard):
        return f"It stopped with {raised[-1]}."
    return "It did not report that it is running."


def _keep(flash: Flash, script: str) -> str:
    content, stem = flash.read(script) or b"", script.removesuffix(".py")
    name, number = f"{stem}_before_inquest.py", 1
    while flash.read(name) not in (None, content):
        number += 1
        name = f"{stem}_before_inquest_{number}.py"
    flash.replace(name, content)
    return f"The {script} that was on the board is kept there as {name}."
