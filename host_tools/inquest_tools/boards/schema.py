"""The keys of a board profile, with the type and the default of each."""

import difflib
from collections.abc import Iterable, Mapping
from typing import cast

from inquest.device.protocols import Profile
from inquest_sim.hardware.circuit import BUTTONS

FORMAT = 1

_REQUIRED = object()
# A table's kind is its own keys, and a list's holds the type of its items.
_Kind = type | list[type] | dict[str, "tuple[_Kind, object]"]
_Keys = dict[str, tuple[_Kind, object]]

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
    "flash_mb": (int, None),
    "native_usb": (bool, False),
    "psram": (bool, True),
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


def completed(written: Mapping[str, object], name: str) -> tuple[Profile, list[str]]:
    """The profile with its defaults filled in. It is of no use if there are problems."""
    problems: list[str] = []
    profile = cast(Profile, _table(written, _PROFILE, "", problems))
    if not problems:
        profile["name"] = name
        profile["title"] = profile["title"] or name
        profile["usb_ids"] = [usb_id.upper() for usb_id in profile["usb_ids"]]
        named = profile["micropython"]
        # Of the official builds, only this one needs a variant to use any PSRAM at all.
        if named["build"] == "ESP32_GENERIC" and not named["variant"]:
            named["variant"] = "SPIRAM"
    return profile, problems


def suggestion(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.lower(), list(known), n=1)
    return f" Did you mean {close[0]}?" if close else ""


def _table(
    written: Mapping[str, object], keys: _Keys, at: str, problems: list[str]
) -> dict[str, object]:
    for key in written:
        if key not in keys:
            problems.append(f"{at + key!r} is not a known key.{suggestion(key, keys)}")
    table = {}
    for key, (kind, default) in keys.items():
        value = written.get(key, default)
        if value is _REQUIRED:
            problems.append(f"{at}{key} is missing.")
        elif value is not default and not _is(value, kind):
            problems.append(f"{at}{key} must be {_describe(kind)}, not {value!r:.40}.")
        elif isinstance(value, dict) and isinstance(kind, dict):
            value = _table(value, kind, f"{key}.", problems)
        table[key] = list(value) if isinstance(value, list) else value
    return table


def _is(value: object, kind: _Kind) -> bool:
    if isinstance(kind, list):
        return isinstance(value, list) and all(type(item) is kind[0] for item in value)
    return type(value) is (dict if isinstance(kind, dict) else kind)


def _describe(kind: _Kind) -> str:
    if isinstance(kind, list):
        return f"a list, each item {_TYPE_NAMES[kind[0]]}"
    return "a [table]" if isinstance(kind, dict) else _TYPE_NAMES[kind]
