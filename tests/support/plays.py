"""Stretches of play that several tests share."""

from inquest_tools.image import pack_files
from tests.support.table import NAMES, QuickTable, Table, game

SEVEN = {"bone": "Ann", "murderer": "Cy"}
FULL_CAST = {"scientist": "Ann", "murderer": "Cy", "accomplice": "Flo", "witness": "Ed"}


def singing_bone(players=7, roles=SEVEN, **options):
    return game("singing-bone", players, roles, **options)


def deception(players=6, roles=None, **options):
    """Ann is the Scientist and Cy the Murderer; Flo and Ed take the other roles in play."""
    wanted = ["scientist", "murderer"] + [role for role in FULL_CAST if options.get(role)]
    return game(
        "deception", players, roles or {role: FULL_CAST[role] for role in wanted}, **options
    )


def at(screen, start, **setting):
    table = QuickTable(start, **setting)
    table.play_until(screen)
    return table


def moves(table, do):
    return [move for move in table.record["moves"] if move["do"] == do]


def secrets_shown(table):
    """Plays the night, and returns all that each player read in private."""
    first = len(table.replies)
    table.play_until("play")
    read = dict.fromkeys(table.record["players"], "")
    for reply in table.replies[first:]:
        if reply["private_to"] and reply["phase"] == "night":
            read[reply["private_to"]] += " ".join(reply["text"]) + " "
    return read


def seal(table, by, accused):
    table.choose("Seal", by)
    table.open_cover()
    table.choose(accused, "Seal it")


def point(table, accusations):
    """From any clue on to the reveal. `accusations` is whom each unsealed suspect names."""
    table.play_until("pointing")
    table.choose(*accusations)
    table.play_until("revealed")


def accuse(table, by, accused, means, clue):
    table.choose("Accuse", by)
    if table.screen == "accuse-quick":
        table.choose("Let the device judge")
    table.choose(accused)
    table.choose_row(means - 1)
    table.choose_row(clue - 1)
    table.choose("Spend the badge")
    table.play_until("answer")


def solution(table):
    crime = moves(table, "crime")[-1]
    return crime["means"], crime["clue"]


def solve(table, by="Bo"):
    accuse(table, by, moves(table, "deal")[0]["murderer"], *solution(table))


def miss(table, by):
    """Accuses someone who is not the Murderer, and hears the no."""
    deal = moves(table, "deal")[0]
    spared = (by, deal["scientist"], deal["murderer"])
    accuse(table, by, next(name for name in table.record["players"] if name not in spared), 1, 1)
    table.choose("Continue")


def to_the_draw(table):
    table.play_until("presentation")
    table.choose("Skip the rest", "Next round")


def with_event(effect, tmp_path, title="Knock at the door"):
    """Files for a pack with a small pile, in which every event has this effect."""
    rows = [f"event,{title} {n},,,,,,,{effect},It is late." for n in range(6)]
    rows += [f"scene,Tile {n},A,B,C,D,E,F,," for n in range(8)]
    path = tmp_path / f"{effect}.csv"
    spaces = ",".join(f"space{n}" for n in range(1, 7))
    path.write_text("\n".join([f"deck,text,{spaces},effect,story", *rows]))
    return pack_files([str(path)], None)


def at_event(effect, tmp_path, names=NAMES[:6], kind=Table, **setting):
    """A table with every role, at the scene in round 2, about to draw this event."""
    files = with_event(effect, tmp_path)
    roles = {role: names[NAMES.index(name)] for role, name in FULL_CAST.items()}
    start = game("deception", names, roles, accomplice=True, witness=True, events=True)
    for seed in range(30):
        table = kind(start, seed=seed, files=files, **setting)
        if table.handheld.app.match.round["events"][0]:
            to_the_draw(table)
            return table
    raise AssertionError("no seed drew the event")
