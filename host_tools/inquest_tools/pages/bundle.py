"""Makes a page one file, since each more would take one of the handheld's ten sockets.

Deploy needs no Node.js, so this joins the modules itself. It knows only `import { a } from`,
`export` before a declaration, and the `export{a as b}` of a minified library.
"""

import base64
import hashlib
import posixpath
import re

from inquest_tools.pages.sources import page, source

_STYLE = re.compile(r'<link rel="stylesheet" href="([^"]+)">\n')
_SCRIPT = re.compile(r'<script type="module" src="([^"]+)"></script>')
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const|class) (\w+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"export\{([^}]*)\};")
_ANNOTATION = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)


def one_file(folder: str) -> bytes:
    """Its content security policy then allows that one script and style, and no other."""
    markup = page(folder)
    [entry] = _SCRIPT.findall(markup)
    script = "".join(["const modules = {};\n", *_modules(entry, {}).values()])
    style = "".join(map(source, _STYLE.findall(markup)))
    markup = markup.replace("script-src 'self'", f"script-src {_digest(script)}")
    markup = markup.replace("style-src 'self'", f"style-src {_digest(style)}")
    markup = _STYLE.sub("", markup).replace("</head>", f"<style>{style}</style>\n</head>")
    return _SCRIPT.sub(lambda _: f'<script type="module">{script}</script>', markup).encode()


def _modules(path: str, done: dict[str, str]) -> dict[str, str]:
    """Adds a module after all that it imports, each in a scope of its own."""

    def link(statement: re.Match[str]) -> str:
        needed = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement[2]))
        if needed not in done:
            _modules(needed, done)
        return f'const {statement[1]} = modules["{needed}"];'

    code = _IMPORT.sub(link, _ANNOTATION.sub("", source(path)))
    exports = [name for _, name in _EXPORT.findall(code)]
    for listed in _EXPORT_LIST.findall(code):
        exports.append(re.sub(r"([\w$]+) as (\w+)", r"\2: \1", listed))
    code = _EXPORT_LIST.sub("", _EXPORT.sub(r"\1", code))
    done[path] = (
        f'modules["{path}"] = (() => {{\n{code}return {{ {", ".join(exports)} }};\n}})();\n'
    )
    return done


def _digest(content: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()}'"
