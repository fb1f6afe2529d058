"""What the browser's form of names does to the roster."""

import pytest

from inquest_sim.frontends.browser import names
from tests.support.table import Table


class Form:
    def __init__(self):
        self._handheld = Table().handheld
        self.reopen()

    def _ask(self, question, *more):
        return self._handheld.runtime.call(lambda: question(self._handheld, *more))

    def reopen(self):
        self.rows = self._ask(names.read_form)["rows"]

    def paste(self, text, at=0):
        answer = self._ask(names.paste, self.rows, at, text)
        self.rows = answer.get("rows", self.rows)
        return answer

    def retype(self, at, name, same=None):
        self.rows[at] = (name, self.rows[at][1], self.rows[at][2], same)

    def save(self):
        return self._ask(names.save_form, self.rows) and not self.reopen()

    def store(self, name):
        return self._handheld.runtime.module(f"inquest.store.{name}")

    def play(self, winner):
        count = self.store("standings").count
        self._ask(lambda _: count([1, 1], self.playing, [winner], []))

    @property
    def playing(self):
        return [row[0] for row in self.rows if row[1]]

    @property
    def winners(self):
        ranked = self._ask(lambda _: self.store("standings").ranked())
        return [player.name for player in ranked if player.wins]


@pytest.fixture
def form():
    form = Form()
    form.paste("Ann\tBo\tCy\tDi")
    assert form.save()
    form.play(winner="Ann")
    return form


@pytest.mark.parametrize(
    "text",
    [
        "Ann\tBo\tCy\tDi\r\n",
        "1. Ann\n2. Bo\n3. Cy\n4. Di",
        "Participants\nAnn 🎉\nBo\nCy ❤️\nDi",
        "• Ann\n• Bo\n• Cy\n• Di",
        "\u2068Ann\u2069, \u200eBo, Cy and Di",
    ],
)
def test_a_pasted_list_is_the_table_and_leaves_no_blank_seat(text):
    form = Form()
    form.paste(text)
    assert form.save() and [row[:2] for row in form.rows] == [
        (name, True) for name in ("Ann", "Bo", "Cy", "Di")
    ]


def test_every_pasted_name_plays_and_no_newcomer_gets_an_old_players_wins(form):
    form.rows[2] = ("Cy", False, *form.rows[2][2:])
    form.paste("Ed\nFlo\nGus\nBo\nHal")
    assert form.save() and form.playing == ["Ed", "Flo", "Gus", "Bo", "Hal"]
    assert [row[0] for row in form.rows[5:]] == ["Ann", "Cy", "Di"]
    assert form.winners == ["Ann"]


def test_a_list_pasted_further_down_keeps_those_above_it(form):
    form.paste("Ed, Flo, Gus", at=3)
    assert form.playing == ["Ann", "Bo", "Cy", "Ed", "Flo", "Gus"]


def test_a_list_that_cannot_be_read_or_seated_changes_nothing(form):
    assert form.paste("Ed\t34\tLeeds\nFlo\t29\tYork")["problems"]
    assert form.paste("\n".join(f"Guest {letter}" for letter in "abcdefghijklmnopqrstuvwxy"))[
        "too_many"
    ]
    assert form.playing == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize(("same", "winner"), [(True, "Bo"), (False, "Ann")])
def test_two_renames_in_one_save_are_asked_about_and_never_crossed(form, same, winner):
    form.retype(0, "Bo")
    form.retype(1, "Bea")
    assert not form.save()
    form.retype(0, "Bo", same)
    form.retype(1, "Bea", same)
    assert form.save() and form.winners == [winner]
