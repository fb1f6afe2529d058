"""The story that `inquest replay` tells."""

import pytest

from inquest_tools.errors import UserError
from inquest_tools.records.story import tell
from tests.support.moves import (
    NAMES,
    accuse,
    clues,
    later_round,
    marks,
    move,
    record,
    seal,
    verdict,
)

HEARD = ["I last heard", "Whispering", "Creaking", "Ringing", "Splashing", "Laughter", "Silence"]
CY_HOLDS = [["Anvil", "Rope", "Wasp", "Ice"], ["Apron", "Kite", "Map", "Soap"]]
DEAL = move("deal", scientist="Ann", murderer="Cy", accomplice="Flo", witness="Ed")
CRIME = move("crime", means=2, clue=3)
END = move("end_round")


def deception(*moves, **options):
    return tell(record("deception", moves, accomplice=True, witness=True, events=True, **options))


def test_a_round_of_singing_bone_is_told_with_its_cards():
    hands = {"Cy": [["Key", "Comb", "Egg"], ["Mill", "Attic", "Ford"]]}
    moves = [move("deal", bone="Ann", murderer="Cy", hands=hands)]
    moves += [move("clue", space=2, card=HEARD), seal("Bo", "Cy"), *clues(2)]
    moves += [move("clue", space=None), verdict(Cy="Di", Di="Cy", Ed=None)]
    assert tell(record("singing-bone", moves, 5, scoring=True, rounds=1)).splitlines() == [
        "Singing Bone",
        "============",
        "Ann, Bo, Cy, Di and Ed sit down to play 1 round for points.",
        "",
        "Round 1",
        "  Ann is the Bone, and knows what the others must guess:",
        "  the murderer is Cy.",
        "  The evidence:",
        "    Cy  owns     Key, Comb, Egg",
        "        seen at  Mill, Attic, Ford",
        "  The Bone sings a first clue - I last heard: Creaking",
        "    Bo seals an accusation of Cy. It is right.",
        "  The Bone sings a second clue - space 1",
        "  The Bone sings a third clue - space 2",
        "  The Bone sings a fourth clue.",
        "  One, two, three!",
        "    Di points at Cy.",
        "    Cy points at Di.",
        "    Ed points at nobody.",
        "  Cy gets away with it, accused by 2 of the 4 suspects, exactly half.",
        "  Cy wins the round.",
        "  Points: Ann 5, Bo 5, Cy 1, Di 2, Ed 0.",
        "",
        "Final scores",
        "    5  Ann",
        "    5  Bo",
        "    2  Di",
        "    1  Cy",
        "    0  Ed",
        "",
        "Ann and Bo win the game.",
    ]


def reseated(*players):
    moves = [move("deal", bone="Ann", murderer="Cy"), *clues(4)]
    moves += [verdict(Bo="Cy", Cy="Bo", Di="Cy"), move("seat", players=list(players))]
    return tell(record("singing-bone", moves, 4, scoring=True))


def test_those_who_come_and_go_are_told_and_the_scores_keep_them():
    story = reseated("Ann", "Flo", "Gus", "Cy", "Di")
    assert "Bo leaves.\nFlo and Gus join.\nThe table is now Ann, Flo, Gus, Cy and Di." in story
    assert "Scores so far\n    2  Ann\n    2  Bo\n" in story


def test_a_newcomers_name_is_held_to_the_same_rules():
    with pytest.raises(UserError, match=r"move 7 is illegal: player 2: 'W+' is too long"):
        reseated("Ann", "W" * 17, "Cy", "Di")


def test_a_dealt_crime_is_not_told_as_the_murderers_choice():
    assert "Cy is dealt the crime: means 2 and clue 3." in deception(DEAL, CRIME, crime="dealt")


def test_a_case_is_told_with_its_cards_and_its_events():
    event = move("event", lift=[1], badge="Bo", vouched="Di", last=True, replace=[4])
    story = deception(
        {**DEAL, "hands": {"Cy": CY_HOLDS}},
        *(CRIME, move("mark", tile=1, spot=6, card=HEARD), *marks(2, 3, 4, 5, 6)),
        *(accuse("Bo", "Cy", 2, 1), END, {**event, "card": ["Fog", "rethink", "It rolls in."]}),
        *(accuse("Bo", "Cy", 2, 3), move("name_witness", named="Di")),
    )
    expected = [
        "In secret, Cy is the Murderer, and Flo the Accomplice.",
        "Cy commits the crime: Rope and Map.",
        "The Scientist marks tile 1 - I last heard: Silence",
        "The Scientist marks tile 2 - spot 5",
        "Bo spends a badge to accuse Cy: Rope and Apron.",
        "No. (So close: only the clue is wrong.)",
        "Round 2",
        "An event is drawn - Fog",
        "It rolls in.",
        "A new tile takes the place of tile 4.",
        "The marker comes off tile 1 (I last heard).",
        "Bo gets their badge back.",
        "The Witness vouches for Di.",
        "This round will be the last.",
        "Yes!",
        "They name Di, but it was Ed.",
        "It was Cy: Rope and Map.",
        "The case is solved. Ann, Bo, Di and Ed win.",
    ]
    assert [line.strip() for line in story.splitlines() if line.strip() in expected] == expected


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ([], "The record stops here, with the game undecided."),
        ([*marks(), END, *later_round(), *later_round()], "goes unsolved. Cy and Flo win."),
        ([move("accuse", by=by, answer=False) for by in NAMES[1:6]], "unsolved. Cy and Flo win."),
        ([accuse("Bo", "Cy", 2, 3), move("name_witness", named="Ed")], "apart. Cy and Flo win."),
    ],
)
def test_each_way_a_case_ends_is_told(moves, ending):
    assert deception(DEAL, CRIME, *moves, evidence="table").endswith(ending)


@pytest.mark.parametrize(
    "junk", [None, 7, "Rope", [], [""], [1, 2], {"Cy": [[1], [2]]}, {"Cy": []}]
)
def test_malformed_card_text_is_as_good_as_none(junk):
    moves = [DEAL, CRIME, *marks(), END, move("event"), accuse("Bo", "Cy")]
    assert deception(*[{**made, "card": junk, "hands": junk} for made in moves]) == deception(
        *moves
    )


def test_a_short_hand_or_tile_falls_back_on_positions():
    deal = {**DEAL, "hands": {"Cy": [["Anvil", "Rope"], ["Apron"]]}}
    story = deception(deal, CRIME, move("mark", tile=1, spot=6, card=HEARD[:2]))
    assert "Rope and clue 3" in story
    assert "I last heard: spot 6" in story


def test_user_text_is_printed_as_typed_and_escape_sequences_are_not():
    names = ["[bold]", "../x", "{0}", "%s"]
    card = ["\x1b]0;title\x07", "\x9b2J\n[/red]"]
    moves = [move("deal", bone="[bold]", murderer="{0}"), move("clue", space=1, card=card)]
    story = tell(record("singing-bone", moves, names))
    assert "[bold], ../x, {0} and %s sit down" in story
    assert "\\x1b]0;title\\x07: \\x9b2J\\n[/red]" in story
