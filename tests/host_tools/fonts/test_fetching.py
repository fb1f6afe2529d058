"""Fetching a font, from an npm of the test's own that copies an archive or fails."""

import hashlib
import io
import os
import tarfile

import pytest

from inquest_tools.errors import UserError
from inquest_tools.fonts.fetching import FontPackage, fetched

FONT = b"outlines"
PACKAGE = FontPackage(
    "Bars", "npm", "bars@1", "package/bars.woff", hashlib.sha256(FONT).hexdigest()
)


@pytest.fixture
def npm(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.defpath}")

    def offer(font):
        script = "echo 'npm error code ENOTFOUND' >&2; exit 1"
        if font:
            with tarfile.open(tmp_path / "bars.tgz", "w:gz") as archive:
                member = tarfile.TarInfo(PACKAGE.member)
                member.size = len(font)
                archive.addfile(member, io.BytesIO(font))
            script = f"cp '{tmp_path}/bars.tgz' ."
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return offer


def test_a_font_is_fetched_once_and_again_if_its_copy_is_damaged(npm, tmp_path):
    npm(FONT)
    assert fetched(PACKAGE) == FONT
    (tmp_path / "cache/fonts/bars.woff").write_bytes(b"torn")
    assert fetched(PACKAGE) == FONT
    npm(None)
    assert fetched(PACKAGE) == FONT


def test_a_font_with_another_hash_is_refused_and_not_kept(npm, tmp_path):
    npm(b"other outlines")
    with pytest.raises(UserError, match="not the one that Inquest was tested with"):
        fetched(PACKAGE)
    assert not (tmp_path / "cache").exists()


def test_without_a_network_or_a_client_the_message_offers_the_font_option(npm, monkeypatch):
    npm(None)
    with pytest.raises(UserError, match=r"could not fetch the font Bars .*ENOTFOUND.*--font"):
        fetched(PACKAGE)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match=r"Install Node.js, or name a font file with --font"):
        fetched(PACKAGE)
