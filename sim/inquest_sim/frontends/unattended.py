"""A handheld that runs in real time with no window, and takes headless requests as they come."""

import contextlib
import json
import queue
import sys
import threading
import time

from inquest_sim.frontends.gateway import Gateway
from inquest_sim.frontends.headless import Session

_PAUSE_S = 0.01


def run(session: Session, gateway: Gateway) -> None:
    """Until it is interrupted. The end of the input only means that nobody presses anything."""
    lines: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=_read_lines, args=(lines,), daemon=True).start()
    _say(json.dumps(session.probe.report()))
    ran_until = time.monotonic()
    while True:
        elapsed_ms = int(1000 * (time.monotonic() - ran_until))
        ran_until += elapsed_ms / 1000
        session.handheld.run_for(elapsed_ms)
        gateway.carry()
        with contextlib.suppress(queue.Empty):
            _say(session.answer_line(lines.get(timeout=_PAUSE_S)))


def _read_lines(lines: "queue.Queue[bytes]") -> None:
    # Unbuffered, since a thread that holds the buffer's lock would upset Python's exit.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stream:
        for line in stream:
            lines.put(line)


def _say(line: str) -> None:
    print(line, flush=True)
