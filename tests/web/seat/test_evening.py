"""Six phones and a TV play both games to their winners, with the device as lead."""

from playwright.sync_api import expect

from tests.support.browser import UPRIGHT, in_the_soak
from tests.support.seat_page import EAGER_POLLS, SeatPage
from tests.support.table import NAMES

SHORT_PHONE = UPRIGHT | {"viewport": {"width": 375, "height": 667}}
MAJORITY = 4
STAND_IN_AUDIO = """window.tones = 0;
const nothing = () => {}, connect = (next) => next;
window.AudioContext = class {
  state = "running";
  currentTime = 0;
  resume = async () => {};
  createOscillator = () => ({ connect, frequency: {}, start: () => tones++, stop: nothing });
  createGain = () => ({
    connect, gain: { setValueAtTime: nothing, exponentialRampToValueAtTime: nothing },
  });
};"""


def moves(host):
    host.send({"record": True})
    return host.reply["record"]["moves"]


def take_the_night(phones):
    for phone in phones.values():
        phone.choose("I am ready")
    for phone in phones.values():
        phone.at("cover").read_cover()


def agree(phones, call):
    for phone in list(phones.values())[:MAJORITY]:
        phone.choose(f"{call}, if most agree")


def singing_bone_with_a_seal(host, tv, phones):
    host.choose("New game", "Singing Bone", "6 players", "Bone", "the device", "Scoring")
    host.choose("More options", "Rounds", "1", "Done", "Deal")
    take_the_night(phones)
    murderer = moves(host)[0]["murderer"]
    sealer, *pointers = (name for name in phones if name != murderer)
    phones[sealer].choose("First clue", "Seal")
    phones[sealer].at("cover").read_cover()
    phones[sealer].choose(murderer, "Seal it")
    expect(tv.locator(".seat:has(.token.seal) h2")).to_have_text(sealer)

    for call in ["Next clue"] * 3 + ["Last timer", "Time to accuse"]:
        agree(phones, call)
    for name in [*pointers, murderer]:
        phones[name].at("cover").read_cover()
        phones[name].choose(sealer if name == murderer else murderer, "Lock it")
    phones[sealer].choose("Count of three", "Who pointed at whom?", "Open the seals")
    phones[sealer].choose("Let the Bone sing", "Name the murderer")
    expect(tv.locator(".guilty h2")).to_have_text(murderer)
    phones[sealer].choose("See the clues", "Scores", "Who won?")
    expect(tv.locator("#announcement strong")).to_have_text(f"The game goes to {sealer}.")


def deception_with_a_hunt(host, tv, phones):
    host.choose("New game", "Deception", "6 players", "Scientist", "the device")
    host.choose("Extra roles", "Accomplice and Witness", "More options", "Night", "quick")
    host.choose("Done", "Deal")
    take_the_night(phones)
    deal, crime = moves(host)[:2]
    murderer, accomplice, witness = deal["murderer"], deal["accomplice"], deal["witness"]
    means, clues = deal["hands"][murderer]
    solution = means[crime["means"] - 1], clues[crime["clue"] - 1]
    phones[witness].choose("First marker", "Accuse", murderer, *solution, "Spend the badge")
    phones[witness].choose("Continue")

    phones[murderer].choose("Name the Witness")
    phones[accomplice].choose("Name the Witness", witness, "Name them")
    expect(phones[murderer].at("seat").page.locator("#news")).to_have_text("The game has moved on.")
    phones[witness].choose("Reveal the witness", "Reveal the murderer", "See the clues", "Who won?")
    expect(tv.locator("#announcement strong")).to_have_text("The guilty win")


@in_the_soak
def test_six_phones_seal_point_and_hunt_and_a_muted_tv_is_silent(host, device, open_tv):
    script = EAGER_POLLS + STAND_IN_AUDIO
    tv = open_tv(script)
    phones = {name: SeatPage(device(SHORT_PHONE, script), host.link[0]) for name in NAMES[:6]}
    for name, phone in phones.items():
        phone.join(name)
        phone.at("seat")

    singing_bone_with_a_seal(host, tv, phones)
    tv.click("#sound")
    tones = tv.evaluate("tones")
    assert tones > 0
    host.wait(0)
    host.choose("Home")
    deception_with_a_hunt(host, tv, phones)
    assert tv.evaluate("tones") == tones
