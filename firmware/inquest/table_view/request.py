"""Reads an HTTP request, and writes the head of a reply."""

from __future__ import annotations

import json

LONGEST_HEAD = 4096
LONGEST_BODY = 512
JSON = "Content-Type: application/json; charset=utf-8"
_OWN_NAMES = (b"inquest", b"inquest.local", b"localhost")
_REASONS = {
    200: "OK",
    202: "Accepted",
    304: "Not Modified",
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    409: "Conflict",
    413: "Content Too Large",
}


class Malformed(Exception):
    pass


class Request:
    def __init__(self, method: str, path: str, head: bytes) -> None:
        self.method, self.path = method, path
        self.body = b""
        self.caller = ""  # its address
        self._head, self._folded = head, head.lower()
        length = self._header(b"content-length") or b"0"
        if not length.isdigit():
            raise Malformed
        self.length = int(length[:9])

    @property
    def held_tag(self) -> str:
        """Names the copy that the client has."""
        return self._header(b"if-none-match").decode()

    @property
    def token(self) -> str:
        scheme, _, token = self._header(b"authorization").partition(b" ")
        return token.decode() if scheme.lower() == b"bearer" else ""

    @property
    def is_foreign(self) -> bool:
        """Sent by another site's page, or to another site's name that was made to point here."""
        host, origin = self._header(b"host").lower(), self._header(b"origin").lower()
        name = host.split(b":")[0]
        is_an_address = not name.strip(b"0123456789.") or name[:1] == b"["
        return not (is_an_address or name in _OWN_NAMES) or origin not in (b"", b"http://" + host)

    def _header(self, name: bytes) -> bytes:
        """Not decoded, since MicroPython searches its pool of names for each new string."""
        start = self._folded.find(b"\n" + name + b":")
        if start < 0:
            return b""
        start += len(name) + 2
        value = self._head[start : self._head.find(b"\n", start)].strip()
        return value if _is_plain(value) else b"?"


def parse(received: bytes) -> Request | None:
    """None until it is whole. Raises Malformed as soon as it cannot become a request.

    A body over the limit is not waited for.
    """
    if b"\n" in received[:LONGEST_HEAD]:
        method, path = _first_line(received[: received.find(b"\n")].rstrip(b"\r"))
        ends = [at + len(gap) for gap in (b"\n\r\n", b"\n\n") if (at := received.find(gap)) >= 0]
        if ends and min(ends) <= LONGEST_HEAD:
            request = Request(method, path, received[: min(ends)])
            request.body = received[min(ends) :][: request.length]
            is_whole = len(request.body) == request.length or request.length > LONGEST_BODY
            return request if is_whole else None
    if len(received) >= LONGEST_HEAD:
        raise Malformed
    return None


def reply_head(status: int, headers: list[str]) -> bytes:
    lines = [f"HTTP/1.1 {status} {_REASONS[status]}"] + headers + ["Connection: close", "", ""]
    return "\r\n".join(lines).encode()


def json_reply(status: int, value: object) -> bytes:
    body = json.dumps(value).encode()
    headers = [JSON, "Cache-Control: no-store", f"Content-Length: {len(body)}"]
    return reply_head(status, headers) + body


def tagged_reply(
    request: Request, tag: str, body: bytes, status: int = 200, more: tuple[str, ...] = ()
) -> bytes:
    """JSON that was made beforehand. A poll that holds it already gets only the head."""
    headers = ["ETag: " + tag] + list(more)
    if request.method != "POST" and request.held_tag == tag:
        return reply_head(304, headers)
    headers += [JSON, "Cache-Control: no-store", f"Content-Length: {len(body)}"]
    return reply_head(status, headers) + (b"" if request.method == "HEAD" else body)


def _first_line(line: bytes) -> tuple[str, str]:
    words = line.split(b" ", 3)
    if len(words) != 3 or not _is_plain(line):
        raise Malformed
    method, target, version = [word.decode() for word in words]
    if not (method.isalpha() and target[:1] == "/" and version in ("HTTP/1.0", "HTTP/1.1")):
        raise Malformed
    return method, target.split("?", 1)[0]


def _is_plain(text: bytes) -> bool:
    return not text or (min(text) >= 32 and max(text) <= 126)
