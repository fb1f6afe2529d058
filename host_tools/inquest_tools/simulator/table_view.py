"""Turns on the table view of a virtual handheld, and gives it a real port."""

import errno
import hashlib
import os
import sys

from inquest.store import documents
from inquest.table_view import keys
from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.frontends.gateway import THIS_COMPUTER, Gateway
from inquest_sim.handheld import Handheld
from inquest_tools.errors import UserError

SETTINGS = documents.DATA + "settings"
_HIGHEST_PORT = 65535


def open_gateway(handheld: Handheld, port: int, seed: int) -> Gateway:
    gateway = listen(handheld, port, "--table")
    assert isinstance(handheld.runtime, CPythonRuntime)
    flash = handheld.runtime.flash
    flash.put({SETTINGS: switched_on(flash.files.get(SETTINGS), seed)})
    print(f"The table view is at {gateway.address}", file=sys.stderr, flush=True)
    return gateway


def listen(handheld: Handheld, port: int, flag: str, address: str = THIS_COMPUTER) -> Gateway:
    if not 0 <= port <= _HIGHEST_PORT:
        raise UserError(f"{flag} takes a port from 1 to {_HIGHEST_PORT}, or 0 for any free one.")
    try:
        return Gateway(handheld, port, address)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise UserError(
                f"this computer has no address {address}. Leave --address out."
            ) from None
        raise UserError(
            f"port {port} cannot be used ({os.strerror(error.errno or 0)}). "
            f"Give {flag} another, or 0 for any free one."
        ) from None


def switched_on(settings: bytes | None, seed: int) -> bytes:
    """The key is made here, since drawing it on the chip would change what a seed deals."""
    seeded = keys.ticket(hashlib.sha256(f"key {seed}".encode()).digest())
    return with_ticket(settings, stored_ticket(settings) or seeded)


def stored_ticket(settings: bytes | None) -> str | None:
    ticket = _decoded(settings).get(keys.SETTING)
    return str(ticket) if keys.is_ticket(ticket) else None


def with_ticket(settings: bytes | None, ticket: str) -> bytes:
    return documents.encode("settings", _decoded(settings) | {keys.SETTING: ticket})


def _decoded(settings: bytes | None) -> dict[str, object]:
    try:
        return dict(documents.decode("settings", settings)) if settings else {}
    except (documents.Unreadable, TypeError, ValueError):
        raise UserError(
            "the table view cannot be turned on, because the device's settings file cannot be "
            "read. Run `inquest sim` once on this flash, and the device will set that file aside."
        ) from None
