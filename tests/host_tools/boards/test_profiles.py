import json
import random

import pytest

from inquest_tools import cli, resources
from inquest_tools.boards import DEFAULT_BOARD, LARGEST_FILE, board_names, load_board
from inquest_tools.errors import UserError

CROW, DEVKIT, MAGTAG = "crowpanel-42", "devkit-waveshare-42", "magtag"


def text_of(board):
    return (resources.BOARDS / f"{board}.toml").read_text()


@pytest.fixture
def load(tmp_path):
    def load(raw):
        path = tmp_path / "mine.toml"
        path.write_bytes(raw if isinstance(raw, bytes) else raw.encode())
        return load_board(str(path))

    return load


def test_the_four_built_in_profiles_load_as_plain_json():
    assert board_names() == [DEFAULT_BOARD, "crowpanel-29", DEVKIT, MAGTAG]
    for name in board_names():
        profile = load_board(name)
        assert json.loads(json.dumps(profile)) == profile
        assert (profile["name"], profile["native_usb"]) == (name, name == MAGTAG)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_users_profile_reads_the_same_however_it_was_saved(load, encoding, line_end):
    text = text_of(MAGTAG).replace("Adafruit", "Zoë's").replace("\n", line_end)
    text = text.replace("led = ", "led =\u00a0")
    expected = {**load_board(MAGTAG), "name": "mine", "title": "Zoë's MagTag (2025 edition)"}
    assert load(text.encode(encoding)) == expected


@pytest.mark.parametrize(
    ("board", "old", "new", "complaint"),
    [
        (CROW, "up = 6", "up = 12", "pin 12 is used twice, by panel.sck and buttons.up"),
        (CROW, "led = 41", "led = 49", "led is pin 49, which an esp32s3 lacks"),
        (CROW, "led = 41", "led = 35", "PSRAM"),
        (CROW, "led = 41", "led = 43", "link to the computer"),
        (CROW, "back = 1", "back = 42", "buttons.back is pin 42, which cannot wake"),
        (CROW, "led = 41", 'led = "41"', "led must be a whole number"),
        (CROW, "led = 41", "led = true", "led must be a whole number"),
        (CROW, "mosi =", "mossi =", "'panel.mossi' is not a known key. Did you mean mosi?"),
        (CROW, "busy = 48", "", "panel.busy is missing"),
        (CROW, "format = 1", "format = 2", "Update Inquest"),
        (CROW, "format = 1", "", "format is missing"),
        (CROW, '"esp32s3"', '"rp2040"', "chip must be one of"),
        (CROW, "GENERIC_S3", "GENERIC_S2", "is for another chip"),
        (CROW, "GENERIC_S3", "../x", "must be capitals"),
        (CROW, "offset = 0", "offset = 0x1000", "offset must be 0x0"),
        (CROW, "1A86:7523", "ch340", "vendor and product"),
        (CROW, "width = 400", "width = 296", "must be 400 and 300"),
        (CROW, '"uc8276c"', '"il0373"', "has no driver"),
        (CROW, "[panel]", "[panel]\nread_id = true", "only for an ssd1680"),
        (CROW, "[panel]", "[panel", "Correct '[panel'"),
        (DEVKIT, "cs = 21", "cs = 34", "can only be an input"),
        (DEVKIT, "cs = 21", "cs = 6", "needs for its flash"),
        (DEVKIT, "cs = 21", "cs = 17", "a WROVER needs for its PSRAM. Use pin 13, which is free"),
        (DEVKIT, "[buttons]", "[speaker]\npin = 16\n[buttons]", "speaker.pin is pin 16"),
        (DEVKIT, '"SPIRAM"', '"UNICORE"', "variant must be SPIRAM"),
        (DEVKIT, "format = 1", "format = 1\npsram = false", "Inquest needs PSRAM"),
        (DEVKIT, "flash_mb = 4", "flash_mb = 2", "flash_mb must be one of 4, 8"),
        (DEVKIT, "up = 25", "up = 35", "fit a resistor"),
        (DEVKIT, '["ok"]', '["ok", "up"]', "only one button"),
        (DEVKIT, '["ok"]', '["up"]', "must include ok"),
        (DEVKIT, "format = 1", "format = 1\nnative_usb = true", "no USB of its own"),
        (MAGTAG, 'wake = ["ok"]', 'wake = ["ok", "up"]', "fit a resistor"),
        (MAGTAG, 'wake = ["ok"]', 'wake = ["ok", "left"]', "has 'left'"),
        (MAGTAG, "led = 13", "led = 19", "link to the computer"),
        (MAGTAG, "pin = 4", "pin = 40", "cannot measure"),
        (MAGTAG, "divider = 2", "divider = 1", "too much for a pin"),
    ],
)
def test_a_profile_that_could_not_work_is_refused_with_its_cause(load, board, old, new, complaint):
    assert old in text_of(board)
    with pytest.raises(UserError) as caught:
        load(text_of(board).replace(old, new))
    assert complaint in str(caught.value)


def test_a_devkit_profile_from_before_psram_moves_to_the_spiram_build(load):
    profile = load(text_of(DEVKIT).replace('variant = "SPIRAM"', "").replace("flash_mb = 4", ""))
    assert (profile["micropython"]["variant"], profile["flash_mb"]) == ("SPIRAM", None)


def test_every_problem_is_reported_at_once(load):
    with pytest.raises(UserError, match=r"(?s)panel.cs is pin 99.*led is pin 98"):
        load(text_of(CROW).replace("led = 41", "led = 98").replace("cs = 45", "cs = 99"))


def test_a_huge_file_is_refused(load):
    with pytest.raises(UserError, match="over 64 KB"):
        load(text_of(CROW) + "#" * LARGEST_FILE)


@pytest.mark.parametrize(
    ("wanted", "complaint"),
    [
        ("magtg", "Did you mean magtag?"),
        ("", "no board called"),
        ("no/such.toml", "no such file"),
        (".", "a folder"),
        ("x" * 5000, "cannot be read"),
    ],
    ids=range(5),
)
def test_a_board_that_is_not_there_is_named(wanted, complaint):
    with pytest.raises(UserError, match=complaint):
        load_board(wanted)


def test_mangled_profiles_give_only_clear_errors(load):
    dice = random.Random(5)
    values = ["-1", "1e9", "9" * 5000, "[]", "[[1]]", "{}", "{a=1}", '""', "1979-05-27", "[" * 5000]
    samples = [dice.randbytes(200) for _ in range(20)] + [b"\xff\xfe\x00", b""]
    for _ in range(400):
        lines = text_of(dice.choice(board_names())).splitlines()
        at = dice.randrange(len(lines))
        key = lines[at].partition("=")[0].strip("[] ")
        lines[at] = dice.choice([f"{key} = {dice.choice(values)}", f"[[{key}]]", f"[{key}]", ""])
        samples.append("\n".join(lines))
    refused = 0
    for sample in samples:
        try:
            json.dumps(load(sample))
        except UserError as error:
            refused += 1
            assert len(str(error)) < 2000
    assert refused > 300


def test_the_command_lists_the_boards_and_marks_the_default(capsys):
    assert cli.main(["boards"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == board_names()
    assert [line.endswith("(default)") for line in lines] == [True, False, False, False]


def test_the_command_exits_2_on_a_bad_profile(capsys):
    assert cli.main(["boards", "nowhere.toml"]) == 2
    assert "nowhere.toml" in capsys.readouterr().err
