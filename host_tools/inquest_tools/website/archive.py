"""Packs files for the browser's flash into one download. See web/player/flash.js."""

import gzip
import json

from inquest_tools.image import Files

FORMAT = 1


def archive(files: Files, **facts: object) -> bytes:
    sizes = [[path, len(content)] for path, content in files.items()]
    index = json.dumps({"format": FORMAT, **facts, "files": sizes}).encode()
    return gzip.compress(index + b"\n" + b"".join(files.values()), mtime=0)
