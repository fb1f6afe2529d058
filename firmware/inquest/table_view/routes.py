"""All that the server gives out. A request picks among these, and never names a file."""

from __future__ import annotations

import os

from inquest import words
from inquest.store import extras
from inquest.table_view.request import reply_head

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.table_view.feed import Feed
    from inquest.table_view.request import Request
    from inquest.table_view.server import Reply

VIEW = "/view.json"
# Each an extra, and its one file.
PAGE, PICTURES = ("table-view", "index.html"), ("table-pictures", "pictures.json.gz")
PAGE_WORDS = "page.json"  # in a language's extra
_JSON = "Content-Type: application/json; charset=utf-8"
_FILES = {
    "/": (PAGE, ["Content-Type: text/html; charset=utf-8", "Cache-Control: no-cache"]),
    "/pictures/all.json": (
        PICTURES,
        [_JSON, "Content-Encoding: gzip", "Cache-Control: max-age=43200"],
    ),
}


def answer(request: Request, feed: Feed) -> Reply:
    if request.method not in ("GET", "HEAD"):
        return reply_head(405, ["Allow: GET, HEAD", "Content-Length: 0"]), None
    if request.path == VIEW:
        return _view(request, feed), None
    served = _FILES.get(request.path)
    if request.path == f"/languages/{words.language}.json":
        served = (words.language, PAGE_WORDS), [_JSON, "Cache-Control: no-cache"]
    if served:
        (extra, name), headers = served
        if folder := extras.folder(extra):
            head = reply_head(200, headers + [f"Content-Length: {os.stat(folder + name)[6]}"])
            return head, open(folder + name, "rb") if request.method == "GET" else None
    return reply_head(404, ["Content-Length: 0"]), None


def _view(request: Request, feed: Feed) -> bytes:
    # The exact time travels beside the view, so that a running clock does not change it.
    headers = ["ETag: " + feed.tag, "Clock: %d %d" % feed.clock]
    if request.held_tag == feed.tag.encode():
        return reply_head(304, headers)
    headers += [_JSON, "Cache-Control: no-cache", f"Content-Length: {len(feed.body)}"]
    return reply_head(200, headers) + (feed.body if request.method == "GET" else b"")
