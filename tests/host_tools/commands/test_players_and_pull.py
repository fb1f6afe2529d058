"""`inquest players` and `inquest pull`, against the served board."""

from inquest.store import documents
from inquest_tools.cli import main
from tests.support.table import Table
from tests.support.workbench import eventually, files_in, put_files

pytest_plugins = ["tests.support.workbench"]

NAMES = ["[bold]", "../x", "Ωμέγα", "O'Neil \\"]
MARKS_ITS_BOOT = {"main.py": b"open('booted', 'w').close()"}


def serve_and_forget_the_first_boot(workbench):
    put_files(workbench.flash, MARKS_ITS_BOOT)
    mark = workbench.flash / "booted"
    workbench.serve()
    eventually(mark.exists)
    mark.unlink()
    return mark


def test_names_reach_the_devices_screen_as_typed_and_the_app_restarts(workbench, tmp_path):
    put_files(tmp_path, {"names.txt": "\n".join(NAMES).encode()})
    booted = serve_and_forget_the_first_boot(workbench)
    done = workbench.inquest("players", tmp_path / "names.txt")
    assert ", ".join(NAMES) in done.out
    eventually(booted.exists)

    table = Table(files={"data/players": files_in(workbench.flash)["data/players"]})
    table.choose("Players")
    assert all(name in " ".join(table.choices) for name in NAMES)


def test_a_known_player_keeps_their_wins_in_any_case_and_the_rest_are_benched(workbench, tmp_path):
    standings = {"counted": [2, 1], "players": [["Bo", 2, 1, 0], ["Cy", 2, 2, 0]]}
    old = {"roster": [["Bo", True], ["Cy", True], ["Gus", False]], "standings": standings}
    put_files(workbench.flash, {f"data/{kind}": documents.encode(kind, old[kind]) for kind in old})
    put_files(tmp_path, {"names.txt": b"Ann\nbo\n"})
    workbench.serve()
    assert "On the bench: Cy, Gus" in workbench.inquest("players", tmp_path / "names.txt").out

    table = Table(files={"data/players": files_in(workbench.flash)["data/players"]})
    table.choose("Players")
    assert table.choices[:4] == ["Ann", "bo", "Cy (bench)", "Gus (bench)"]
    table.choose("Done", "Standings")
    assert "Cy won 2 of 2 bo won 1 of 2" in table.words


def test_a_bad_roster_is_refused_before_any_port_is_looked_for(workbench, tmp_path):
    put_files(tmp_path, {"names.txt": b"Ann\nann\n"})
    done = workbench.inquest("players", tmp_path / "names.txt")
    assert (done.code, "line 2" in done.err) == (2, True)


def test_pull_copies_records_alone_and_never_over_a_different_one(workbench, tmp_path):
    on_device = {
        "data/records/000001.json": b"first",
        "data/records/000002.json": b"second",
        "data/records/000003.json.new": b"half",
        "data/records/000004.json/inside": b"a folder",
        "data/records/[red]..\\x.json": b"not ours",
        "data/game": b"secret",
    }
    put_files(workbench.flash, on_device)
    games = tmp_path / "games"
    put_files(games, {"000001.json": b"from another device"})
    booted = serve_and_forget_the_first_boot(workbench)
    assert "Copied 2 records" in workbench.inquest("pull", games).out
    eventually(booted.exists)
    assert "Copied 0 records; 2 already there" in workbench.inquest("pull", games).out
    assert files_in(games) == {
        "000001.json": b"from another device",
        "000001-2.json": b"first",
        "000002.json": b"second",
    }
    assert on_device.items() <= files_in(workbench.flash).items()


def test_pull_says_when_there_is_nothing_to_copy(workbench, tmp_path):
    done = workbench.serve().inquest("pull", tmp_path / "new" / "games")
    assert (done.code, "no finished game" in done.out) == (0, True)


def test_pull_into_a_file_is_a_clear_error(workbench, tmp_path):
    put_files(tmp_path, {"games": b""})
    done = workbench.inquest("pull", tmp_path / "games")
    assert (done.code, "Name another folder" in done.err) == (2, True)


def test_a_board_without_micropython_is_sent_to_deploy(workbench, tmp_path):
    workbench.cable(has_micropython=False)
    done = workbench.inquest("pull", tmp_path / "games")
    assert (done.code, "`inquest deploy` first" in done.err) == (1, True)


def test_a_line_of_several_names_in_a_list_does_not_become_one_player(tmp_path, capsys):
    put_files(tmp_path, {"names.txt": b"Ann, Bo, Cy, Di\nEve\n"})
    assert main(["players", str(tmp_path / "names.txt"), "--port", str(tmp_path / "none")]) == 2
    assert "one name a line" in capsys.readouterr().err


def test_a_bare_port_number_is_pointed_to_the_socket_form(tmp_path, capsys):
    assert main(["pull", str(tmp_path), "--port", "2217"]) == 1
    assert "--port socket://127.0.0.1:2217" in capsys.readouterr().err
