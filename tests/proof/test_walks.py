import pytest

from tests.proof import walker
from tests.proof.breach import Breach
from tests.proof.plants import FOR_THE_WALKER
from tests.proof.tolerant_table import TolerantTable
from tests.proof.walker import Walker
from tests.support.line_cache import remember_lines
from tests.support.table import SMALL, WIDEST_NAMES, game


@pytest.mark.parametrize("seed", [*range(6), 71, 72, 94])
def test_random_presses_waits_and_cuts_break_no_promise(seed):
    walk = Walker(seed).walk(500)
    assert len(walk.watch.seen) > 8


@pytest.mark.parametrize("fault", FOR_THE_WALKER)
def test_a_planted_fault_is_caught(fault, monkeypatch):
    monkeypatch.setattr(walker, "STEPS_TO_FINISH", 250)
    promise, plant = FOR_THE_WALKER[fault]
    if promise == "secret left showing":  # Long waits at a secret are too rare for a short sample.
        monkeypatch.setattr(walker, "WAITS_MS", walker.WAITS_MS[-1:])
    with pytest.raises(Breach, match=f"^{promise}:"):
        for seed in [seed for seed in range(1, 40) if seed % 5]:  # The others begin at Home.
            Walker(seed, plant).walk(0 if promise == "dead end" else 300)


def test_remembered_lines_give_the_frames_that_the_firmware_draws():
    def frames(remembered):
        walk, seen = Walker(1), []
        if not remembered:
            walk.handheld.on_boot.remove(remember_lines)
        walk.handheld.panel.on_refresh.append(lambda _: seen.append(walk.handheld.panel.planes))
        walk.walk(100)
        return seen

    assert frames(True) == frames(False)


def test_the_widest_names_on_the_small_panel_cost_no_role_an_extra_press():
    start = game("deception", WIDEST_NAMES[:6], accomplice=True, witness=True)
    table = TolerantTable(start, board=SMALL, watched=True)
    table.play_until("play")
    assert table.screens.count("role") == 6
