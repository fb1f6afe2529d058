"""Inquest: hidden-role murder games on an e-ink handheld."""

VERSION = "0.3.0"

if __file__.endswith(".mpy"):  # Compiled for a board, where the other modules share one file
    import sys

    # Or each `import os` would search the flash for a file of that name, nine times over.
    sys.path[:] = [".frozen"]
    from inquest import bundle

    __path__ = bundle.mount(__path__)  # type: ignore[assignment, arg-type]
