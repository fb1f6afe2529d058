"""Every byte served, and the moment at which it changes, is the same whoever has which role."""

import pytest

from tests.support import plays
from tests.support.table import NAMES
from tests.support.table_view import BroadcastTable

SUSPECTS = NAMES[1:6]


class TappedTable(BroadcastTable):
    """Keeps the whole reply to a poll after every request, and the time of every change."""

    def __init__(self, start, plant=None):
        super().__init__(start)
        if plant:
            plant(self.handheld.app)
        self.served, self.changes = [], [(0, None)]
        self.watchers.append(lambda _: self.served.append(self.get("/view.json").raw))
        self.handheld.chip.on_state.append(self._note_change)

    def _note_change(self, _state):
        tag = self.handheld.app.table_view.feed.tag
        if tag != self.changes[-1][1]:
            self.changes.append((self.handheld.now_ms, tag))


def singing_bone(turn, night="pass"):
    roles = {"bone": "Ann", "murderer": SUSPECTS[turn]}
    return plays.singing_bone(6, roles, scoring=True, night=night)


def deception(turn, night="pass"):
    cast = dict(zip(("murderer", "accomplice", "witness"), (SUSPECTS * 2)[turn:], strict=False))
    options = {"accomplice": True, "witness": True, "night": night}
    return plays.deception(6, {"scientist": "Ann", **cast}, **options)


def to_the_reveal(table):
    if table.view["title"] == "Deception":
        table.play_until("last-end")
    else:
        while "Seal" not in table.choices:
            table.onward()
        plays.seal(table, "Bo", "Di")
        table.play_until("singing")


def differs(starts, plant=None):
    first = TappedTable(starts[0], plant)
    to_the_reveal(first)
    assert len(first.changes) > 5
    for start in starts[1:]:
        other = TappedTable(start, plant)
        for request in first.requests:
            other.send(request)
        if (other.served, other.changes) != (first.served, first.changes):
            return True
    return False


@pytest.mark.parametrize(("game", "night"), [(singing_bone, "narrated"), (deception, "pass")])
def test_the_roles_change_no_byte_and_no_moment(game, night):
    assert not differs([game(turn, night) for turn in (0, 1, 3)])


def test_a_view_that_waits_a_turn_for_the_murderer_would_be_caught():
    def plant(app):
        follow = app.table_view.feed.follow
        late = app.match.game.murderer == "Bo"
        app.table_view.feed.follow = lambda: (late and app.display.ready_ms is None) or follow()

    assert differs([singing_bone(0), singing_bone(1)], plant)


@pytest.mark.parametrize("game", [singing_bone, deception])
def test_nothing_changes_from_a_cover_until_the_secret_is_gone(game):
    table = TappedTable(game(1))
    table.play_until("play")
    table.menu("Look again", "Bo")
    table.open_cover()
    table.wait(5000)
    to_the_reveal(table)
    owners = [reply["private_to"] for reply in table.replies[1:]]
    steps = zip(owners[1:], table.served, table.served[1:], strict=False)
    unchanged = [before == after for owner, before, after in steps if owner]
    assert all(unchanged) and len(unchanged) > 10
