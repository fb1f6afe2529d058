"""A table with the table view on, and ways to look at what it serves."""

import contextlib
import functools
import json

from inquest.table_view import routes
from inquest_sim.frontends import phone
from inquest_sim.frontends.gateway import Gateway
from inquest_tools import extras
from inquest_tools.boards import load_board
from inquest_tools.simulator.table_view import switched_on
from tests.support.table import LARGE, Table


@functools.cache
def page_files(pictures=False):
    names = [routes.PAGE[0]] + [routes.PICTURES[0]] * pictures
    return extras.extra_files(extras.named(names), load_board(LARGE))


def broadcast_files(files=None, pictures=False):
    files = page_files(pictures) | (files or {})
    return files | {"data/settings": switched_on(files.get("data/settings"), 1)}


class BroadcastTable(Table):
    def __init__(self, start=None, files=None, pictures=False, **setting):
        super().__init__(start, files=broadcast_files(files, pictures), **setting)
        self.radio = self.handheld.chip.radio

    def get(self, path, held_tag=""):
        return phone.get(self.handheld, path, held_tag)

    @property
    def view(self):
        return json.loads(self.get("/view.json").body)

    def seat(self, name):
        return next(seat for seat in self.view["seats"] if seat["name"] == name)

    def gateway(self):
        return contextlib.closing(Gateway(self.handheld, 0))
