"""Builds from made-up packs and catalogues, and keeps what was built from the other tests."""

import contextlib
import sys

import pytest

from inquest_tools import resources


@contextlib.contextmanager
def other_inputs(**folders):
    """Replaces folders of `resources`. A cache that is filled meanwhile is emptied afterwards."""
    before = _misses()
    try:
        with pytest.MonkeyPatch.context() as patch:
            for name, folder in folders.items():
                patch.setattr(resources, name, folder)
            yield
    finally:
        for cache, misses in _misses().items():
            if misses != before.get(cache, 0):
                cache.cache_clear()


def _misses():
    return {
        value: value.cache_info().misses
        for name, module in list(sys.modules.items())
        if name.startswith(("inquest_tools.", "tests."))
        for value in vars(module).values()
        if hasattr(value, "cache_info")
    }
