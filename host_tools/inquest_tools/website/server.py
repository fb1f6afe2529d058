"""Serves a folder to this computer alone."""

import functools
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from inquest_tools.errors import UserError

HOST = "127.0.0.1"
USUAL_PORT = 8765  # A browser keeps a game for each port, so it should not vary.


class _Handler(SimpleHTTPRequestHandler):
    # The system's own table may get these wrong, and a browser then refuses them.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Listening, but not yet answering. Port 0 is any free one."""
    try:
        return ThreadingHTTPServer((HOST, port), functools.partial(_Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        why = error.strerror if isinstance(error, OSError) else "ports run from 0 to 65535"
        raise UserError(f"port {port} cannot be used ({why}). Give --port another.") from None
