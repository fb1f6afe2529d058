"""Follows a script with phones, SEED SCRIPT, and models what their moves and polls cost."""

import json
import sys

from inquest_sim.bench import follow, screen_name
from inquest_sim.bench.timed_board import TimedBoard, installed
from inquest_sim.frontends import phone

_SEAT = "/seat.json"
# What a phone's browser adds to each request, all of which the firmware has to look through.
_BROWSER = (
    b"\r\nConnection: keep-alive\r\nUser-Agent: Mozilla/5.0 (Linux; Android 10; K) "
    b"AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36\r\n"
    b"Accept: */*\r\nReferer: http://192.168.4.1/seat\r\nAccept-Encoding: gzip, deflate\r\n"
    b"Accept-Language: en-GB,en-US;q=0.9,en;q=0.8\r\n\r\n"
)


def _ask(board: TimedBoard, request: bytes, status: int) -> "dict[str, float]":
    replies = []
    request = request.replace(b"\r\n\r\n", _BROWSER, 1)
    cost = board.cost(lambda: replies.append(phone.ask(board.handheld, request)))
    if replies[0].status != status:
        raise ValueError(replies[0].raw)
    return cost


def main(seed: int, script: str) -> None:
    with open(script) as file:
        lines = file.readlines()
    board = TimedBoard(seed, installed())
    handheld, moves, polls = board.handheld, [], []
    board.cost(handheld.power_on)
    for number, line in enumerate(lines):
        board.prepare(number)
        if not line.startswith("post"):
            follow(handheld, line)
            continue
        asked = json.loads(line[len("post") :])
        token = asked.get("token", "")
        cost = _ask(board, phone.request_for(asked["post"], "", token, asked["json"]), 200)
        handheld.wait(0)
        if token:
            tag = phone.ask(handheld, phone.request_for(_SEAT, "", token)).headers["etag"]
            moves.append(cost)
            polls.append(_ask(board, phone.request_for(_SEAT, tag, token), 304)["work"])
    print(json.dumps({"screen": screen_name(handheld), "moves": moves, "polls": polls}))


main(int(sys.argv[1]), sys.argv[2])
