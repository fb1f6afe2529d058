"""A detective who has read the record."""

from tests.support.plays import moves


def ask(table, clues):
    """From a case's opening to its evidence, with so many clues out."""
    table.play_until("case-clue")
    for _ in range(clues - 1):
        table.choose("See the evidence", "Next clue")
    table.choose("See the evidence")


def accuse(table, rightly=True):
    deal = moves(table, "deal")[-1]
    name = next(each for each in deal["suspects"] if (each == deal["murderer"]) == rightly)
    table.choose("Accuse", name)
    for row, key in zip(deal["hands"][name], ("means", "clue"), strict=True):
        if key in deal:
            table.choose(row[deal[key] - 1])
    table.choose("Accuse")
    table.play_until("case-answer")


def solve_run(table, clues):
    while "Your rank" not in table.choices:
        ask(table, clues)
        accuse(table)
        table.play_until("case-scores")
    table.choose("Your rank")
