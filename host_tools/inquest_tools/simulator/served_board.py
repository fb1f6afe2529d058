"""`inquest sim --serve`: a board on real MicroPython, with a TCP port for its serial line."""

import contextlib
import os
import select
import signal
import socket
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from inquest_sim.frontends.served_signals import RESET_PULSE
from inquest_tools.boards import Profile
from inquest_tools.errors import UserError

if TYPE_CHECKING:
    from inquest_tools.simulator.served_chip import ServedChip

HOST = "127.0.0.1"

# Any web page can have the browser call this port, and the REPL would run what it sent. So a
# caller is dropped if it opens as a browser must: with HTTP, with TLS, or with WebRTC's STUN.
_METHODS = b"GET HEAD POST PUT DELETE PATCH OPTIONS CONNECT TRACE".split()
_BROWSER_OPENINGS = (*(method + b" " for method in _METHODS), b"\x16", b"\x00")


def serve(
    port: int,
    flash: Path | None,
    profile: Profile,
    seed: int | None,
    data_files: dict[str, bytes],
    controller: str | None = None,
) -> None:
    """Serves until killed. Port 0 takes any free one; `controller` picks the panel model."""
    if sys.platform == "win32":
        raise UserError("--serve needs MicroPython's unix port. On Windows, run it under WSL.")
    from inquest_tools.simulator.served_chip import ServedChip  # It needs what Windows lacks.

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(_listen(port))
        folder = flash or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="inquest-")))
        _prepare(folder, data_files)
        chip = ServedChip(folder.resolve(), profile, seed, controller)
        stack.callback(chip.close)
        address = f"socket://{HOST}:{listener.getsockname()[1]}"
        print(f"A virtual {profile['name']} is listening at {address}", flush=True)
        _Cable(listener, chip).carry()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OverflowError:
        raise UserError(f"--serve takes a port from 0 to 65535, not {port}.") from None
    except OSError as error:
        why = os.strerror(error.errno or 0)
        raise UserError(f"Port {port} cannot be served: {why}. Choose another.") from None


def _prepare(folder: Path, data_files: dict[str, bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in data_files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise UserError(
            f"{folder} cannot be the flash: {error.strerror}. Name a folder you can write in."
        ) from None


class _Cable:
    """Joins one client at a time to the chip. What it prints with no client there is lost."""

    def __init__(self, listener: socket.socket, chip: "ServedChip") -> None:
        self._listener = listener
        self._chip = chip
        self._client: socket.socket | None = None
        self._opening: bytes | None = None  # Held back while it could yet be a browser's

    def carry(self) -> None:
        while True:
            watched: list[socket.socket | int] = [self._listener, *self._chip.descriptors()]
            if self._client:
                watched.append(self._client)
            ready = select.select(watched, [], [])[0]
            self._send(self._chip.output())
            if self._client in ready:
                self._receive()
            elif self._listener in ready:
                self._accept()

    def _accept(self) -> None:
        caller = self._listener.accept()[0]
        if self._client:
            caller.close()  # As a serial port that is in use turns a second program away.
        else:
            caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._client, self._opening = caller, b""

    def _receive(self) -> None:
        assert self._client
        try:
            received = self._client.recv(4096)
            if hasattr(socket, "TCP_QUICKACK"):  # Or each small write waits 40 ms for its ACK.
                self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        except OSError:
            received = b""
        if not received:
            self._hang_up()
            return
        if self._opening is not None:
            received = self._opening = self._opening + received
            if received.startswith(_BROWSER_OPENINGS):
                self._hang_up()
            if any(opening.startswith(received[: len(opening)]) for opening in _BROWSER_OPENINGS):
                return
            self._opening = None
        _, pulse, rest = received.rpartition(RESET_PULSE)
        if pulse:
            self._chip.reset()
        self._chip.feed(rest)

    def _send(self, printed: bytes) -> None:
        if self._client and printed:
            try:
                self._client.sendall(printed)
            except OSError:
                self._hang_up()

    def _hang_up(self) -> None:
        assert self._client
        self._client.close()
        self._client = None
