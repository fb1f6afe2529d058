"""A round on a MagTag, which has every part, with each call into the port failing in turn."""

import functools
import tempfile
from pathlib import Path

from inquest.store import documents
from inquest_sim.cpython.port_calls import PortCalls
from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.frontends import phone
from inquest_sim.handheld import Handheld
from inquest_sim.player import Player
from inquest_sim.probe import Probe
from inquest_tools import extras
from inquest_tools.boards import load_board
from inquest_tools.image import pack_files
from tests.proof.depth import SOAK
from tests.support.table import fresh_flash, game

PROFILE = load_board("magtag")
NOTICES = ("crashed", "flash-full")
VITAL_PINS = [PROFILE["panel"][line] for line in ("sck", "mosi", "cs", "dc", "reset", "busy")]
VITAL_PINS += [PROFILE["buttons"][name] for name in ("up", "down", "ok", "back")]


@functools.cache
def flash(table_view):
    """In German, with a pack of the owner's, and a home network."""
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder, "possession.txt")
        pack.write_text("\n".join(f"Teapot {number}" for number in range(60)))
        files = pack_files(
            [str(pack)], documents.encode("settings", {"table_view": table_view}), "de"
        )
    files["data/wifi"] = documents.encode("wifi", {"name": "Mill", "password": "open sesame"})
    return fresh_flash("magtag") | extras.simulator_files(PROFILE) | files


def is_vital(call):
    """With no panel, buttons, clock or firmware there is nothing to say it with."""
    own_file = str(call.subject).lstrip("/").startswith(("live", "slot_a"))
    return own_file or call.subject in VITAL_PINS or call.name.startswith(("time", "machine.SPI"))


def is_needed_to_play(call):
    """A game that cannot be saved, or dealt by chance, must stop at a notice."""
    path = str(call.subject)
    saving = path.startswith("data") and not path.startswith(("data/packs", "data/wifi"))
    return saving or call.name == "os.urandom"


def is_left_to_the_soak(call):
    """The store treats every document alike, and every file of an extra."""
    if not isinstance(call.subject, str):
        return False
    if is_needed_to_play(call):
        return call.subject != "data/game.new"
    return call.name != "open.read"


def evening(calls, table_view):
    """The last screen: a round's result, or a notice."""
    handheld = Handheld(PROFILE, CPythonRuntime(flash(table_view), calls=calls), seed=1)
    probe = Probe(handheld, game("singing-bone", 4))

    def act(request):
        for action, argument in request.items():
            getattr(handheld, action)(argument)
        return probe.describe()

    handheld.power_on()
    player = Player(act, act({"wait": 22_000}))  # It gives the home network up, and hosts its own.
    for _ in range(100):
        if player.phase == "result" or player.screen in NOTICES:
            break
        player.onward()
    if handheld.chip.radio.stack.listener(phone.PORT):
        for path in ("/", "/view.json"):
            handheld.chip.radio.stack.dial(phone.PORT).write(
                f"GET {path} HTTP/1.1\r\n\r\n".encode()
            )
            player.wait(500)
    handheld.circuit.battery_mv = 3300  # The radio stops, so the chip can sleep.
    player.wait(3000)
    assert handheld.panel.glass == handheld.app.display.canvas.frame and player.text
    return "result" if player.phase == "result" else player.screen


def outcome(call, table_view):
    try:
        return evening(PortCalls(call.__eq__), table_view)
    except Exception as error:
        return repr(error)


def test_no_optional_part_stops_a_game_and_any_other_failure_gets_its_notice():
    sound, without_radio = PortCalls(), PortCalls()  # The second is far quicker to play.
    assert evening(sound, True) == evening(without_radio, False) == "result"
    names = {call.name for call in sound.made}
    assert {"network.WLAN", "machine.PWM", "machine.ADC.read_uv", "machine.lightsleep"} <= names
    assert "socket.socket.accept.send" in names
    wrong = {}
    for call in sorted(sound.made, key=str):
        if is_vital(call) or (is_left_to_the_soak(call) and not SOAK):
            continue
        allowed = ("result", *NOTICES) if is_needed_to_play(call) else ("result",)
        if (ended := outcome(call, SOAK or call not in without_radio.made)) not in allowed:
            wrong[call] = ended
    assert not wrong, "\n".join(f"{call}: {ended}" for call, ended in wrong.items())
