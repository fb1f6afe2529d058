"""A client of the firmware's web server, on the virtual network."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.handheld import Handheld

PORT = 80
_MOST_TURNS = 1000


class Unreachable(Exception):
    """Nothing listens, or the server hung up with no reply."""


class Reply:
    def __init__(self, raw: bytes) -> None:
        if b"\r\n\r\n" not in raw:
            raise Unreachable("the server dropped the request")
        self.raw = raw
        head, self.body = raw.split(b"\r\n\r\n", 1)
        lines = head.decode().split("\r\n")
        self.status = int(lines[0].split(" ")[1])
        pairs = [line.split(": ", 1) for line in lines[1:]]
        self.headers = {name.lower(): value for name, value in pairs}


def request_for(path: str, held_tag: str = "", token: str = "", body: "object" = None) -> bytes:
    """With a `body`, it is a POST of that as JSON."""
    escaped = "".join([chr(byte) if 32 < byte < 127 else "%%%02X" % byte for byte in path.encode()])
    content = b"" if body is None else json.dumps(body).encode()
    lines = ["%s %s HTTP/1.1" % ("POST" if content else "GET", escaped), "Host: inquest"]
    lines += ["If-None-Match: " + held_tag] * bool(held_tag)
    lines += ["Authorization: Bearer " + token] * bool(token)
    lines += ["Content-Length: %d" % len(content)] * bool(content)
    return "\r\n".join(lines + ["", ""]).encode() + content


def attend(handheld: "Handheld") -> None:
    """Gives the server a turn in no time at all, so that looking on changes no game's timing."""
    chip, app = handheld.chip, handheld.app
    if app and app.table_view and not (app.due or app.fault):
        wake_at, chip.wake_at = chip.wake_at, None
        try:
            handheld.runtime.call(app.table_view.serve)
        except Exception as error:  # On a board, this turn would be part of the app's own step.
            failure, wake_at = error, handheld.now_ms
            handheld.runtime.call(lambda: app.recover(failure))
        finally:
            chip.wake_at = wake_at


def ask(handheld: "Handheld", request: bytes) -> Reply:
    connection = handheld.chip.radio.stack.dial(PORT)
    if not connection:
        raise Unreachable("the table view is not on the air")
    pieces = []
    for _ in range(_MOST_TURNS):
        request = request[connection.write(request) :]
        attend(handheld)
        pieces.append(connection.read())
        if connection.ended:
            return Reply(b"".join(pieces))
    connection.reset()
    raise Unreachable("the server did not answer")


def get(handheld: "Handheld", path: str, held_tag: str = "") -> Reply:
    return ask(handheld, request_for(path, held_tag))
