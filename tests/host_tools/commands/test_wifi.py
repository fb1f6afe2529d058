"""`inquest wifi`, against the served board."""

import io

import pytest

from inquest.store import documents
from inquest_tools.cli import main
from inquest_tools.usb import backup
from tests.support.workbench import files_in, put_files

pytest_plugins = ["tests.support.workbench"]


@pytest.fixture
def typed(monkeypatch):
    return lambda raw: monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(raw)))


def test_it_stores_the_network_as_typed_and_forgets_every_copy(workbench, typed):
    put_files(workbench.flash, {"data/wifi.damaged1": b"old sesame", "data/roster": b"kept"})
    typed(b"\xef\xbb\xbf open 'sesame' \r\n")
    done = workbench.serve().inquest("wifi", "Café; 2")
    assert done.code == 0 and "sesame" not in done.out + done.err
    stored = documents.decode("wifi", files_in(workbench.flash)["data/wifi"])
    assert stored == {"name": "Café; 2", "password": " open 'sesame' "}
    doctor = workbench.inquest("doctor")
    assert "sesame" not in doctor.out + doctor.err
    assert "is forgotten" in workbench.inquest("wifi", "--forget").out
    assert files_in(workbench.flash / "data") == {"roster": b"kept"}


def test_forgetting_names_the_backups_that_hold_a_password_and_closes_them_to_others(workbench):
    with_it, without = backup.keep("0a", {"data/wifi": b"?"}), backup.keep("0b", {"data/x": b"?"})
    with_it.chmod(0o644)
    said = workbench.serve().inquest("wifi", "--forget").out
    assert str(with_it) in said and str(without) not in said
    assert with_it.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("words", "password", "cause"),
    [
        ([], b"", "either a network's name or --forget"),
        (["Mill", "--forget"], b"", "either a network's name or --forget"),
        ([""], b"", "1 to 32 bytes"),
        (["é" * 17], b"", "1 to 32 bytes"),
        (["Mill"], b"", "no password was given"),
        (["Mill"], b"sesame\n", "8 to 63"),
        (["Mill"], b"sesame" * 11, "8 to 63"),
        (["Mill"], b"open \xff sesame\n", "not UTF-8"),
    ],
)
def test_a_mistake_is_named_before_any_board_is_called(typed, capsys, words, password, cause):
    typed(password)
    assert main(["wifi", *words, "--port", "no-such-port"]) == 2
    said = capsys.readouterr().err
    assert cause in said and "sesame" not in said
