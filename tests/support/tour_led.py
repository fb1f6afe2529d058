"""The legs of the tour on which the device leads."""

from tests.support.table import game


def led_by_the_device(seat, names):
    _cold_case(seat)
    seat(game("singing-bone", names[:10], device_leads=True)).play_until("revealed")
    table = seat(game("deception", names, device_leads=True, hand=5, crime="dealt"))
    table.play_until("solution")
    table.read_all()


def _cold_case(seat):
    table = seat()
    table.choose("How to play", "Cold Case", "Next", "Next", "Next", "Close", "Back")
    table.choose("New game", "Cold Case", "Decks", "Enter a run", "4", "2", "Deal")
    table.play_until("case-clue")
    table.choose("See the evidence", "Cross out")
    table.play_until("case-notes")
    table.choose_row(table.selected + 1)
    table.choose("Not ", "Close")
    table.play_until("case-scores")
    table = seat(game("cold-case", 1))
    watchers, table.watchers = table.watchers, []
    for _ in range(4):
        table.play_until("case-scores")
        table.play_until("case-opening")
    table.watchers = watchers
    table.play_until("rank")
    table.choose("Home", "Standings")
