"""Every screen in every language. `make test` takes a sample, and `make soak` takes all."""

import pytest
from PIL import ImageStat

from inquest_sim.frontends.screenshot import glass_picture
from inquest_tools.languages.codes import translated
from tests.languages.faults import faults_abroad
from tests.proof.depth import SOAK
from tests.support import plays
from tests.support.abroad import abroad
from tests.support.table import LARGE, NAMES, SMALL, WIDEST_NAMES
from tests.support.tour import tour

PACKS = ("standard", "family")
EVERY = [(code, pack, board) for code in translated() for pack in PACKS for board in (SMALL, LARGE)]
EVERY += [("en", "family", board) for board in (SMALL, LARGE)]
# German has the longest words, and the small panel the least room.
TOURED = EVERY if SOAK else [each for each in EVERY if each == ("de", "standard", SMALL)]
NIGHTS = EVERY if SOAK else [each for each in EVERY if each[1:] == ("standard", SMALL)]
MOST_READING = 1.35  # the longest role's text, as a multiple of the shortest


def each(cases):
    return pytest.mark.parametrize(("language", "pack", "board"), cases)


@each(TOURED)
def test_every_screen_fits(language, pack, board, tmp_path):
    checked, found = set(), set()

    def watch(table):
        if table.glass not in checked:
            checked.add(table.glass)
            found.update(faults_abroad(table))

    tour(board, WIDEST_NAMES, tmp_path, watch, kind=abroad(language, pack))
    assert len(checked) > 100
    assert sorted(found) == []


def night(kind, start, board):
    """The presses up to the last role, and the ink on each player's role screen."""
    table, ink = kind(start, board), {}

    def watch(_table):
        assert faults_abroad(table) == []
        if table.screen == "role":
            ink[table.private_to] = 255 - ImageStat.Stat(glass_picture(table.handheld)).mean[0]

    table.watchers.append(watch)
    while len(ink) < len(start["players"]) - 1:
        table.onward()
    return table.requests, ink


@each(NIGHTS)
@pytest.mark.parametrize("game", ["singing-bone", "deception"])
def test_every_role_takes_the_same_presses_and_about_the_same_reading(language, pack, board, game):
    if game == "deception":
        casts = (NAMES[:4], ["Ann", "Flo", "Ed", "Bo"])
        roles = [dict(zip(plays.FULL_CAST, cast, strict=True)) for cast in casts]
        starts = [plays.deception(6, each, accomplice=True, witness=True) for each in roles]
    else:
        starts = [plays.singing_bone(4, {"bone": "Ann", "murderer": name}) for name in ("Bo", "Di")]
    (presses, ink), (other_presses, _) = (night(abroad(language, pack), s, board) for s in starts)
    assert presses == other_presses
    assert max(ink.values()) <= MOST_READING * min(ink.values()), ink
