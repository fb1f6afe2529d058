"""A table at which players have phones, each speaking to the firmware's own server."""

import json

from tests.support.table_view import BroadcastTable


class Phone:
    """The last reply's keys are attributes, as of a `Player`."""

    def __init__(self, table, token):
        self.table, self.token = table, token
        self.status, self.reply = None, {}

    def __getattr__(self, key):
        return self.look().reply[key]

    def look(self):
        return self._ask({"get": "/seat.json"})

    def post(self, **fields):
        return self._ask({"post": "/seat.json", "json": {"turn": self.turn} | fields})

    def choose(self, *labels):
        """Each label in turn: a whole one, or the start of just one. Covers are opened."""
        for label in labels:
            if self.covered:
                self.post(open=True)
            choices = self.choices
            starts = [each for each in choices if each.startswith(label)]
            assert label in starts or len(starts) == 1, f"{label} is not one of {choices}"
            self.post(choose=choices.index(label if label in starts else starts[0]))
            assert self.status == 200, self.reply

    def onward(self):
        """Opens the cover, or takes the first choice. False if there is nothing to do."""
        reply = self.look().reply
        if reply["choices"]:
            self.post(open=True) if reply["covered"] else self.post(choose=0)
        return bool(reply["choices"])

    @property
    def words(self):
        return " ".join(self.text)

    def _ask(self, request):
        self.table.send(request | {"token": self.token})
        self.status, self.reply = self.table.status, json.loads(self.table.body)
        return self


def knock(table, name, code=None):
    """Asks to join, and gives the status and the reply."""
    table.send({"post": "/join", "json": {"code": code or table.code, "name": name}})
    return table.status, json.loads(table.body)


def join(table, name):
    status, reply = knock(table, name)
    assert status in (200, 202), reply
    if status == 202:
        table.choose("Accept")
    return Phone(table, reply["token"])


def finish_the_night(table, phones):
    """Everyone does what is put before them, on the handheld too."""
    for _ in range(200):
        moved = [phone.onward() for phone in phones.values() if phone.phase == "night"]
        if table.phase != "night":
            return
        if not any(moved):
            table.onward()
    raise AssertionError(f"the night never ended; the handheld is at {table.screen}")


def with_phones(start, names=None, **setting):
    """The table at the study, and a phone for each of these players, or for all."""
    table = BroadcastTable(start, **setting)
    return table, {
        name: join(table, name) for name in start["players"] if not names or name in names
    }


def in_play(start, names=None, **setting):
    table, phones = with_phones(start, names, **setting)
    finish_the_night(table, phones)
    return table, phones


def place_markers(scientist, label="Place markers"):
    scientist.choose(label)
    while scientist.screen != "seat":
        scientist.onward()
