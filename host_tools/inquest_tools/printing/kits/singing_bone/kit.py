"""Singing Bone's printed pieces."""

from functools import partial

from inquest.games.singing_bone.rules import Game as Rules
from inquest.games.singing_bone.script import LINES
from inquest.words import phrase, say
from inquest_tools.printing import patterns, pieces
from inquest_tools.printing.kit import Aid, Counters, Entries, Kit, Line, Look, Night, Role
from inquest_tools.printing.kits.singing_bone import hat, score_sheet
from inquest_tools.printing.kits.singing_bone.hat import COLOUR
from inquest_tools.printing.pen import Colour, Icon
from inquest_tools.printing.sheets import Section

TOKENS = 8


def kit() -> Kit:
    looks = {
        "possession": Look(say("Possession"), Colour(176, 108, 0), Icon.KEY, patterns.slants),
        "environment": Look(say("Environment"), Colour(0, 116, 118), Icon.TREE, patterns.waves),
        "song": Look(say("Bone’s clue"), COLOUR, Icon.CLEF, patterns.stave),
    }
    tokens = Counters(
        say("The Bone’s tokens"),
        say("Four, and spares"),
        say("{count} tokens", count=TOKENS),
        [partial(pieces.counter, colour=COLOUR, icon=Icon.BONE)] * TOKENS,
    )
    game = Kit(
        phrase("Singing Bone"),
        COLOUR,
        Icon.BONE,
        evidence=("possession", "environment"),
        tiles=("song",),
        hands=Rules.MOST - 1,
        longest_row=3,
        looks=looks,
        pattern=patterns.stave,
        tiles_title=say("The Bone’s clue cards"),
        tiles_back=looks["song"],
        aid=_aid(),
        night=_night(),
        roles=_roles(),
        counters=(tokens,),
    )
    page = partial(score_sheet.draw, game=game, players=Rules.MOST, rules=_scoring())
    scores = Section(say("Score sheet"), say("For play with scoring"), Icon.STAR, COLOUR, [page])
    return game._replace(extras=(hat.section(), scores))


def _roles() -> tuple[Role, ...]:
    bone = say("Show this card. Learn who did it, then speak only through your clues.")
    murderer = say("The clues will point to your cards. Shift the blame.")
    innocent = say("Match the clues to the cards, and find who did it.")
    return (
        Role(say("The Bone"), bone, Icon.BONE),
        Role(say("Murderer"), murderer, Icon.MASK),
        Role(say("Innocent"), innocent, Icon.LENS, copies=Rules.MOST - 2),
    )


def _night() -> Night:
    lines = tuple(Line(say(line)) for line in LINES)
    deal = say(
        "Give the Bone their card. Shuffle the Murderer with enough Innocents to make one card "
        "for each suspect, and deal them face down. Each suspect looks at theirs in secret."
    )
    read = say(
        "Once all have studied the evidence, the Bone reads the script, "
        "and pauses alike after every line."
    )
    timer = say(
        "Any timer will do. Allow a minute after each clue, and one more before the pointing."
    )
    seals = say(
        "With scoring, a suspect seals an accusation by writing a name on a slip of paper and "
        "folding it. On the outside, write how many clues have been played."
    )
    verdict = say("After the pointing, open the seals. Then the murderer shows their card.")
    return Night(
        scripts=((say("The Bone reads aloud"), lines),),
        before=((say("Deal the roles"), deal), (say("The night"), read)),
        after=(
            (say("The timer"), timer),
            (say("Seals"), seals),
            (say("The verdict"), verdict),
        ),
    )


def _aid() -> Aid:
    evidence = say(
        "The Bone puts on the hat. Everyone else is a suspect, and lays 3 Possession and "
        "3 Environment cards face up along a position strip. Study them all."
    )
    roles = say(
        "The device, or a role card, tells each player their secret. One suspect is the murderer. "
        "The Bone learns who, and from then on neither speaks nor gestures."
    )
    clues = say(
        "The Bone holds 3 clue cards unseen, plays one, puts a token on the space that "
        "best suggests the murderer’s cards, and draws back to 3. The suspects talk "
        "until the timer runs out. Then the next clue follows."
    )
    pointing = say(
        "After the fourth clue, the timer runs twice. Then, on the count of three, "
        "every suspect points at another, or at nobody. The Bone notes who pointed at "
        "whom, and the murderer is revealed."
    )
    onward = say(
        "The hat moves one seat clockwise. Shuffle and deal afresh. "
        "The same player may be the murderer again."
    )
    return Aid(
        say("4 to 10 players, best with 6 or 7"),
        say("The Bone knows who did it, and has four clues to tell you."),
        (
            (say("Lay out the evidence"), evidence),
            (say("Learn your role"), roles),
            (say("Four clues"), clues),
            (say("Point"), pointing),
            (say("Pass the hat"), onward),
        ),
        ((say("Who wins the round"), _winning()), (say("With scoring"), (_sealing(), *_scoring()))),
        say("Singing Bone is by Alex Feigenbaum, Jingjin and Owen Bell."),
    )


def _winning() -> Entries:
    caught = say("They win if more than half of the suspects accuse the murderer.")
    escaped = say(
        "The murderer wins otherwise, and counts as a suspect. If only half are right, "
        "the murderer wins, unless you agreed that half is enough."
    )
    return (say("The Bone, and all who were right"), caught), (say("The murderer"), escaped)


def _sealing() -> tuple[str, str]:
    return say("Sealing"), say(
        "From the first clue you may seal an accusation in private. "
        "It is final, and takes the place of pointing."
    )


def _scoring() -> Entries:
    innocent = say(
        "Score 1, and 1 for each other innocent who is right. "
        "A seal adds 1 for each clue then still to come."
    )
    return (
        (say("An innocent who is right"), innocent),
        (say("The Bone"), say("Score as much as the best innocent.")),
        (say("The murderer"), say("Score 1 for each innocent who did not accuse you.")),
    )
