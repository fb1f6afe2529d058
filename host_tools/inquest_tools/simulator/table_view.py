"""What `inquest sim --table` does to a virtual handheld before it is powered on."""

import hashlib
import os
import sys

from inquest.store import documents
from inquest.table_view import keys
from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.frontends.gateway import Gateway
from inquest_sim.handheld import Handheld
from inquest_tools.errors import UserError

_SETTINGS = documents.DATA + "settings"
_HIGHEST_PORT = 65535


def open_gateway(handheld: Handheld, port: int, seed: int) -> Gateway:
    if not 0 <= port <= _HIGHEST_PORT:
        raise UserError(f"--table takes a port from 1 to {_HIGHEST_PORT}, or 0 for any free one.")
    try:
        gateway = Gateway(handheld, port)
    except OSError as error:
        raise UserError(
            f"port {port} cannot be used ({os.strerror(error.errno or 0)}). "
            "Give --table another, or 0 for any free one."
        ) from None
    assert isinstance(handheld.runtime, CPythonRuntime)
    flash = handheld.runtime.flash
    flash.put({_SETTINGS: switched_on(flash.files.get(_SETTINGS), seed)})
    print(f"The table view is at {gateway.address}", file=sys.stderr, flush=True)
    return gateway


def switched_on(settings: bytes | None, seed: int) -> bytes:
    """The key is made here, since drawing it on the chip would change what a seed deals."""
    try:
        stored = dict(documents.decode("settings", settings)) if settings else {}
    except (documents.Unreadable, TypeError, ValueError):
        raise UserError(
            "the table view cannot be turned on, because the device's settings file cannot be "
            "read. Run once without --table, and the device will set that file aside."
        ) from None
    if not keys.is_ticket(stored.get(keys.SETTING)):
        stored[keys.SETTING] = keys.ticket(hashlib.sha256(f"key {seed}".encode()).digest())
    return documents.encode("settings", stored)
