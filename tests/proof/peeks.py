"""Keeps its own account of each opening, and holds the table's list of extra looks to it."""

from tests.proof.breach import require
from tests.proof.ledger import words_of

STEPS = ("clue", "seal", "mark", "replace", "event")
TALKING = ("clues", "last glass")
BIG_MOMENTS = ("count", "accusation", "round-winners", "winners")  # These list no looks.


class Peeks:
    def __init__(self, ledger):
        self._ledger = ledger
        self._deal = None
        self._opening = None  # the game's progress, and the list's length, while it was open
        self._listed = 0
        self._power_went = False  # perhaps between an opening's save and its drawing

    def power_cut(self):
        self._power_went = True

    def check(self, match, screen, resting):
        save = self._ledger.save
        deal = save["serial"], save["rounds"], save["round"]["deal"]
        progress = save["round"]["step"], sum(move["do"] in STEPS for move in save["moves"])
        listed = sum(times for *_, times in match.round["listed"])
        if deal != self._deal:
            self._deal, self._opening, self._listed = deal, None, listed
        if screen.private_to or screen.name in ("redeal", "look-again"):
            require(not self._is_settled(), "secret after the end", screen.name)
        if screen.private_to:
            # The card drawn is shown once the step is made, and is the end of that opening.
            shown_on = screen.name == "bone-drawn" and self._opening not in (None, progress)
            self._opening = self._opening if shown_on else progress
            return
        owed = self._listed + (self._opening == progress)
        require(listed >= owed, "peek unseen", f"{listed} listed of {owed} on {screen.name}")
        require(listed == owed or self._power_went, "innocent listed", words_of(screen))
        if resting and listed and screen.name not in BIG_MOMENTS:
            told = any(words in words_of(screen) for words in ("Extra looks", "corrected the"))
            require(told, "peek unseen", words_of(screen))
        self._opening, self._listed, self._power_went = None, listed, False

    def _is_settled(self):
        result, round_ = self._ledger.result, self._ledger.save["round"]
        answered = True in result.get("answers", ())
        counting = self._ledger.save["game"] == "singing-bone" and round_["stage"] not in TALKING
        return result["finished"] or answered or counting
