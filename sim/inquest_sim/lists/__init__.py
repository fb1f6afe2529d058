"""Reads the lists of names and cards that people type or paste.

The `inquest` command runs this on a file, and the browser runs it on a form, so it keeps to what
MicroPython has: no regular expressions, no Unicode tables, and `strip` only for ASCII.
"""

# Without ".py", as MicroPython must be given them.
MODULES = tuple(
    "lists/" + name
    for name in ("__init__", "cards", "checks", "deck_file", "lines", "names", "outline", "remarks")
)
