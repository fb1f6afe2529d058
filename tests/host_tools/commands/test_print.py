"""`inquest print` writes its file whole, or says why not and leaves things as they were."""

import errno
from pathlib import Path

import pypdfium2
import pytest

from inquest_tools.cli import main
from tests.host_tools.printing.paper import lines, pages, write_pack


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "tiny.csv", list("ABCDEFGHI"))


def print_bone(pack, output, *more):
    return main(["print", "--pack", pack, "--game", "singing-bone", "-o", str(output), *more])


def test_the_options_reach_the_paper_and_a_short_deck_is_pointed_out(pack, tmp_path, capsys):
    output = tmp_path / "cards.pdf"
    output.write_text("last week's")
    assert print_bone(pack, output, "--paper", "Letter", "--small") == 0
    pdf = output.read_bytes()
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == pytest.approx((612, 792), abs=0.1)
    names = [line for line in lines(pages(pdf, "Possession cards")[0]) if line.text == "POSSESSION"]
    assert len({round(line.box.centre[0] / 10) for line in names}) == 5  # columns of small cards
    assert "enough for 4 players" in capsys.readouterr().err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards.pdf", "tiny.csv"]


def test_a_bad_pack_leaves_the_old_pdf(tmp_path, capsys):
    output = tmp_path / "cards.pdf"
    output.write_text("last week's")
    (tmp_path / "bad.csv").write_text("deck,text\nmaens,Rope\n")
    assert print_bone(str(tmp_path / "bad.csv"), output) == 2
    assert "did you mean 'means'" in capsys.readouterr().err
    assert output.read_text() == "last week's"


def test_a_disk_that_fills_up_leaves_the_old_pdf(pack, tmp_path, capsys, monkeypatch):
    def fill_up(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    output = tmp_path / "cards.pdf"
    output.write_text("last week's")
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    monkeypatch.setattr("inquest_tools.commands.print.make_pdf", lambda *choices: b"%PDF")
    assert print_bone(pack, output) == 2
    assert "No space left" in capsys.readouterr().err
    assert output.read_text() == "last week's"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards.pdf", "tiny.csv"]


@pytest.mark.parametrize("name", ["no/such/folder.pdf", ".", "tiny.csv/cards.pdf", "tiny.csv"])
def test_an_output_that_cannot_or_must_not_be_written_is_named(pack, tmp_path, capsys, name):
    before = Path(pack).read_bytes()
    assert print_bone(pack, tmp_path / name) == 2
    assert str(tmp_path / name) in capsys.readouterr().err
    assert Path(pack).read_bytes() == before
