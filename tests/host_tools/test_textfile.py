"""Any file that a user wrote is read as written, or refused with the remedy."""

import os
import tracemalloc

import pytest

from inquest_tools.names import read_roster
from inquest_tools.packs import load_pack
from inquest_tools.records import read_record
from inquest_tools.text.textfile import LARGEST_FILE, read_text
from tests.support.user_files import refusal, saved

READERS = [load_pack, read_roster, read_record]


def read(path):
    return read_text(path, "roster")


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_reads_the_same_with_or_without_its_mark(tmp_path, encoding, mark):
    text = "Łucja\nΣοφία\nДмитрий\n"
    assert read(saved(tmp_path, (mark + text).encode(encoding))) == text


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
def test_any_line_end_is_one_line_end(tmp_path, end):
    assert read(saved(tmp_path, f"Ann{end}Bo{end}\x1a")) == "Ann\nBo\n"


@pytest.mark.parametrize(
    "text",
    [
        *("Café crème", "Zoë", "Œuf à la coq", "Cœur", "L’été", "Créée", "Forêt", "ÉPÉE"),
        *("Größe", "Süßes Öl", "Señor Muñoz", "¿Qué?", "¡Olé!", "Coração", "Nº 5", "Città"),
        *("Søren", "Blåbær", "Þórður", "Määttä", "Hääyö", "Miša", "„Zitat“", "McÉvoy"),
        *("£5 note", "5 €", "2 m³", "½ brick", "20°C", "“Lucky” coin — old…", "Brand™"),
    ],
)
def test_windows_1252_is_read(tmp_path, text):
    assert read(saved(tmp_path, text.encode("cp1252"))) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(word, "cp1250") for word in ("Młot", "Łukasz", "Paweł", "Nóż", "Świeca", "Koń", "Wąż")],
        *[(word, "cp1250") for word in ("Gwóźdź", "Żaneta", "Sól i miś", "Jiří", "Čaj")],
        *[(word, "iso8859-2") for word in ("Książka", "Wąs", "Jaś")],
        *[(word, "cp1251") for word in ("Нож", "Верёвка", "Анна")],
        *[(word, "cp1253") for word in ("Μαχαίρι", "Ζωή", "Άννα")],
        ("Свеча", "koi8-r"),
        ("Верёвка", "cp866"),
        ("Café", "mac-roman"),
        ("Jürgen", "mac-roman"),
        ("Café", "cp850"),
        ("Müller", "cp437"),
        ("ナイフ", "shift-jis"),
    ],
)
def test_another_code_page_is_refused_with_the_line_and_the_remedy(tmp_path, text, encoding):
    message = refusal(read, saved(tmp_path, f"Ann\r\n{text}\r\n".encode(encoding)))
    assert "line 2" in message
    assert "CSV UTF-8" in message


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Ręka", "cp1250"), ("Győr", "cp1250"), ("Ayşe", "cp1254"), ("Ян", "cp1251")],
)
def test_a_word_that_might_be_either_is_never_misread_in_silence(tmp_path, capsys, text, encoding):
    guess = read(saved(tmp_path, text.encode(encoding)))
    assert f"if '{guess}' is wrong, save it as UTF-8" in capsys.readouterr().err


@pytest.mark.parametrize("word", ["Młot", "Нож"])
def test_letters_that_a_spreadsheet_turned_into_question_marks_are_pointed_out(
    tmp_path, capsys, word
):
    lossy = word.encode("cp1252", errors="replace")
    read(saved(tmp_path, b"Who?\n" + lossy))
    assert f"if '{lossy.decode()}' lost letters" in capsys.readouterr().err


def test_letters_that_the_latin_pages_share_bring_no_warning(tmp_path, capsys):
    read(saved(tmp_path, "José Müller".encode("cp1252")))
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Zoë\n".encode() + "José\n".encode("cp1252"), "line 2 is cut off or not UTF-8"),
        ("Ann\nŁucja Б".encode()[:-1], "line 2 is cut off"),
        ("Ann\nBo".encode("utf-16")[:-1], "line 2 is cut off"),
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
