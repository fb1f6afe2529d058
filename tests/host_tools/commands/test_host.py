"""`inquest host`, as phones on the network meet it."""

import contextlib
import http.client
import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import zxingcpp
from PIL import Image

from inquest_sim.player import Player
from inquest_tools.cli import main
from tests.support.table import NAMES


class Host(Player):
    def __init__(self, process):
        self.process, self.greeting = process, []
        while not (line := process.stdout.readline()).startswith("{"):
            assert line, "it did not start"
            self.greeting.append(line.rstrip("\n"))
        super().__init__(self._ask, json.loads(line))
        self.link = re.search(r"http://127\.0\.0\.1:(\d+)/seat#\w+", self.greeting[0])

    def _ask(self, request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def call(self, path, token="", **fields):
        link = http.client.HTTPConnection("127.0.0.1", int(self.link[1]), timeout=60)
        with contextlib.closing(link):
            headers = {"Authorization": f"Bearer {token}"}
            link.request(
                "POST" if fields else "GET", path, json.dumps(fields) if fields else None, headers
            )
            reply = link.getresponse()
            return reply.status, json.loads(reply.read())


@contextlib.contextmanager
def hosting(folder):
    words = ["host", "--address", "127.0.0.1", "--port", "0", "--no-window", "--flash", folder]
    command, pipe = [sys.executable, "-m", "inquest_tools", *words], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        try:
            yield Host(process)
        finally:
            process.terminate()


def scanned(lines):
    rows = [line for line in lines if line and not line.strip(" ▀▄█")]
    picture = Image.new("L", (len(rows[0]), 2 * len(rows)), 255)
    for y, row in enumerate(rows):
        for x, block in enumerate(row):
            for half, inked in enumerate(("▀█", "▄█")):
                picture.putpixel((x, 2 * y + half), 0 if block in inked else 255)
    return zxingcpp.read_barcode(picture.resize((300, 308), Image.Resampling.NEAREST)).text


def test_twelve_phones_play_a_night_past_idle_callers_and_keep_their_seats_over_a_restart(tmp_path):
    with hosting(tmp_path) as host, contextlib.ExitStack() as idlers:
        assert scanned(host.greeting) == host.link[0]
        for _ in range(20):
            address = "127.0.0.1", int(host.link[1])
            idlers.enter_context(socket.create_connection(address)).send(b"GET /")
        code = host.code
        tokens = [host.call("/join", code=code, name=name)[1]["token"] for name in NAMES]
        host.choose("New game", "Deception", "12 players", "Deal")

        def take_the_night(token):
            while (seat := host.call("/seat.json", token)[1])["phase"] == "night":
                move = {"open": True} if seat["covered"] else {"choose": 0}
                if seat["choices"]:
                    host.call("/seat.json", token, turn=seat["turn"], **move)
            return seat["name"]

        with ThreadPoolExecutor(12) as phones:
            assert list(phones.map(take_the_night, tokens)) == NAMES
        host.wait(0)
        assert host.screen == "scene"
    with hosting(tmp_path) as host:
        assert host.code == code
        assert (host.screen, host.call("/seat.json", tokens[1])[1]["name"]) == ("scene", "Bo")


def test_two_fresh_hosts_deal_differently(tmp_path):
    def deal(folder):
        with hosting(folder) as host:
            host.play_until("study")
            return host.ask({"record": True})["record"]["moves"]

    assert deal(tmp_path / "one") != deal(tmp_path / "other")


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--address", "kitchen"], "one of this computer's addresses"), (["--port", "-1"], "--port")],
)
def test_a_mistake_is_named(words, cause, tmp_path, capsys):
    assert main(["host", "--address", "127.0.0.1", "--flash", str(tmp_path), *words]) == 2
    assert cause in capsys.readouterr().err
