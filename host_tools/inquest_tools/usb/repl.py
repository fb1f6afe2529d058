"""Gets a board to its raw REPL, whatever it was doing, and runs code there through mpremote."""

import ast
import contextlib
import io
import struct
import time
from collections.abc import Iterator, Sequence

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from inquest_tools.errors import BoardError
from inquest_tools.usb.ports import MAGTAG_WAKE, PATIENCE_S, Port, open_port, pulse_reset

# How long to knock: first as the board is, then after each reset, while the firmware listens.
KNOCK_S = (1.0, 4.0, 4.0)
_BETWEEN_KNOCKS_S = 0.05  # Another program may be awake for only a moment after its boot.

_KNOCK = b"\r\x03\r\x01"  # Ctrl-C stops the program, Ctrl-A asks for the raw REPL.
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
_SOFT_REBOOT = b"\r\x02\x04"  # Ctrl-B leaves the raw REPL, where Ctrl-D would not run main.py.
_LEAVE = "import machine, time\ntime.sleep_ms(100)\nmachine.{how}()"
_LINK_FAULTS = (TransportError, OSError, struct.error)

Row = Sequence[object]


class RaisedOnBoard(BoardError):
    """Code that we sent raised an exception there."""

    def __init__(self, traceback: str) -> None:
        self.last_line = traceback.strip().splitlines()[-1]
        if self.last_line in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
            super().__init__("The board's flash is full. Remove some files with mpremote.")
        else:
            super().__init__(f"The board reported {self.last_line!r}. Try `inquest doctor`.")


class _Transport(SerialTransport):  # type: ignore[misc]
    """mpremote's transport on a port that we opened: its own way hides why opening failed."""

    def __init__(self, line: serial.SerialBase) -> None:
        self.serial = line
        self.in_raw_repl = False
        self.use_raw_paste = True
        self.mounted = False
        self.is_pty = True  # Makes it block on the port, not poll it every 10 ms.


class Repl:
    """An open port. As a context, it restarts the app on the way out."""

    def __init__(self, port: Port) -> None:
        self.port = port
        self.resets = 0
        self._line = open_port(port)
        self._transport = _Transport(self._line)
        self._answering = False  # at its prompt, and not in the middle of a command
        self._stopped = False

    def __enter__(self) -> "Repl":
        return self

    def __exit__(self, *raised: object) -> None:
        self.leave("reset")

    def reach(self) -> bool:
        """Stops whatever runs, resetting a board that is deaf. False if no Python answers."""
        if self.port.in_rom_loader:
            return False
        try:
            for attempt, seconds in enumerate(KNOCK_S):
                if attempt and not self.port.native_usb:
                    pulse_reset(self._line)
                    self.resets += 1
                if self._knock(seconds):
                    self._stopped = True
                    # A boot.py that never ends defeats the soft reset: then do without.
                    self._answering = self._enter(soft_reset=True) or (
                        self._knock(seconds) and self._enter(soft_reset=False)
                    )
                    break
        except serial.SerialTimeoutException:
            return False  # A sleeping native USB port takes no bytes.
        except _LINK_FAULTS:
            raise BoardError(
                f"{self.port.name} closed while we called the board. It may be busy with "
                f"another program, or the cable is loose. On a MagTag, {MAGTAG_WAKE}."
            ) from None
        return self._answering

    def run(self, code: str, patience_s: int = PATIENCE_S) -> str:
        """What the code printed. `patience_s` is the longest silence to sit through."""
        self._answering = False
        try:
            printed, traceback = self._transport.exec_raw(code, timeout=patience_s)
        except _LINK_FAULTS:
            raise BoardError(
                f"The link to {self.port.name} was lost. Nothing is harmed: check the cable "
                "and run the command again."
            ) from None
        self._answering = True
        if traceback:
            raise RaisedOnBoard(traceback.decode(errors="replace"))
        return str(printed.decode(errors="replace"))

    def rows(self, code: str, patience_s: int = PATIENCE_S) -> list[Row]:
        """For code that prints a list or a tuple on each line."""
        return [_row(line) for line in self.run(code, patience_s).splitlines()]

    def row(self, code: str, patience_s: int = PATIENCE_S) -> Row:
        return _row(self.run(code, patience_s))

    def restart(self, until: str, patience_s: float) -> str:
        """Boots the board, and gives what it prints until it says `until` or shows its prompt."""
        self._answering = self._stopped = False
        heard, deadline = "", time.monotonic() + patience_s
        with contextlib.suppress(*_LINK_FAULTS):
            if self.port.native_usb:  # A reset would take the port away.
                self._line.write(_SOFT_REBOOT)
                self._line.read_until(b"soft reboot")
            else:
                self._transport.exec_raw_no_follow(_LEAVE.format(how="reset"))
            while time.monotonic() < deadline and not (until in heard or heard.endswith(">>> ")):
                if waiting := self._line.in_waiting:
                    heard += self._line.read(waiting).decode(errors="replace")
                else:
                    time.sleep(0.01)
        return heard

    def leave(self, how: str) -> None:
        """Ends with machine.reset or machine.bootloader, so that no board is left stopped."""
        with contextlib.suppress(*_LINK_FAULTS):
            if self._answering:
                self._transport.exec_raw_no_follow(_LEAVE.format(how=how))
            elif self._stopped and not self.port.native_usb:
                pulse_reset(self._line)
        self._answering = self._stopped = False
        with contextlib.suppress(OSError):  # A native USB port may be gone already.
            self._transport.close()
        self._line.close()

    def _knock(self, seconds: float) -> bool:
        heard = b""
        next_knock = time.monotonic()
        deadline = next_knock + seconds
        while _RAW_PROMPT not in heard:
            if time.monotonic() >= deadline:
                return False
            if time.monotonic() >= next_knock:
                self._line.write(_KNOCK)
                next_knock = time.monotonic() + _BETWEEN_KNOCKS_S
            if waiting := self._line.in_waiting:
                heard = heard[-len(_RAW_PROMPT) :] + self._line.read(waiting)
            else:
                time.sleep(0.005)
        return True

    def _enter(self, soft_reset: bool) -> bool:
        """A soft reset frees the app's heap, and mounts the flash if Ctrl-C came before that."""
        if not soft_reset:
            time.sleep(0.5)  # Lets the answers to earlier knocks arrive, for mpremote to discard.
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it heard.
                self._transport.enter_raw_repl(soft_reset=soft_reset)
        except TransportError:
            return False
        return True


@contextlib.contextmanager
def connected(port: Port) -> Iterator[Repl]:
    """The REPL of a board that must already have MicroPython."""
    with Repl(port) as repl:
        if not repl.reach():
            wake = f" If it is asleep, {MAGTAG_WAKE}." if port.native_usb else ""
            raise BoardError(
                f"MicroPython does not answer on {port.name}.{wake} "
                "A new board needs `inquest deploy` first."
            )
        yield repl


def _row(printed: str) -> Row:
    with contextlib.suppress(ValueError, SyntaxError):
        if isinstance(row := ast.literal_eval(printed.strip()), (list, tuple)):
            return row
    raise BoardError("The board's answer was garbled. Try again, with another cable if it recurs.")
