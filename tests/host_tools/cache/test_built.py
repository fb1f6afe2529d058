"""What is slow to build is kept, and is never stale, damaged or needed."""

import pytest

from inquest_tools.cache import built
from inquest_tools.cache.built import kept
from tests.support.inputs import other_inputs


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(built.platformdirs, "user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


def building(content):
    return lambda: {"file": content}


def test_it_is_built_again_only_once_an_input_has_changed(cache, tmp_path):
    assert kept("it", building(b"first")) == kept("it", building(b"second")) == {"file": b"first"}
    (tmp_path / "locales").mkdir()
    (tmp_path / "locales" / "it.po").write_text("new")
    with other_inputs(LOCALES=tmp_path / "locales"):
        assert kept("it", building(b"third")) == {"file": b"third"}


def test_a_damaged_copy_is_not_used(cache):
    kept("it", building(b"first"))
    [path] = cache.glob("built/*")
    path.write_bytes(path.read_bytes().replace(b"first", b"worst"))
    assert kept("it", building(b"second")) == {"file": b"second"}


def test_a_cache_that_cannot_be_written_is_done_without(cache):
    cache.write_text("not a folder")
    assert kept("it", building(b"first")) == {"file": b"first"}
