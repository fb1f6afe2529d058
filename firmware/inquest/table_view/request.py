"""Reads the head of an HTTP request, and writes that of a reply."""

from __future__ import annotations

LONGEST_HEAD = 4096
_REASONS = {200: "OK", 304: "Not Modified", 404: "Not Found", 405: "Method Not Allowed"}


class Malformed(Exception):
    pass


class Request:
    def __init__(self, method: str, path: str, held_tag: bytes) -> None:
        self.method, self.path = method, path
        self.held_tag = held_tag  # names the copy that the client has


def parse(received: bytes) -> Request | None:
    """None until the head is whole. Raises Malformed as soon as it cannot become a request."""
    head = received[:LONGEST_HEAD].replace(b"\r\n", b"\n")
    if b"\n" in head:
        method, path = _first_line(head[: head.find(b"\n")])
        end = head.find(b"\n\n")
        if end >= 0:
            return Request(method, path, _header(head[: end + 1], b"if-none-match"))
    if len(received) >= LONGEST_HEAD:
        raise Malformed
    return None


def reply_head(status: int, headers: list[str]) -> bytes:
    lines = [f"HTTP/1.1 {status} {_REASONS[status]}"] + headers + ["Connection: close", "", ""]
    return "\r\n".join(lines).encode()


def _first_line(line: bytes) -> tuple[str, str]:
    words = line.split(b" ", 3)
    if len(words) != 3 or min(line) < 32 or max(line) > 126:
        raise Malformed
    method, target, version = [word.decode() for word in words]
    if not (method.isalpha() and target[:1] == "/" and version in ("HTTP/1.0", "HTTP/1.1")):
        raise Malformed
    return method, target.split("?", 1)[0]


def _header(head: bytes, name: bytes) -> bytes:
    start = head.lower().find(b"\n" + name + b":")
    if start < 0:
        return b""
    start += len(name) + 2
    return head[start : head.find(b"\n", start)].strip()
