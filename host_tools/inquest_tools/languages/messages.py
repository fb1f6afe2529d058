"""Gathers every message that a player reads from the code, the rules pages and the web pages."""

import ast
import functools
import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from inquest_tools import resources

DEVICE, HOST, SITE, TABLE = "device", "host", "site", "table"

_TOOLS = Path(__file__).parents[1]
_FOLDERS = {  # as a checkout names them
    "firmware/inquest": resources.FIRMWARE,
    "host_tools/inquest_tools": _TOOLS,
    "sim/inquest_sim": resources.SIMULATOR,
    "web": resources.WEB,
}
_SOURCES = {
    DEVICE: ("firmware/inquest", "**/*.py", "games/*/manual.txt"),
    HOST: ("host_tools/inquest_tools", "**/*.py"),
    SITE: ("web", "*/**/*.js", "*/index.html"),
    TABLE: ("web", "*/**/*.js", "*/index.html"),
}
_ON_A_HANDHELD = ("shared", "table_view", "seat")  # TABLE's folders of web/; SITE has the rest
# What these say of a pasted list, the command prints in English and the site translates.
_REMARKS = ("sim/inquest_sim", "lists/*.py", "frontends/browser/*.py")
READERS = tuple(_SOURCES)
_CALLS = ("say", "say_count", "phrase")
_REMARK_CALLS = ("Problem", "Note")
_CALL = re.compile(rf"\b({'|'.join(_CALLS)})\(")
_SAID_IN_SCRIPT = re.compile(r"""\bsay\(\s*("(?:[^"\\]|\\.)*")""")
_SAID_IN_MARKUP = re.compile(r'\bdata-say>([^<]+)<|\bdata-label="([^"]+)"')
_UNDER_A_LIST = "on a web page, under a pasted list, after the number of a line"
_BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Use:
    """One place where a message is said."""

    key: str  # as `say` is given it, context and all
    file: str
    where: str  # for a translator
    plural: str = ""
    blanks: dict[str, str] = field(default_factory=dict)  # the code that fills each

    @property
    def context(self) -> str:
        return self.key.rpartition("|")[0]

    @property
    def text(self) -> str:
        return self.key.rpartition("|")[2]

    @property
    def english(self) -> tuple[str, ...]:
        return (self.text, self.plural) if self.plural else (self.text,)


def blanks_in(text: str) -> set[str]:
    return set(_BLANK.findall(text))


def uses(*readers: str) -> list[Use]:
    wanted = readers or READERS
    remarks = _remarks() if SITE in wanted else []
    return [use for reader in wanted for use in _uses(reader)] + remarks


@functools.cache
def _remarks() -> list[Use]:
    folder, *patterns = _REMARKS
    return [
        Use(key, f"{folder}/{path.relative_to(_FOLDERS[folder]).as_posix()}", _UNDER_A_LIST)
        for pattern in patterns
        for path in sorted(_FOLDERS[folder].glob(pattern))
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and _called(call) in _REMARK_CALLS
        if (key := _literal(call.args[0]))
    ]


@functools.cache
def _uses(reader: str) -> list[Use]:
    folder, *patterns = _SOURCES[reader]
    finders = {".py": _in_code, ".txt": _in_manual, ".js": _in_script, ".html": _in_markup}
    return [
        use
        for pattern in patterns
        for path in sorted(_FOLDERS[folder].glob(pattern))
        if folder != "web" or _reader_of_page(path) == reader
        for use in finders[path.suffix](
            path.read_text("utf-8"), f"{folder}/{path.relative_to(_FOLDERS[folder]).as_posix()}"
        )
    ]


def _reader_of_page(path: Path) -> str:
    return TABLE if path.relative_to(resources.WEB).parts[0] in _ON_A_HANDHELD else SITE


def _in_manual(source: str, file: str) -> Iterator[Use]:
    for page in source.strip().split("\n\n"):
        title, *lines = page.splitlines()
        yield Use(title, file, "the title of a rules page")
        yield from (Use(line, file, f'on the rules page "{title}"') for line in lines)


def _in_script(source: str, file: str) -> Iterator[Use]:
    for literal in _SAID_IN_SCRIPT.findall(source):
        yield Use(json.loads(literal), file, "on a web page")


def _in_markup(source: str, file: str) -> Iterator[Use]:
    for text, label in _SAID_IN_MARKUP.findall(source):
        yield Use(html.unescape(text or label), file, "on a web page")


def _in_code(source: str, file: str) -> Iterator[Use]:
    if not _CALL.search(source):
        return
    for statement in ast.parse(source).body:
        for part in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            yield from _in_statement(part, file)


def _in_statement(statement: ast.stmt, file: str) -> Iterator[Use]:
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
    screens = [call for call in calls if _called(call) in ("Screen", "question") and call.args[1:]]
    kinds = {id(call.args[1]): "the title" for call in screens} | {
        id(call.args[0]): "a choice"
        for call in calls
        if _called(call) in ("choice", "opens") and call.args
    }
    names = dict.fromkeys(name for call in screens if (name := _literal(call.args[0])))
    place = f"on the screen {' or '.join(names)}" if names else f"in {_name_of(statement)}"
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if _called(call) in _CALLS and call.args and (key := _literal(call.args[0])):
            blanks = {word.arg: ast.unparse(word.value) for word in call.keywords if word.arg}
            plural = _literal(call.args[1]) if _called(call) == "say_count" else ""
            yield Use(key, file, f"{kinds.get(id(call), '')} {place}".strip(), plural, blanks)


def _called(call: ast.Call) -> str:
    return call.func.id if isinstance(call.func, ast.Name) else ""


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _name_of(statement: ast.stmt) -> str:
    if isinstance(statement, ast.FunctionDef):
        return f"{statement.name}()"
    names = (node.id for node in ast.walk(statement) if isinstance(node, ast.Name))
    return next(names, "a list")
