"""Finds a board profile, reads it and fills in its defaults. docs/hardware.md has the format."""

import re
import tomllib
from pathlib import Path

from inquest.device.protocols import Profile as Profile
from inquest_tools import resources
from inquest_tools.boards.checks import hardware_problems
from inquest_tools.boards.schema import FORMAT, completed, suggestion
from inquest_tools.errors import UserError
from inquest_tools.text import textfile

DEFAULT_BOARD = "crowpanel-42"
LARGEST_FILE = 64 * 1024


def board_names() -> list[str]:
    """The built-in profiles, the default first."""
    names = sorted(path.stem for path in resources.BOARDS.glob("*.toml"))
    return sorted(names, key=lambda name: name != DEFAULT_BOARD)


def load_board(name_or_path: str | Path) -> Profile:
    """The checked profile, with every key present and "name" taken from the file's name."""
    path = _find(str(name_or_path))
    written = _read(path)
    version = written.get("format")
    if type(version) is int and version != FORMAT:
        remedy = "Update Inquest." if version > FORMAT else f"Write format = {FORMAT}."
        raise UserError(f"{path} is in format {version}; this Inquest reads {FORMAT}. {remedy}")
    profile, problems = completed(written, path.stem)
    if problems := problems or hardware_problems(profile):
        listed = "".join(f"\n  {problem}" for problem in problems)
        raise UserError(f"{path} is not a usable board profile (see docs/hardware.md):{listed}")
    return profile


def _find(wanted: str) -> Path:
    names = board_names()
    if wanted.lower() in names:
        return resources.BOARDS / f"{wanted.lower()}.toml"
    if re.fullmatch(r"[\w-]{0,60}", wanted) and not Path(wanted).is_file():
        raise UserError(
            f"There is no board called {wanted!r}.{suggestion(wanted, names)} "
            f"Choose from {', '.join(names)}, or give the path of a profile."
        )
    return Path(wanted)


def _read(path: Path) -> dict[str, object]:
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
