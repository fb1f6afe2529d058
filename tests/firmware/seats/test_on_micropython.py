"""Ten seats on real MicroPython, within the virtual radio's limits."""

from inquest_tools.image import write_files
from tests.support.phones import finish_the_night, join, place_markers
from tests.support.plays import deception
from tests.support.table import MicroPythonTable, write_flash
from tests.support.table_view import BroadcastTable, broadcast_files

START = deception(10, accomplice=True, witness=True)


def play(table):
    phones = {name: join(table, name) for name in START["players"]}
    finish_the_night(table, phones)
    place_markers(phones["Ann"])
    phones["Bo"].choose("Accuse", "Di")
    while phones["Bo"].screen != "seat":
        phones["Bo"].onward()
    table.play_until("answer")
    phones["Bo"].choose("Continue")
    phones["Flo"].choose("My role")
    phones["Flo"].post(open=True)
    return table.glass, table.record, [phone.look().reply for phone in phones.values()]


def test_ten_phones_get_the_replies_that_cpython_gives(tmp_path):
    flash = write_flash(tmp_path / "flash")
    write_files(flash, broadcast_files())
    with MicroPythonTable(flash, START) as real:
        assert play(real) == play(BroadcastTable(START))
