"""`inquest web`: what it builds and serves, and how it fails."""

import gzip
import re
import socket
import struct
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from inquest_tools.cli import main
from inquest_tools.commands import web
from inquest_tools.fonts.bitmaps import unpacked
from inquest_tools.website import glyphs, runtime
from inquest_tools.website.build import write_site
from inquest_tools.website.on_demand import PDF
from inquest_tools.website.server import open_server
from tests.support.browser import built_site, need_interpreter, serving


def _stand_in_pdf(packs, paper, language):
    return f"%PDF {[pack.stem for pack in packs]} {paper} {language}".encode()


@pytest.fixture
def quick(monkeypatch):
    """Builds with no PDF to speak of, which would take most of the time."""
    need_interpreter()
    monkeypatch.setattr(glyphs, "BLOCKS", ("73", "bb"))
    monkeypatch.setattr(web, "make_pdf", _stand_in_pdf)


def failure(capsys, *arguments):
    assert main(["web", *map(str, arguments)]) == 2
    return capsys.readouterr().err


def test_the_site_has_a_first_load_under_1500_kb_and_each_pack_in_each_language(tmp_path, quick):
    assert main(["web", "--no-serve", "--pack", "family", "--out", str(tmp_path)]) == 0
    assert sum(map(len, built_site().values())) < 1_500_000
    assert (tmp_path / PDF).read_bytes().startswith(b"%PDF")
    assert (tmp_path / PDF).read_bytes() == (tmp_path / "print/en/packs/family-a4.pdf").read_bytes()
    assert len({path.read_bytes() for path in tmp_path.glob("print/*/packs/*.pdf")}) == 20
    assert not re.search("print/|pictures/all", (tmp_path / "worker.js").read_text())
    assert f'href="{PDF}"' in (tmp_path / "index.html").read_text()
    assert PDF not in (tmp_path / "worker.js").read_text()
    licences = (tmp_path / "licences.txt").read_text()
    assert "MicroPython" in licences
    kept = {f"licences/{path.name}" for path in tmp_path.glob("licences/*")}
    assert set(re.findall(r"licences/\S+", licences)) == kept


def test_without_the_large_font_common_chinese_is_still_drawn_and_the_rest_is_named(quick, capsys):
    blocks = {path: gzip.decompress(draw()) for path, draw in glyphs.glyph_jobs().items()}
    drawn = {path: unpacked(block.partition(b"\n")[2]) for path, block in blocks.items()}
    assert ord("王") in drawn["glyphs/73.bin"] and not drawn["glyphs/bb.bin"]
    assert "Korean" in capsys.readouterr().err


def test_the_server_gives_webassembly_its_type(tmp_path):
    write_site(built_site(), tmp_path)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with serving(tmp_path) as address, direct.open(address + "micropython.wasm") as answer:
        assert answer.headers["Content-Type"] == "application/wasm"


def test_a_browser_that_hangs_up_leaves_no_traceback(tmp_path, capsys):
    with open_server(tmp_path, 0) as server:
        with socket.create_connection(server.server_address) as tab:
            request = server.get_request()
            tab.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        server.process_request_thread(*request)
    assert capsys.readouterr().err == ""


def test_play_begins_before_the_pdfs_are_drawn_and_a_request_for_one_waits(
    tmp_path, capsys, monkeypatch, quick
):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    asked = []

    def fetch(address):
        with direct.open(address, timeout=60) as answer:
            return answer.read()

    def make_pdf(*_, **__):
        if asked:
            asked[0].result()
            raise KeyboardInterrupt
        address = re.search(r"http://\S+", capsys.readouterr().out)[0]
        asked.append(visitor.submit(fetch, address + PDF))
        assert b"<title>" in fetch(address)
        assert not asked[0].done()
        return b"%PDF at last"

    monkeypatch.setattr(web, "make_pdf", make_pdf)
    with ThreadPoolExecutor() as visitor:
        assert main(["web", "--out", str(tmp_path), "--port", "0"]) == 0
    assert asked[0].result() == b"%PDF at last"


def test_a_rebuild_leaves_other_files_alone(tmp_path, quick):
    (tmp_path / "CNAME").write_text("mine")
    for _ in range(2):
        assert main(["web", "--no-serve", "--out", str(tmp_path)]) == 0
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_another_site_is_not_overwritten(tmp_path, capsys, quick):
    (tmp_path / "index.html").write_text("mine")
    assert "index.html" in failure(capsys, "--no-serve", "--out", tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_file_in_place_of_the_folder_is_named(tmp_path, capsys, quick):
    (tmp_path / "site").touch()
    assert "writable folder" in failure(capsys, "--no-serve", "--out", tmp_path / "site")


def test_a_port_that_is_taken_or_impossible_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70000):
            assert f"port {port} cannot" in failure(capsys, "--out", tmp_path, "--port", port)


@pytest.mark.parametrize(
    ("npm", "says"),
    [
        (None, "Install Node.js"),
        ("echo 'npm error code ENOTFOUND' >&2; exit 1", "ENOTFOUND"),
        ("echo other > other.tgz", "not the one"),
    ],
)
def test_trouble_with_npm_is_explained_and_builds_nothing(tmp_path, capsys, monkeypatch, npm, says):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "cached_archive", lambda: tmp_path / "cached.tgz")
    monkeypatch.setattr(web, "make_pdf", lambda *_, **__: pytest.fail("The error waits for PDFs."))
    (tmp_path / "cached.tgz").write_bytes(b"torn")
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    assert says in failure(capsys, "--no-serve", "--out", tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_once_fetched_the_interpreter_needs_no_npm(monkeypatch):
    site = built_site()
    monkeypatch.setenv("PATH", "")
    assert runtime.runtime_files()["micropython.wasm"] == site["micropython.wasm"]
