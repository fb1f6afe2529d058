"""Parses JSON that a user wrote, refusing what the standard parser would let by or choke on."""

import json
import re
from pathlib import Path
from typing import NoReturn

from inquest_tools.text.terminal import quoted
from inquest_tools.text.textfile import FileProblem, composed

Json = bool | int | float | str | list["Json"] | dict[str, "Json"] | None

_DEEPEST = 32
_MOST_DIGITS = 30
_TOO_DEEP = f"lists and objects are nested more than {_DEEPEST} deep; flatten or remove them"


class _Refusal(Exception):
    pass


def parse(text: str, path: str | Path) -> Json:
    """The value, with every string in NFC so that a name matches itself however it was typed."""
    if not text.strip():
        raise FileProblem(path, "the file is empty; it should hold one JSON object")
    try:
        value = json.loads(
            text, object_pairs_hook=_object, parse_int=_integer, parse_constant=_constant
        )
        return _normalised(value, _DEEPEST)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FileProblem(path, f"not valid JSON at {where}: {_explain(error)}") from None
    except RecursionError:
        raise FileProblem(path, _TOO_DEEP) from None
    except _Refusal as refusal:
        raise FileProblem(path, str(refusal)) from None


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    members: dict[str, Json] = {}
    for written, value in pairs:
        key = _string(written)
        if key in members:
            raise _Refusal(f"duplicate key {quoted(key)} in one object; keep only one")
        members[key] = value
    return members


def _integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise _Refusal(f"the number {quoted(digits)} is too large; correct it")
    return int(digits)


def _constant(word: str) -> NoReturn:
    raise _Refusal(f"not valid JSON: {word} is no number; replace it with one, or with null")


def _string(text: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise _Refusal(f"{quoted(text)} holds half a character (a lone surrogate); retype it")
    return composed(text)


def _normalised(value: Json, levels_left: int) -> Json:
    if isinstance(value, list | dict) and not levels_left:
        raise _Refusal(_TOO_DEEP)
    if isinstance(value, list):
        return [_normalised(member, levels_left - 1) for member in value]
    if isinstance(value, dict):
        return {key: _normalised(member, levels_left - 1) for key, member in value.items()}
    return _string(value) if isinstance(value, str) else value


def _explain(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after or error.msg.startswith("Unterminated"):
        return "it ends too soon; close what is open, or see if the file was cut off"
    if (before.endswith(",") and after[0] in "]}") or "trailing comma" in error.msg:
        return "a comma with nothing after it; remove it"
    if after[0] in "'“”„«\u2018\u2019":
        return 'the wrong kind of quote; use straight double quotes (")'
    if after.startswith(("//", "/*", "#")):
        return "a comment, which JSON does not have; remove it"
    cause = error.msg.removesuffix(" at")
    return f"{cause[0].lower()}{cause[1:]} at {quoted(after.splitlines()[0])}; correct it"
