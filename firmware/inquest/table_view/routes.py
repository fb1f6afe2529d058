"""All that the server gives out. A request picks among these, and never names a file."""

from __future__ import annotations

import os

from inquest import words
from inquest.store import extras
from inquest.table_view.request import JSON, reply_head, tagged_reply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.table_view.feed import Feed
    from inquest.table_view.request import Request
    from inquest.table_view.server import Reply

VIEW = "/view.json"
# Each an extra, and a file of it.
PAGE, PICTURES = ("table-view", "index.html"), ("table-pictures", "pictures.json.gz")
SEAT_PAGE = (PAGE[0], "seat.html")
PAGE_WORDS = "page.json"  # in a language's extra
_HTML = ["Content-Type: text/html; charset=utf-8", "Cache-Control: no-cache"]
_FILES = {
    "/": (PAGE, _HTML),
    "/seat": (SEAT_PAGE, _HTML),
    "/pictures/all.json": (
        PICTURES,
        [JSON, "Content-Encoding: gzip", "Cache-Control: max-age=43200"],
    ),
}


def answer(request: Request, feed: Feed) -> Reply:
    if request.method not in ("GET", "HEAD"):
        return reply_head(405, ["Allow: GET, HEAD", "Content-Length: 0"]), None
    if request.path == VIEW:
        return _view(request, feed), None
    served = _FILES.get(request.path)
    if request.path == f"/languages/{words.language}.json":
        served = (words.language, PAGE_WORDS), [JSON, "Cache-Control: no-cache"]
    if served:
        (extra, name), headers = served
        if folder := extras.folder(extra):
            try:
                head = reply_head(200, headers + [f"Content-Length: {os.stat(folder + name)[6]}"])
                return head, open(folder + name, "rb") if request.method == "GET" else None
            except OSError:
                pass  # A page that cannot be read must not stop the game.
    return reply_head(404, ["Content-Length: 0"]), None


def _view(request: Request, feed: Feed) -> bytes:
    # The exact time travels beside the view, so that a running clock does not change it.
    return tagged_reply(request, feed.tag, feed.body, more=("Clock: %d %d" % feed.clock,))
