"""The headless protocol: a JSON line in, a JSON line out. See docs/simulator.md.

On MicroPython, `micropython -m inquest_sim.frontends.headless SEED [START.json]` speaks it for
the flash in the working directory.
"""

import binascii
import json
import sys

from inquest_sim.frontends import phone
from inquest_sim.handheld import Handheld
from inquest_sim.probe import Probe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Json = dict[str, Any]

BUTTONS = ("up", "down", "ok", "back")
ACTIONS = ("press", "hold", "touch", "wait", "cut")
LONGEST_WAIT_MS = 1 << 40


class BadRequest(Exception):
    pass


class Session:
    """A powered handheld that answers requests. `screenshot` writes its glass to a path."""

    def __init__(
        self,
        handheld: Handheld,
        start: "Json | None" = None,
        screenshot: "Callable[[Handheld, str], None] | None" = None,
    ) -> None:
        self.handheld, self.probe = handheld, Probe(handheld, start)
        self._screenshot = screenshot
        handheld.power_on()

    def answer(self, request: "Any") -> "Json":
        try:
            _check(request)
            asks = "get" in request or "post" in request
            if asks and not self.handheld.chip.radio.stack.listener(phone.PORT):
                raise BadRequest("the table view is off or asleep: use --table, or press ok")
            if "touch" in request:
                _check_touch(request["touch"], self.probe.describe()["choices"])
            self._shoot(request)  # A path that cannot be written must fail before any press.
        except BadRequest as error:
            return {"error": str(error)}
        handheld = self.handheld
        if "press" in request:
            handheld.press(request["press"])
        elif "hold" in request:
            handheld.hold(request["hold"])
        elif "touch" in request:
            self._touch(request["touch"])
        elif "wait" in request:
            handheld.wait(int(request["wait"]))
        elif "cut" in request:
            handheld.cut()
        served = self._ask_the_server(request) if asks else {}
        self._shoot(request)
        reply = self.probe.report()
        if "record" in request:
            reply["record"] = self.probe.record()
        reply.update(served)
        return reply

    def answer_line(self, line: "str | bytes") -> str:
        try:
            request = json.loads(line)
        except (ValueError, RuntimeError):
            return json.dumps({"error": "that line is not JSON"})
        return json.dumps(self.answer(request))

    def converse(
        self, read_line: "Callable[[], str | bytes]", say: "Callable[[str], None]"
    ) -> None:
        say(json.dumps(self.probe.report()))
        while line := read_line():
            say(self.answer_line(line))

    def _touch(self, index: int) -> None:
        handheld = self.handheld
        handheld.chip.wake_at = handheld.now_ms  # No pin moves, so nothing else would wake it.
        handheld.runtime.call(lambda: handheld.app.touch(index))
        handheld.wait(0)

    def _ask_the_server(self, request: "Json") -> "Json":
        """Looking on takes no time. After a move, the handheld is given time to show it."""
        handheld, path = self.handheld, request.get("get") or request["post"]
        content = (request.get("json") or {}) if "post" in request else None
        try:
            got = phone.ask(
                handheld, phone.request_for(path, "", request.get("token", ""), content)
            )
        except (phone.Unreachable, UnicodeError):
            return {"status": None, "body": ""}
        if not handheld.app.settled:
            handheld.wait(0)
        body = binascii.b2a_base64(got.body) if "content-encoding" in got.headers else got.body
        return {"status": got.status, "body": body.decode()}

    def _shoot(self, request: "Json") -> None:
        if "screenshot" in request:
            if not self._screenshot:
                raise BadRequest("this simulator writes no screenshots")
            try:
                self._screenshot(self.handheld, request["screenshot"])
            except (OSError, ValueError) as error:
                raise BadRequest(f"the screenshot cannot be written: {error}")


def _check(request: "Any") -> None:
    known = ACTIONS + ("screenshot", "record", "get", "post", "json", "token")
    if not isinstance(request, dict) or not request:
        raise BadRequest("a request is an object with one of: " + ", ".join(known))
    if sum(action in request for action in ACTIONS) > 1:
        raise BadRequest("a request has at most one of: " + ", ".join(ACTIONS))
    if "get" in request and "post" in request:
        raise BadRequest("a request has get or post, and not both")
    for key, value in request.items():
        if key in ("press", "hold"):
            fits, wanted = value in BUTTONS, "one of " + ", ".join(BUTTONS)
        elif key == "wait":
            fits = type(value) in (int, float) and 0 <= value <= LONGEST_WAIT_MS
            wanted = "a number of milliseconds, 0 or more"
        elif key == "touch":
            fits, wanted = type(value) is int, "the index of a choice, from 0"
        elif key == "screenshot":
            fits, wanted = isinstance(value, str) and bool(value), "a path"
        elif key in ("get", "post"):
            fits, wanted = isinstance(value, str) and value[:1] == "/", "a path that begins with /"
        elif key == "json":
            fits, wanted = "post" in request, "sent with post"
        elif key == "token":
            is_plain = isinstance(value, str) and all(" " <= letter <= "~" for letter in value)
            fits = is_plain and ("get" in request or "post" in request)
            wanted = "a seat's token, sent with get or post"
        elif key in known:
            fits, wanted = value is True, "true"
        else:
            raise BadRequest(f"unknown request {key}; known: {', '.join(known)}")
        if not fits:
            raise BadRequest(f"{key} must be {wanted}")


def _check_touch(index: int, choices: "list[str]") -> None:
    if not choices:
        raise BadRequest("this screen has no choice to touch")
    if not 0 <= index < len(choices):
        raise BadRequest(f"touch must be the index of a choice, from 0 to {len(choices) - 1}")


def _read_json(path: str) -> "Any":
    with open(path) as file:
        return json.load(file)


if __name__ == "__main__":
    from inquest_sim.micropython_runtime import MicroPythonRuntime

    with open("live") as pointer:
        board = _read_json(pointer.read().strip() + "/board.json")
    record = _read_json(sys.argv[2]) if sys.argv[2:] else None
    session = Session(Handheld(board, MicroPythonRuntime(), int(sys.argv[1])), record)
    session.converse(sys.stdin.readline, print)
