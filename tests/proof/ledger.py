"""Watches the flash: no move is ever lost, and the record replays to the result on the screen."""

import json
import re

from inquest.store import documents
from inquest_tools.errors import UserError
from inquest_tools.records import judge
from tests.proof.breach import Breach, require

# Only from these screens may a round's moves be given up.
ENDS_A_ROUND = {
    "redeal",
    "abandon",
    "stop",
    "replace-game",
    "winners",
    "solution",
    "rank",
}
DEALS = {"home", "setup", "run-number"}  # These may replace only a game that is done with.


def stored(files, kind):
    """The bytes that a boot would open."""
    draft = files.get(f"data/{kind}.new", b"")
    if b" " * 100 in draft[:200] and documents.is_whole(kind, draft):
        return draft
    return files.get(f"data/{kind}") or files.get(f"data/{kind}.old")


def without_cards(record):
    """A save and a record spell card text differently, and the rules ignore it."""
    return record | {"moves": [move | {"card": None, "hands": None} for move in record["moves"]]}


def seated(save):
    return (save["carried"] or save).get("players", save["players"])


def words_of(screen):
    return "\n".join([screen.title, *(f"{row[1]} {row[2]}" for row in screen.rows)])


def named_in(words, players):
    """The longest name first, so that "Player 5" does not name a player called 5."""
    names = "|".join(map(re.escape, sorted(players, key=len, reverse=True)))
    return re.findall(rf"(?<!\w)(?:{names})(?!\w)", words)


OUTCOMES = ("answer", "unmasked", "round-winners", "revealed", "round-scores", "winners", "closing")


class Ledger:
    def __init__(self, flash):
        self.raw = self.save = self.record = self.result = None
        self.endings = []
        self.screen = None  # the name of the last one presented
        self._flash = flash
        flash.on_change.append(self._written)

    def check_shown(self, screen):
        """Whatever this screen says of the outcome, replay says too."""
        name, result = screen.name, self.result
        if name not in OUTCOMES:
            return
        told = [row for row in screen.rows if "Extra looks" not in str(row[2])]
        words = "\n".join([screen.title, *(f"{row[1]} {row[2]}" for row in told)])
        players = seated(self.save)
        deal = self.save["moves"][0]
        if name == "answer":
            said = re.search(r"\b(Yes|No)\b", words)
            agrees = said and (said[1] == "Yes") == result["answers"][-1]
        elif name == "revealed":
            # The other rows are counts and cards, and would name a player called 4 or I.
            words = "\n".join(row[2] for row in screen.rows[:3:2])
            agrees = {*named_in(words, players)} == {
                deal["murderer"],
                *result["rounds"][-1]["winners"],
            }
        elif name == "unmasked":
            agrees = screen.rows[0].lead == deal["murderer"]
        elif name == "round-winners":
            agrees = screen.rows[0].body.split("\t") == result["rounds"][-1]["winners"]
        elif name == "round-scores":
            shown = {row[1]: int(row[2].split()[0]) for row in screen.rows if row[1] in players}
            agrees = shown == {name: result["scores"][name] for name in players}
        elif name == "winners":
            agrees = result["finished"] and screen.rows[0].body.split("\t") == result["winners"]
        else:
            roles = [deal[role] for role in ("witness", "accomplice", "murderer") if role in deal]
            if "witness" in deal and True in result["answers"]:
                del roles[1]  # The hunt has shown the Accomplice.
            step = self.save["round"]["closing"]
            agrees = result["finished"] and (not step or screen.rows[0].lead == roles[step - 1])
        require(agrees, "replay", f"{name} shows {words!r}, and replay gives {result}")

    def _written(self, path):
        files = self._flash.files
        if re.fullmatch(r"data/records/\d+\.json", path) and path in files:
            same = without_cards(json.loads(files[path])) == without_cards(self.record)
            require(same, "replay", f"{path} is not the game played")
        raw = stored(files, "game")
        if raw == self.raw:
            return
        before, self.raw = self.save, raw
        save = self.save = raw and documents.decode("game", raw)
        done_with = before and self.screen in DEALS and (before["over"] or before["closed"])
        if before and not done_with and self.screen not in ENDS_A_ROUND:
            require(save and _follows(save, before), "lost game", f"on {self.screen}")
        if save and not (before and _history(before) == _history(save)):
            self._judge(save)

    def _judge(self, save):
        moves = []
        for number in range(1, save["rounds"] + 1):
            raw = stored(self._flash.files, f"rounds/{number}")
            require(raw, "lost game", f"round {number} is not on flash")
            moves += documents.decode(f"rounds/{number}", raw)
        head = {key: save[key] for key in ("game", "players", "options")}
        self.record = {"format": 1, **head, "moves": moves + save["moves"]}
        try:
            self.result = judge(self.record)
        except UserError as error:
            raise Breach("replay", str(error)) from None
        self.endings += _endings(self.record, self.result) if save["moves"] else []


def _history(save):
    return save["game"], save["players"], save["options"], save["rounds"], save["moves"]


def _follows(save, before):
    if save["rounds"] == before["rounds"] + 1:
        return before["moves"][-1]["do"] in ("verdict", "accuse")
    if before["moves"] == [*save["moves"], {"do": "end_round"}]:
        return not before["round"]["drawn"]  # Next round was taken back.
    if before["moves"][:-1] == save["moves"] and before["round"].get("answering"):
        return before["moves"][-1].get("answer") is False  # So was a spoken no.
    kept = save["moves"][: len(before["moves"])]
    return save["rounds"] == before["rounds"] and kept == before["moves"]


ENDINGS = (
    "murderer caught",
    "murderer escapes",
    "one winner on points",
    "a shared win on points",
    "solved",
    "witness found",
    "witness missed",
    "last badge spent",
    "last round over",
)


def _endings(record, result):
    last = record["moves"][-1]["do"]
    if last == "verdict":
        ending = [ENDINGS[not result["rounds"][-1]["caught"]]]
        return ending + [ENDINGS[2 + (len(result["winners"]) > 1)]] * result["finished"]
    if not result["finished"] or record["game"] == "cold-case":
        return []
    guilty_won = record["moves"][0]["murderer"] in result["winners"]
    if last == "name_witness":
        return ["witness found" if guilty_won else "witness missed"]
    if last == "accuse":
        return ["last badge spent" if guilty_won else "solved"]
    return ["last round over"]
