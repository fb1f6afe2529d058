"""Makes every screen of a game a second time, from the save on flash with its secrets changed.

If a public screen comes out differently, it told a secret. If any screen comes out differently
with no secret changed, it showed something that had not been saved. No wording is assumed.
"""

from inquest.store import documents
from tests.proof.breach import require
from tests.proof.ledger import seated

DECOY = "\t".join(["Decoy", *"ABCDEF"])
SEALS_ARE_OPEN = ("opened", "singing", "unmasked", "won", "revealed", "scores", "winners")


class Twin:
    def __init__(self, ledger, chance):
        self._ledger, self._chance = ledger, chance
        self._made_for = None
        self._matches = {}

    def check(self, app, screen):
        require(self._ledger.raw, "drawn before saved", f"{screen.name} shows a game with no save")
        public = not screen.private_to
        shown, other = _outline(screen), self._remake(app, public)
        if other != shown:
            saved = self._remake(app, False)
            require(saved == shown, "drawn before saved", f"{shown}, while the save has {saved}")
            require(False, "leak", f"{shown}, and with other secrets {other}")

    def _remake(self, app, disguised):
        match, display, made = app.match, app.display, []
        if self._made_for != (self._ledger.raw, match):
            self._made_for, self._matches = (self._ledger.raw, match), {}
        if disguised not in self._matches:
            save = documents.decode("game", self._ledger.raw)
            if app.sitting.handover.open:
                save["round"]["open"] = None  # or it would be taken for a power cut
            if disguised:
                self._disguise(save)
            self._matches[disguised] = type(match)(app, save)
        real, present = match.__dict__, display.present
        match.__dict__ = vars(self._matches[disguised]) | {"hourglass": match.hourglass}
        display.present = lambda screen, _place: made.append(_outline(screen))
        try:
            app.show()
        except Exception as error:
            made.append(repr(error))
        finally:
            match.__dict__, display.present = real, present
        return made[0]

    def _disguise(self, save):
        deal = save["moves"][0]
        lead = deal.get("bone") or deal.get("scientist")
        suspects = [name for name in seated(save) if name != lead]
        if save["game"] == "singing-bone":
            self._disguise_singing_bone(save, suspects)
        elif save["game"] == "cold-case":
            self._disguise_cold_case(save)
        elif not self._ledger.result["finished"]:
            self._disguise_deception(save, suspects)

    def _disguise_cold_case(self, save):
        deal, *moves = save["moves"]
        if not any(move["do"] == "accuse" for move in moves):
            table = save["round"]
            for number, clue in enumerate(table["clues"]):
                clue.update({"meant": "Decoy"} | ({"card": DECOY} if number >= len(moves) else {}))
            table["rival"], table["alibi"] = (table["rival"] + 1) % 6, None
            deal["murderer"] = self._other(deal["suspects"], deal["murderer"])
            deal.update({key: deal[key] % 4 + 1 for key in ("means", "clue") if key in deal})
            for move in moves:
                move["meant"] = "Decoy"

    def _disguise_singing_bone(self, save, suspects):
        moves, table = save["moves"], save["round"]
        if table["stage"] in ("locking", "count", "three"):
            table["locked"] = [[by, None] for by, _ in table["locked"]]
        table["songs"] = [DECOY] * len(table["songs"])
        if moves[-1]["do"] != "verdict":
            moves[0]["murderer"] = self._other(suspects, moves[0]["murderer"])
        for move in moves:
            if move["do"] == "seal" and table["stage"] not in SEALS_ARE_OPEN:
                move["accused"] = self._other(suspects, move["accused"], move["by"])

    def _disguise_deception(self, save, suspects):
        moves, table, deal = save["moves"], save["round"], save["moves"][0]
        for key in ("pile", "locations"):
            table[key] = [DECOY] * len(table[key])
        table["held_back"] = [[tile, [DECOY, 1, "Decoy"]] for tile, _ in table["held_back"]]
        if save["options"]["clues"] == "device":
            table["draft"] = []
        ended = sum(move["do"] == "end_round" for move in moves)
        drawn = max(0, ended - (not table["drawn"]))
        table["events"][drawn:] = [None] * len(table["events"][drawn:])
        if True in self._ledger.result["answers"]:  # The hunt: only the Witness is still hidden.
            known = [deal[role] for role in ("murderer", "accomplice", "witness")]
            deal["witness"] = self._other(suspects, *known)
            return
        roles = [role for role in ("murderer", "accomplice", "witness") if role in deal]
        deal.update(zip(roles, self._chance.sample(suspects, len(roles)), strict=True))
        places = range(1, save["options"]["hand"] + 1)
        pairs = [[means, clue] for means in places for clue in places]
        refused = [
            [move["means"], move["clue"]]
            for move in moves
            if move["do"] == "accuse" and move.get("accused") == deal["murderer"]
        ]
        solution = self._other(pairs, *refused)
        table["picks"] = dict.fromkeys(table["picks"], solution)
        for move in moves:
            if move["do"] == "crime":
                move["means"], move["clue"] = solution

    def _other(self, values, *excluded):
        return self._chance.choice([value for value in values if value not in excluded])


def _outline(screen):
    """All that the table could see, hear or time."""
    traits = {key: value for key, value in vars(screen).items() if key not in ("back", "after")}
    return traits | {
        "rows": [tuple(row) for row in screen.rows],
        "choices": [choice[0] for choice in screen.choices],
        "after": screen.after and screen.after[0],
    }
