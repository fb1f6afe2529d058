"""Makes a unix MicroPython process behave as a chip does at the end of a serial line.

Its REPL is the real one. What a process lacks is added here: a reset is a new process, Ctrl-C is
a signal, and a sleeping chip hears nothing.
"""

import contextlib
import fcntl
import json
import os
import re
import secrets
import select
import signal
import subprocess
import termios
import time
import tty
from pathlib import Path

import inquest_sim
from inquest_sim.frontends.served_signals import ASLEEP, RESET
from inquest_tools.boards import Profile
from inquest_tools.errors import BoardError
from inquest_tools.simulator.interpreter import micropython

_CTRL_A, _CTRL_C = b"\x01", b"\x03"
_RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"
_FRIENDLY_BANNER = b'Type "help()" for more information.'
# The flash is the working directory, and none of its files may shadow the simulator's.
_BOOT = (
    "__import__('sys').path.remove('');"
    "__import__('inquest_sim.frontends.served').frontends.served.boot()"
)
_SIMULATOR = str(Path(inquest_sim.__file__).parents[1])
_HEAP = "8M"
_UNREAD_S = 0.1  # Bytes left unread for this long show that a program is running.


class ServedChip:
    def __init__(
        self, flash: Path, profile: Profile, seed: int | None, controller: str | None
    ) -> None:
        self._flash, self._profile, self._seed = flash, profile, seed
        self._controller = controller
        self._start(run_main=True)

    def descriptors(self) -> list[int]:
        """One of these turns readable when `output` has work to do."""
        return [self._line, self._signals]

    def reset(self) -> None:
        self.close()
        self._start(run_main=True)

    def feed(self, received: bytes) -> None:
        if self._asleep:
            return
        before, ctrl_c, after = received.rpartition(_CTRL_C)
        if ctrl_c:
            self._write(before + ctrl_c)
            if not self._reads_within(_UNREAD_S):
                self._interrupt()
        self._write(after)

    def output(self) -> bytes:
        """What the chip has printed. Also carries out the resets that it asks for."""
        signals = _available(self._signals)
        printed = self._printed()
        if signals is None:
            return printed + self._after_exit()
        if RESET in signals:
            self.reset()
        elif signals:
            self._asleep = signals.endswith(ASLEEP)
        return printed

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for descriptor in (self._line, self._far_end, self._signals):
            with contextlib.suppress(OSError):  # Ended in mid-reset, it is closed twice.
                os.close(descriptor)

    def _start(self, run_main: bool) -> None:
        self._line, self._far_end = os.openpty()
        tty.setraw(self._far_end)
        self._signals, signalling = os.pipe()
        setup = {
            "flash": str(self._flash),
            "profile": self._profile,
            "seed": secrets.randbits(60) if self._seed is None else self._seed,
            "controller": self._controller,
            "signals": signalling,
            "run_main": run_main,
        }
        self._process = subprocess.Popen(
            [micropython(), "-X", f"heapsize={_HEAP}", "-i", "-c", _BOOT],
            stdin=self._far_end,
            stdout=self._far_end,
            stderr=self._far_end,
            cwd=self._flash,
            env={"MICROPYPATH": _SIMULATOR, "SERVED": json.dumps(setup)},
            pass_fds=[signalling],
            # With the line as its terminal, it is hung up on however this process ends.
            start_new_session=True,
            preexec_fn=_take_terminal,
        )
        os.close(signalling)
        self._asleep = self._raw = self._returning_to_raw = False
        self._recent = b""
        os.set_blocking(self._line, False)
        if not select.select([self._signals], [], [], 30)[0] or not os.read(self._signals, 1):
            why = (_available(self._line) or b"").decode(errors="replace").strip()
            raise BoardError(f"The virtual board did not start on MicroPython: {why}")
        os.set_blocking(self._signals, False)

    def _write(self, received: bytes) -> None:
        with contextlib.suppress(BlockingIOError):  # A full buffer drops bytes, as a UART's does.
            os.write(self._line, received)

    def _interrupt(self) -> None:
        self._process.send_signal(signal.SIGINT)
        self._reads_within(1)  # A second signal during the traceback would end the process.
        if self._process.poll() == -signal.SIGINT:  # It was at its prompt after all, only slow.
            self.close()
            self._start(run_main=False)

    def _printed(self) -> bytes:
        printed = _available(self._line) or b""
        seen = self._recent + printed
        self._recent = seen[-len(_FRIENDLY_BANNER) :]
        raw, friendly = seen.rfind(_RAW_BANNER), seen.rfind(_FRIENDLY_BANNER)
        if raw != friendly:
            self._raw = raw > friendly
        if self._returning_to_raw:
            self._returning_to_raw = not self._raw
            printed = seen[raw:] if self._raw else b""
        # A board ends its lines with CR LF; the unix port leaves that to the terminal.
        return re.sub(rb"(?<!\r)\n", b"\r\n", printed)

    def _after_exit(self) -> bytes:
        """The unix port exits where a board resets softly, and stays in the raw REPL if it was."""
        self._process.wait()
        printed, raw = self._printed(), self._raw
        self.close()
        self._start(run_main=not raw)
        if raw:
            self._write(_CTRL_A)
            self._returning_to_raw = True
        return printed + b"MPY: soft reboot\r\n"

    def _reads_within(self, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while select.select([self._far_end], [], [], 0)[0]:
            if time.monotonic() > deadline or self._process.poll() is not None:
                return False
            time.sleep(0.001)
        return True


def _take_terminal() -> None:
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # Under nohup it would be inherited as ignored.
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


def _available(descriptor: int) -> bytes | None:
    """What can be read now, or None once the other end has closed."""
    try:
        return os.read(descriptor, 65_536) or None
    except BlockingIOError:
        return b""
