"""Any file that a user wrote is read as written, or refused with the remedy."""

import json
import os
import tracemalloc

import pytest

from inquest_tools.packs import load_pack
from inquest_tools.players.roster import read_roster
from inquest_tools.records import read_record
from inquest_tools.text.textfile import LARGEST_FILE, named_encoding, read_text
from tests.support.user_files import inquest, refusal, saved

READERS = [load_pack, read_roster, read_record]


def read(path):
    return read_text(path, "roster")


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
@pytest.mark.parametrize("named", [None, "cp1252"])
def test_unicode_reads_the_same_whatever_encoding_is_named(tmp_path, mark, encoding, named):
    text = "Łucja\nΣοφία\nДмитрий\n"
    with named_encoding(named):
        assert read(saved(tmp_path, (mark + text).encode(encoding))) == text


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
def test_any_line_end_is_one_line_end(tmp_path, end):
    assert read(saved(tmp_path, f"Ann{end}Bo{end}\x1a")) == "Ann\nBo\n"


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("Āmurs", "cp1257"), ("Café", "cp1252"), ("Нож", "cp1251"), ("ナイフ", "shift-jis")],
)
def test_another_encoding_is_refused_with_both_remedies_until_it_is_named(
    tmp_path, capsys, word, encoding
):
    path = saved(tmp_path, f"deck;text\r\nmeans;{word}\r\n".encode(encoding))
    code, _, err = inquest(capsys, "pack", "check", path)
    assert code == 2
    assert all(part in err for part in ("line 2", "CSV UTF-8", "--encoding", "ENCODING="))
    with named_encoding(encoding):
        assert read(path) == f"deck;text\nmeans;{word}\n"


def test_the_option_serves_a_pack_and_its_words_beside_links_in_utf8(tmp_path, capsys):
    path = saved(tmp_path, "Āmurs".encode("cp1257"), "means.txt")
    saved(tmp_path, "Murderer = Vīrs".encode("cp1257"), "means.words")
    saved(
        tmp_path, "inquest links 1\ncause: Death came from\nWeight\nstrongly: Āmurs", "means.links"
    )
    code, out, _ = inquest(capsys, "pack", "check", path, "--json", "--encoding", "cp1257")
    assert (code, json.loads(out)) == (0, {"decks": {"means": [["Āmurs"]]}})
    assert "leaves out" not in inquest(capsys, "pack", "check", path, "--encoding", "cp1257").out


def test_utf16_with_no_mark_must_be_named_too(tmp_path):
    path = saved(tmp_path, "Ann\nBo".encode("utf-16-le"))
    assert "--encoding" in refusal(read, path)
    with named_encoding("utf-16-le"):
        assert read(path) == "Ann\nBo"


@pytest.mark.parametrize("name", ["klingon", "hex", ""])
def test_an_encoding_that_does_not_exist_is_refused_with_examples(capsys, name):
    code, _, err = inquest(capsys, "replay", "game.json", "--encoding", name)
    assert code == 2
    assert f"no encoding called '{name}'" in err


@pytest.mark.parametrize("command", ["sim", "deploy", "players", "print", "web", "pack link"])
def test_each_command_that_reads_text_takes_an_encoding(capsys, command):
    with pytest.raises(SystemExit):
        inquest(capsys, *command.split(), "--help")
    assert "--encoding NAME" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Zoë\n".encode() + "José\n".encode("cp1252"), "line 2 is not UTF-8"),
        ("Ann\nŁucja Б".encode()[:-1], "line 2 is not UTF-8"),
        ("Ann\nBo".encode("utf-16")[:-1], "line 2 is not UTF-16"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        (b"{\\rtf1 Ann}", "rich text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Office document"),
    ],
)
def test_a_file_that_is_not_text_throughout_says_what_it_is(tmp_path, content, cause):
    assert cause in refusal(read, saved(tmp_path, content))


@pytest.mark.parametrize("reader", READERS)
def test_a_path_that_is_no_file_says_what_it_is(tmp_path, reader):
    assert "no such file" in refusal(reader, str(tmp_path / "absent.csv"))
    assert "a folder" in refusal(reader, str(tmp_path))
    assert "a device" in refusal(reader, os.devnull)
    assert "cannot be read" in refusal(reader, str(tmp_path / ("x" * 300)))


def test_a_pipe_is_read_and_one_with_no_writer_does_not_hang(tmp_path):
    reading, writing = os.pipe()
    os.write(writing, b"Ann\n")
    os.close(writing)
    assert read(f"/dev/fd/{reading}") == "Ann\n"
    os.close(reading)
    os.mkfifo(tmp_path / "pipe")
    assert read(tmp_path / "pipe") == ""


def test_the_limit_is_one_megabyte_exactly(tmp_path):
    assert len(read(saved(tmp_path, b" " * 1_000_000))) == 1_000_000
    assert "at most 1 MB" in refusal(read, saved(tmp_path, b" " * 1_000_001))


@pytest.mark.parametrize("reader", READERS)
def test_a_huge_file_is_refused_before_it_is_read_whole(tmp_path, reader):
    path = saved(tmp_path, b"")
    os.truncate(path, 200 * LARGEST_FILE)
    tracemalloc.start()
    message = refusal(reader, path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "at most 1 MB" in message
    assert peak < 3 * LARGEST_FILE
