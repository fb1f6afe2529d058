"""The table view's page, gathered for a handheld or for the browser version."""

import base64
import functools
import gzip
import hashlib
import json
import re
from pathlib import Path

from inquest.table_view.routes import PAGE, PICTURES
from inquest_tools import card_pictures, resources
from inquest_tools.boards import Profile
from inquest_tools.packs import load_pack

SITE_PAGE, SITE_PICTURES, SITE_MODULE = "table.html", "pictures/all.json", "table-view.js"

_PAGE, _SITE = resources.WEB / "table_view", resources.WEB / "table_view" / "site"
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_POLICY = "default-src 'none'; connect-src 'self'; img-src data:; script-src {}; style-src {}"


@functools.cache
def page() -> bytes:
    """One file, since each more would take one of the handheld's ten sockets."""
    script = _bundle(_PAGE / "main.js", keep_exports=False)
    style = "".join(_read(_PAGE / name) for name in ("pieces.css", "layouts.css"))
    html = _read(_PAGE / "index.html")
    policy = _POLICY.format(_digest(script), _digest(style))
    for name, content in (("policy", policy), ("style", style), ("script", script)):
        html = html.replace(f"/* {name} */", content, 1)
    return html.encode()


def pictures(packs: list[str]) -> bytes:
    """Of the built-in packs' cards, and then of these packs'."""
    cards: dict[str, str] = {}
    for name in [*sorted(path.stem for path in resources.PACKS.glob("*.csv")), *packs]:
        cards |= card_pictures.index(load_pack(name))
    drawn = {name: card_pictures.catalogue()[name] for name in sorted(set(cards.values()))}
    outlines = {name: [each.fill_rule, *each.paths] for name, each in drawn.items()}
    credit, side = card_pictures.CREDIT, card_pictures.SIDE
    document = {"side": side, "credit": credit, "cards": cards, "outlines": outlines}
    return json.dumps(document, separators=(",", ":")).encode()


def page_extra(_profile: Profile) -> dict[str, bytes]:
    return {PAGE[1]: page()}


def pictures_extra(_profile: Profile) -> dict[str, bytes]:
    return {PICTURES[1]: _packed_pictures()}


def site_files() -> dict[str, bytes]:
    """What the browser version keeps. Its SITE_PICTURES are fetched only when shown."""
    module = _bundle(_SITE / SITE_MODULE, keep_exports=True).encode()
    return {
        SITE_PAGE: page(),
        SITE_MODULE: module,
        "lean-qr.js": (_SITE / "lean-qr.js").read_bytes(),
    }


@functools.cache
def _packed_pictures() -> bytes:
    return gzip.compress(pictures([]), mtime=0)


def _bundle(entry: Path, keep_exports: bool) -> str:
    """The module after all that it imports from page/, in one scope, so no two may share a name."""
    parts: dict[str, str] = {}

    def add(path: Path) -> None:
        source = _read(path)
        for name in _IMPORT.findall(source):
            if name not in parts:
                add(_PAGE / name)
        source = _IMPORT.sub("", source)
        if not (keep_exports and path == entry):
            source = re.sub(r"^export ", "", source, flags=re.MULTILINE)
        parts[path.name] = source

    add(entry)
    return "\n".join(parts.values())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
