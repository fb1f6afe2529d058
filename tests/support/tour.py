"""Visits every screen with the most players and the widest names, for checking and for pictures."""

from inquest.store import documents
from tests.support import menus, plays
from tests.support.phones import join
from tests.support.table import Table, game
from tests.support.table_view import broadcast_files, page_files
from tests.support.tour_led import led_by_the_device


def tour(board, names, scratch, watch, files=None, kind=Table):
    """Calls `watch(table)` at every step of every leg."""

    def seat(start=None, more=None):
        table = kind(start, board, files=(files or {}) | (more or {}))
        table.watchers.append(watch)
        watch(table)
        return table

    _menus(seat, names)
    _singing_bone(seat, names[:10])
    _deception(seat, names)
    for effect in ("rethink", "reinstate", "tamper", "vouch"):
        table = plays.at_event(effect, scratch, names, kind, board=board)
        plays.miss(table, names[1])
        table.watchers.append(watch)
        table.play_until("presentation")
    _table_view(seat)
    _phones(seat, names[:10])
    led_by_the_device(seat, names)
    _notices(seat, names)


def _aside(table, *labels):
    table.choose(*labels)
    table.read_all()
    table.choose("Close")


def _back(table, times=1):
    for _ in range(times):
        table.press("back")


def _scroll(table):
    for _ in table.choices:
        table.press("down")


def _menus(seat, names):
    table = seat(more={"data/roster": documents.encode("roster", [[n, True] for n in names])})
    table.choose("Players", names[0], "Bench", names[0], "Change seat")
    _back(table)
    table.choose("Forget", "Keep", "Rename")
    menus.type_name(table, "M" * 16)
    table.choose(names[1], "Bench", "Add a player", "A new name")
    _back(table)
    _scroll(table)
    table.choose("Done", "Standings", "Close", "How to play")
    for title in ("Singing Bone", "Deception"):
        table.choose(title)
        while "Next" in table.choices:
            table.choose("Next")
        table.choose("Close")
    table.choose("Back", "Settings", "Language")
    _back(table)
    table.choose("Pack", "Mix several", "Done", "Standard", "Done")
    table.choose("New game", "Deception", "12 ")
    table.choose("Extra roles", "Accomplice and", "Cards", "on the table", "Scientist", names[1])
    table.choose("More options", "Night", "narrated", "Events", "Hand", "5 + 5", "Speech", "300")
    table.choose("Pauses", "3 s", "Track tokens", "Done")
    _scroll(table)
    table.choose("Deal")
    table.menu("Home", "Same again", "Keep it", "Off")


def _singing_bone(seat, names):
    roles = {"bone": names[0], "murderer": names[2]}
    table = seat(game("singing-bone", names, roles, scoring=True, rounds=1, night="narrated"))
    table.play_until("bone-hand")
    _aside(table, "Other hands")
    table.choose_row(0)
    table.play_until("board")
    for by in names[3:7]:
        plays.seal(table, by, names[2])
    table.menu("Look again", names[1])
    table.play_until("board")
    table.choose("Pause", "Evidence", "Look closer")
    _scroll(table)
    _back(table)
    table.read_all()
    table.choose("Close")
    table.hold("back")
    _aside(table, "Scores")
    table.choose("Redeal", "Play on", "Abandon", "Play on", "Back to the game", "Resume")
    table.wait(61_000)
    table.play_until("winners")
    table.choose("Home", "Standings")
    table.read_all()
    table.choose("New evening", "Keep them", "Close", "Players", "Add a player", names[0])
    table = seat(game("singing-bone", names, roles, evidence="table", clues="table"))
    table.play_until("revealed")
    table.read_all()
    table.choose("Players", names[1], "Leaves", "Someone joins", names[1], names[0], "Done")
    table.choose("Stop here")


def _deception(seat, names):
    roles = dict(zip(plays.FULL_CAST, names, strict=False))
    options = {"accomplice": True, "witness": True, "hand": 5, "events": True}
    table = seat(game("deception", names, roles, **options))
    table.play_until("desk-confirm")
    table.choose("Change it")
    _scroll(table)
    _aside(table, "All tiles")
    _back(table)
    table.play_until("presentation")
    table.wait(31_000)
    for by in names[1:10]:
        plays.miss(table, by)
    for aside in ("Badges", "Tiles", "Evidence"):
        _aside(table, aside)
    table.choose("Skip the rest")
    table.choose_row(0)
    table.play_until("last-end")
    table.read_all()
    plays.solve(table, names[10])
    table.play_until("winners")
    for crime in ("picked", "dealt"):
        night = {"night": "narrated", "crime": crime}
        seat(game("deception", names, roles, **night, **options)).play_until("scene")
    real = {"night": "narrated", "evidence": "table", "clues": "table"}
    table = seat(game("deception", names, roles, **real, **options))
    plays.to_the_draw(table)
    table.choose("Accuse", names[1], "See the solution")
    table.open_cover()
    table.choose("Hide it", "Yes", "Change it", "No", "Continue")
    table.choose("Draw a tile", "Event drawn", "Done", "Change it", "Badge back")
    _scroll(table)


def _table_view(seat):
    seat().choose("Settings", "Table view")  # with no page to serve
    seat(more=page_files()).choose("Settings", "Table view", "Close", "Table view")
    home = {"name": "W" * 32, "password": "open sesame"}
    for in_reach in ({}, {home["name"]: home["password"]}):
        table = seat(more=page_files() | {"data/wifi": documents.encode("wifi", home)})
        table.handheld.chip.radio.in_reach = in_reach
        table.choose("Settings", "Table view")
        table.wait(21_000)
        table.choose("Close", "Table view")


def _phones(seat, names):
    table = seat(game("singing-bone", names, device_leads=True), broadcast_files())
    phones = [join(table, name) for name in names]
    table.menu("Phones", names[0], "Keep it", "Close", "Back to the game")
    table.play_until("night-wait")
    table.choose("Use the handheld instead")
    _back(table)
    for phone in phones:
        phone.onward(), phone.onward()
    phones[0].onward()
    table.play_until("locking")


def _notices(seat, names):
    seat(more={"data/game": b"inquest game 99 0\n"})
    seat(game("singing-bone", names[:4]), {"data/records/000001.json": b" " * 250_000})
    table = seat(game("singing-bone", names[:4]), {"data/records/000001.json": b"{}"})
    table.flash.capacity = 0
    table.choose("Begin the night", "Make room")
    table = seat(game("singing-bone", names[:4]))
    table.session.probe.report = table.session.probe.describe
    table.handheld.app.match.round.pop("step")
    table.choose("Begin the night")
