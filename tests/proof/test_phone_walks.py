"""Tables whose phones tap at random, repeat themselves, race, vanish and come back."""

import json
import random

import pytest

from inquest.store import documents
from inquest_tools.records import judge
from tests.proof.breach import Breach, require
from tests.proof.depth import SOAK
from tests.proof.ledger import stored
from tests.proof.plants import plant
from tests.support.phones import Phone, knock, with_phones
from tests.support.table import game

STARTS = [
    game("singing-bone", 5, scoring=True, rounds=1),
    game("deception", 6, accomplice=True, witness=True, events=True),
    game("singing-bone", 4, device_leads=True, scoring=True, rounds=1),
    game("deception", 4, device_leads=True, events=True, speech_s=0),
    game("deception", 4, evidence="table", clues="table", events=True),
    game("singing-bone", 4, night="narrated", clues="table", scoring=True, rounds=1),
    game("deception", 6, night="narrated", accomplice=True),
]


class PhoneWalk:
    def __init__(self, seed, files=None):
        self.chance, start = random.Random(seed), STARTS[seed % len(STARTS)]
        names = self.chance.sample(start["players"], len(start["players"]) - seed % 2)
        self.table, self.phones = with_phones(start, names, seed=seed, files=files)
        self._seen = {name: phone.look().reply for name, phone in self.phones.items()}

    def walk(self, steps):
        for _ in range(steps):
            roll = self.chance.random()
            self._on_the_handheld() if roll < 0.2 else self._on_a_phone(roll)
            self._check_saved()
        self._finish_with_every_phone_dead()

    def _on_a_phone(self, roll):
        """A phone acts on what it last saw, which may be out of date."""
        chance, name = self.chance, self.chance.choice(sorted(self.phones))
        phone, seen = self.phones[name], self._seen[name]
        if roll < 0.21:
            self.table.send({"post": "/leave", "token": phone.token})
        elif phone.status == 401:
            status, reply = knock(self.table, name)
            phone = self.phones[name] = Phone(self.table, reply["token"]) if status < 300 else phone
        elif "turn" in seen:
            self._tap(phone, seen, roll)
        reply = phone.look().reply
        if phone.status == 200:
            require(reply["view"]["private_to"] in (None, name), "leak", reply)
            require(not (reply["covered"] and reply["view"]["private_to"]), "leak", reply)
        if chance.random() < 0.8:
            self._seen[name] = reply

    def _tap(self, phone, seen, roll):
        if roll < 0.27:
            move = self.chance.choice([{"open": False}, {"back": True}])
        elif seen["covered"] or not seen["choices"]:
            move = {"open": True}
        else:
            move = {"choose": self.chance.randrange(len(seen["choices"])) * (roll < 0.5)}
        phone.post(turn=seen["turn"], **move)
        if phone.status == 200 and "choose" in move and roll > 0.8:
            before = self._saved()
            again = phone.post(turn=seen["turn"], **move).status
            require((again, self._saved()) == (409, before), "counted twice", seen["screen"])

    def _on_the_handheld(self):
        table, roll = self.table, self.chance.random()
        if table.screen == "join-request":
            table.choose("Accept")
        elif roll < 0.05:
            table.cut_power()
        elif roll < 0.15:
            table.wait(31_000)
        elif roll < 0.45:
            table.press(self.chance.choice(["down", "back"]))
        elif table.phase != "result":
            table.onward()

    def _saved(self):
        return documents.decode("game", stored(self.table.data, "game"))

    def _check_saved(self):
        saved = self._saved()
        live = json.loads(json.dumps(self.table.handheld.app.match.save))
        require(saved["moves"] == live["moves"], "told before saved", self.table.screen)
        for key in live["round"].keys() - {"listed", "open", "phones"}:  # A boot redoes these.
            same = saved["round"].get(key) == live["round"].get(key)
            require(same, "told before saved", key)

    def _finish_with_every_phone_dead(self):
        self.table.cut_power()
        self.table.play_until("result")
        result = judge(self.table.record)
        require(result["finished"], "dead end", self.table.screen)


@pytest.mark.parametrize("seed", range(140 if SOAK else len(STARTS)))
def test_no_phone_loses_a_move_sees_anothers_secret_or_stops_the_game(seed):
    PhoneWalk(seed).walk(600 if SOAK else 250)


@pytest.mark.parametrize(
    ("promise", "file", "sound", "faulty"),
    [
        ("counted twice", "table_view/seat_routes.py", 'fields["turn"] != seat.turn', "False"),
        (
            "told before saved",
            "match/match.py",
            "saves.store(save)",
            "self.version > 2 or saves.store(save)",
        ),
    ],
)
def test_a_planted_fault_is_caught(promise, file, sound, faulty):
    with pytest.raises(Breach, match=promise):
        PhoneWalk(0, plant(file, sound, faulty)()).walk(250)
