"""Finds a board profile, reads it and fills in its defaults. docs/hardware.md has the format."""

import difflib
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from inquest_tools import resources
from inquest_tools.boards.checks import BUTTONS, hardware_problems
from inquest_tools.errors import UserError
from inquest_tools.text import textfile

DEFAULT_BOARD = "crowpanel-42"
FORMAT = 1
LARGEST_FILE = 64 * 1024

_REQUIRED = object()
# Each key's type and default. A table's type is its own keys, and a list's holds its items' type.
_Keys = dict[str, tuple[Any, Any]]
_PANEL: _Keys = {
    "controllers": ([str], _REQUIRED),
    "read_id": (bool, False),
    "led_may_power": (bool, False),
    "width": (int, _REQUIRED),
    "height": (int, _REQUIRED),
    **{line: (int, _REQUIRED) for line in ("sck", "mosi", "cs", "dc", "reset", "busy")},
    "power": (int, None),
}
_BUTTONS: _Keys = {
    **{button: (int, _REQUIRED) for button in BUTTONS},
    "pulled_up": ([str], []),
    "wake": ([str], ["ok"]),
}
_MICROPYTHON: _Keys = {"build": (str, _REQUIRED), "variant": (str, ""), "offset": (int, _REQUIRED)}
_PROFILE: _Keys = {
    "format": (int, _REQUIRED),
    "title": (str, ""),
    "chip": (str, _REQUIRED),
    "native_usb": (bool, False),
    "psram": (bool, False),
    "usb_ids": ([str], []),
    "led": (int, None),
    "keep_high": ([int], []),
    "micropython": (_MICROPYTHON, _REQUIRED),
    "panel": (_PANEL, _REQUIRED),
    "buttons": (_BUTTONS, _REQUIRED),
    "speaker": ({"pin": (int, _REQUIRED), "enable": (int, None)}, None),
    "battery": ({"pin": (int, _REQUIRED), "divider": (int, _REQUIRED)}, None),
}
_TYPE_NAMES = {int: "a whole number", str: "text in quotes", bool: "true or false"}


def board_names() -> list[str]:
    """The built-in profiles, the default first."""
    names = sorted(path.stem for path in resources.BOARDS.glob("*.toml"))
    return sorted(names, key=lambda name: name != DEFAULT_BOARD)


def load_board(name_or_path: str | Path) -> dict[str, Any]:
    """The checked profile, with every key present and "name" taken from the file's name."""
    path = _find(str(name_or_path))
    written = _read(path)
    version = written.get("format")
    if type(version) is int and version != FORMAT:
        remedy = "Update Inquest." if version > FORMAT else f"Write format = {FORMAT}."
        raise UserError(f"{path} is in format {version}; this Inquest reads {FORMAT}. {remedy}")
    problems: list[str] = []
    profile = _table(written, _PROFILE, "", problems)
    problems = problems or hardware_problems(profile)
    if problems:
        listed = "".join(f"\n  {problem}" for problem in problems)
        raise UserError(f"{path} is not a usable board profile (see docs/hardware.md):{listed}")
    profile["name"] = path.stem
    profile["title"] = profile["title"] or path.stem
    profile["psram"] = profile["psram"] or "SPIRAM" in profile["micropython"]["variant"]
    profile["usb_ids"] = [usb_id.upper() for usb_id in profile["usb_ids"]]
    return profile


def _find(wanted: str) -> Path:
    names = board_names()
    if wanted.lower() in names:
        return resources.BOARDS / f"{wanted.lower()}.toml"
    if re.fullmatch(r"[\w-]{0,60}", wanted) and not Path(wanted).is_file():
        raise UserError(
            f"There is no board called {wanted!r}.{_suggest(wanted, names)} "
            f"Choose from {', '.join(names)}, or give the path of a profile."
        )
    return Path(wanted)


def _read(path: Path) -> dict[str, Any]:
    raw = textfile.read_bytes(path, "board profile")
    if len(raw) > LARGEST_FILE:
        raise UserError(f"{path} is over {LARGEST_FILE // 1024} KB: is it really a board profile?")
    # No-break spaces come with text copied from a web page, and TOML does not take them.
    text = textfile.decode(raw, path).replace("\u00a0", " ")
    try:
        return tomllib.loads(textfile.composed(text))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid TOML: {error}{_line_of(error, text)}") from None


def _line_of(error: Exception, text: str) -> str:
    found = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(found[1]) - 1] if found else ""
    return f". Correct {line!r:.60}." if line else ". Correct it and try again."


def _table(written: dict[str, Any], keys: _Keys, at: str, problems: list[str]) -> dict[str, Any]:
    for key in written:
        if key not in keys:
            problems.append(f"{at + key!r} is not a known key.{_suggest(key, keys)}")
    table = {}
    for key, (kind, default) in keys.items():
        value = written.get(key, default)
        if value is _REQUIRED:
            problems.append(f"{at}{key} is missing.")
        elif key in written and not _is(value, kind):
            problems.append(f"{at}{key} must be {_describe(kind)}, not {value!r:.40}.")
        elif isinstance(value, dict):
            value = _table(value, kind, f"{key}.", problems)
        table[key] = list(value) if isinstance(value, list) else value
    return table


def _is(value: Any, kind: Any) -> bool:
    if isinstance(kind, list):
        return isinstance(value, list) and all(type(item) is kind[0] for item in value)
    return type(value) is (dict if isinstance(kind, dict) else kind)


def _describe(kind: Any) -> str:
    if isinstance(kind, list):
        return f"a list, each item {_TYPE_NAMES[kind[0]]}"
    return "a [table]" if isinstance(kind, dict) else _TYPE_NAMES[kind]


def _suggest(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.lower(), list(known), n=1)
    return f" Did you mean {close[0]}?" if close else ""
