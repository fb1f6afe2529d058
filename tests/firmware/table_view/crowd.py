"""On MicroPython, in a flash's folder: plays a whole game while CLIENTS phones poll or stall."""

import binascii
import gc
import hashlib
import json
import random
import sys

from inquest_sim.bench import unpowered
from inquest_sim.frontends import phone
from inquest_sim.frontends.headless import Session
from inquest_sim.player import Player

POLL = phone.request_for("/view.json")


class Client:
    def __init__(self, manner):
        self.manner = manner
        self.connection, self.got, self.tag = None, b"", ""
        self.due_ms = self.views = self.unchanged = self.dropped = 0

    def act(self, stack, now):
        connection = self.connection
        if connection and self.manner == "polls":
            self.got += connection.read()
        if connection and connection.ended:
            self._finish()
            self.due_ms = now + random.randint(700, 1000)
        elif connection and self.manner == "dribbles" and not random.randint(0, 20):
            connection.write(b"G")
        elif not connection and now >= self.due_ms:
            self.connection = stack.dial(phone.PORT)
            if self.connection:
                self.connection.write(self._request())

    def _request(self):
        if self.manner == "polls":
            return phone.request_for("/view.json", self.tag)
        if self.manner == "babbles":
            at = random.randint(0, len(POLL))
            junk = bytes(
                [random.choice(b" \r\n:/?\0\xff\xc3a") for _ in range(random.randint(1, 5))]
            )
            return POLL[:at] + junk * random.choice((1, 1, 1, 1200)) + POLL[at:]
        return phone.request_for("/") if self.manner == "stops reading" else b""

    def _finish(self):
        got, self.got, self.connection = self.got, b"", None
        if not got:
            self.dropped += 1
            return
        reply = phone.Reply(got)
        self.tag = reply.headers["etag"]
        if reply.status == 304:
            self.unchanged += 1
        else:
            self.views += json.loads(reply.body)["format"]


def main(count, start):
    random.seed(1)
    handheld = unpowered(1)
    session = Session(handheld, json.loads(start))
    manners = ["polls"] * 8 + ["stays silent", "dribbles", "stops reading", "babbles"]
    clients = [Client(manner) for manner in manners]
    present = clients[:count]
    replies = hashlib.sha256()

    def let_them_act(state):
        if state == "idle":
            for client in present:
                client.act(handheld.chip.radio.stack, handheld.now_ms)

    handheld.chip.on_state.append(let_them_act)
    player = Player(session.answer, session.probe.report())
    player.watchers.append(lambda _: replies.update(json.dumps(sorted(player.reply.items()))))
    player.play_until("solution")
    present.clear()
    for client in clients:
        client.connection, client.got, client.tag = None, b"", ""
    player.wait(10_000)
    gc.collect()
    report = {"live_bytes": gc.mem_alloc(), "sockets": len(handheld.chip.radio.stack.open)}
    report["replies"] = binascii.hexlify(replies.digest()).decode()
    report["clients"] = [[each.views, each.unchanged, each.dropped] for each in clients]
    print(json.dumps(report))


main(int(sys.argv[1]), sys.stdin.readline())
