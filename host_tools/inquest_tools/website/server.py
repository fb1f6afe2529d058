"""Serves a folder to this computer alone."""

import functools
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import BinaryIO

from inquest_tools.errors import UserError

HOST = "127.0.0.1"
USUAL_PORT = 8765  # A browser keeps a game for each port, so it should not vary.


class SiteServer(ThreadingHTTPServer):
    """A request for a file that is still `coming` waits for it."""

    def __init__(self, folder: Path, port: int) -> None:
        self.folder = folder.absolute()
        self.coming: dict[Path, threading.Event] = {}
        self.awaited: list[Path] = []
        super().__init__((HOST, port), functools.partial(_Handler, directory=str(self.folder)))

    @contextmanager
    def answering(self, coming: Iterable[str]) -> Iterator[threading.Thread]:
        """Serves from a thread of its own, while the caller makes the files that are to come."""
        self.coming = {self.folder / path: threading.Event() for path in coming}
        thread = threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True)
        thread.start()
        try:
            yield thread
        finally:
            self.shutdown()

    def in_order_of_need(self, paths: Iterable[str]) -> Iterator[str]:
        """Each of these, but first any that a request is waiting for."""
        left = {self.folder / path: path for path in paths}
        while left:
            yield left.pop(next(each for each in [*self.awaited, *left] if each in left))

    def arrived(self, path: str) -> None:
        self.coming[self.folder / path].set()


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer

    # The system's own table may get these wrong, and a browser then refuses them.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed or reloaded.
            super().handle()

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if (arrival := self.server.coming.get(path)) and not arrival.is_set():
            self.server.awaited.append(path)
            arrival.wait()
        return super().send_head()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def open_server(folder: Path, port: int) -> SiteServer:
    """Listening, but not yet answering. Port 0 is any free one."""
    try:
        return SiteServer(folder, port)
    except (OSError, OverflowError) as error:
        why = error.strerror if isinstance(error, OSError) else "ports run from 0 to 65535"
        raise UserError(f"port {port} cannot be used ({why}). Give --port another.") from None
