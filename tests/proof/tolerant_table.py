"""A table that, unlike the usual one, reads the firmware's failure notices and plays on."""

import functools

from inquest_sim.player import Player
from inquest_sim.probe import Probe
from tests.proof.random_setup import handheld_with
from tests.proof.watch import Watch
from tests.support.line_cache import remember_lines
from tests.support.table import LARGE, game


class TolerantTable(Player):
    """When `watched`, every check of the random walks applies, and a notice is a failure."""

    def __init__(self, start=None, files=None, board=LARGE, watched=False):
        self.handheld = handheld_with(files or {}, board)
        self.handheld.on_boot.append(remember_lines)
        self.flash = self.handheld.runtime.flash
        self.watch = Watch(self.handheld, start) if watched else None
        self.probe = self.watch.probe if watched else Probe(self.handheld, start)
        self.screens = []
        self.handheld.power_on()
        super().__init__(self._act, self._act({}))

    @property
    def data(self):
        return {path: raw for path, raw in self.flash.files.items() if path.startswith("data/")}

    @property
    def words(self):
        return " ".join(self.text)

    @property
    def record(self):
        return self.probe.record()

    def look(self):
        """After the handheld has been worked directly."""
        self.wait(0)

    def _act(self, request):
        for action, argument in request.items():
            getattr(self.handheld, action)(*[argument] * (action != "cut"))
        if self.watch:
            self.watch.check_at_rest()
        reply = self.probe.describe()
        self.screens.append(reply["screen"])
        return reply


@functools.cache
def mid_game(name):
    """The files of a game at its first clock. Singing Bone is in round 2, with standings."""
    if name == "singing-bone":
        table = TolerantTable(game(name, 4, scoring=True, rounds=2))
        table.play_until("round-scores")
        table.play_until("board")
    else:
        table = TolerantTable(game(name, 6, accomplice=True, witness=True, events=True))
        table.play_until("presentation")
    return table.data
