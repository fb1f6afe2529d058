"""The sentence-embedding model of `inquest pack link`. Only this file needs the `link` extra."""

import functools
import importlib
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track

from inquest_tools.errors import UserError
from inquest_tools.links.guessing import Nearness
from inquest_tools.text.terminal import printable, shortened

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_BATCH = 64


def open_model(name_or_folder: str) -> Nearness:
    """Fetches a model from its hub the first time, unless it is a folder."""
    console = Console(stderr=True)
    if name_or_folder.startswith((".", "/", "~")) and not Path(name_or_folder).is_dir():
        raise UserError(f"there is no folder {printable(name_or_folder)}; check --model")
    console.print(f"Loading {printable(name_or_folder)}", markup=False, highlight=False)
    model = _load(name_or_folder)

    @functools.cache
    def vectors(texts: tuple[str, ...]) -> list[Any]:
        starts = track(range(0, len(texts), _BATCH), f"Reading {len(texts)} texts", console=console)
        return [
            vector
            for at in starts
            for vector in model.encode(list(texts[at : at + _BATCH])).tolist()
        ]

    def nearness(first: Sequence[str], second: Sequence[str]) -> list[list[float]]:
        return list(model.similarity(vectors(tuple(first)), vectors(tuple(second))).tolist())

    return nearness


def _load(name_or_folder: str) -> Any:
    try:
        library = importlib.import_module("sentence_transformers")
    except ImportError:
        raise UserError(
            "linking needs a language model, which is not installed by default. "
            f"Run: {shlex.quote(sys.executable)} -m pip install sentence-transformers"
        ) from None
    try:
        return library.SentenceTransformer(name_or_folder, device="cpu")
    except Exception as error:  # The hub, the network and each file format have their own kinds.
        why = printable(shortened(str(error).strip().split("\n")[0], 160))
        raise UserError(
            f"the model {printable(name_or_folder)} cannot be loaded ({why}); check the name and "
            "the network, or give a model's folder with --model"
        ) from None
