"""Deception's printed pieces."""

from functools import partial

from inquest.games.deception.rules import Game as Rules
from inquest.games.deception.script import script_steps
from inquest.words import phrase, say
from inquest_tools.printing import patterns, pieces
from inquest_tools.printing.kit import Aid, Counters, Entries, Kit, Line, Look, Night, Role
from inquest_tools.printing.kits.deception import drawings
from inquest_tools.printing.pen import Colour, Icon

BADGES = 12
MARKERS = 10
RED = Colour(178, 34, 52)
BLUE = Colour(24, 88, 168)


def kit() -> Kit:
    looks = {
        "means": Look(say("Means"), BLUE, Icon.HAMMER, patterns.chevrons),
        "clue": Look(say("evidence|Clue"), RED, Icon.FINGERPRINT, patterns.dots),
        "cause": Look(say("Cause"), Colour(112, 48, 152), Icon.TARGET, patterns.lattice),
        "location": Look(say("Location"), Colour(38, 120, 52), Icon.PIN, patterns.bricks),
        "scene": Look(say("Scene"), Colour(124, 80, 44), Icon.EYE, patterns.bars),
        "event": Look(
            say("Event"), Colour(204, 78, 12), Icon.BOLT, patterns.zigzag, drawings.event
        ),
    }
    return Kit(
        phrase("Deception"),
        RED,
        Icon.LENS,
        evidence=("means", "clue"),
        tiles=("cause", "location", "scene", "event"),
        hands=Rules.MOST - 1,
        longest_row=5,
        looks=looks,
        pattern=patterns.dots,
        tiles_title=say("Tiles"),
        tiles_back=looks["scene"]._replace(name=say("Tile")),
        aid=_aid(),
        night=_night(),
        roles=_roles(),
        counters=_counters(),
    )


def _counters() -> tuple[Counters, ...]:
    markers = Counters(
        say("The Scientist’s markers"),
        say("Six, and spares"),
        say("{count} markers", count=MARKERS),
        [partial(pieces.counter, colour=RED, icon=Icon.LENS)] * MARKERS,
    )
    badges = Counters(
        say("Badges"),
        say("One for everyone but the Scientist"),
        say("{count} badges", count=BADGES),
        [partial(drawings.badge, colour=BLUE)] * BADGES,
        large=True,
    )
    return markers, badges


def _roles() -> tuple[Role, ...]:
    scientist = say("Show this card. After the night, only your markers speak.")
    murderer = say("At night, point at one of your means and one of your clues. Keep them hidden.")
    accomplice = say("You wake with the Murderer, and win if the solution stays hidden.")
    witness = say("You learn who the guilty two are. Steer the others, but never be noticed.")
    investigator = say("Read the markers, and spend your badge on the true means and clue.")
    return (
        Role(say("Forensic Scientist"), scientist, Icon.FINGERPRINT),
        Role(say("Murderer"), murderer, Icon.MASK),
        Role(say("Accomplice"), accomplice, Icon.KEY),
        Role(say("Witness"), witness, Icon.EYE),
        Role(say("Investigator"), investigator, Icon.LENS, copies=Rules.MOST - 2),
    )


def _script(accomplice: bool = False, witness: bool = False) -> tuple[Line, ...]:
    """The device's own lines. Where it would take the solution in, a pencil does."""
    options = {"evidence": "table", "crime": "picked", "accomplice": accomplice, "witness": witness}
    note = Line(say("Write the two cards down, out of sight."), aloud=False)
    return tuple(Line(text) if text else note for _, text in script_steps(options, all_pick=False))


def _night() -> Night:
    deal = say(
        "Give the Forensic Scientist their card. Shuffle the Murderer with enough Investigators "
        "to make one card for each other player, and deal them face down. From 6 players the "
        "Accomplice may replace an Investigator, and then the Witness may replace another."
    )
    read = say(
        "Once all have studied the evidence, the Scientist reads the script that suits the table, "
        "and pauses alike after every line. The grey line is not read aloud."
    )
    clock = say("Any timer will do. Allow each player 30 seconds to speak.")
    answer = say(
        "The Scientist takes the accuser’s badge, and says only yes or no, in the same way "
        "whichever part was wrong."
    )
    return Night(
        scripts=(
            (say("Murderer alone"), _script()),
            (say("With an Accomplice"), _script(accomplice=True)),
            (say("With a Witness too"), _script(accomplice=True, witness=True)),
        ),
        before=((say("Deal the roles"), deal), (say("The night"), read)),
        after=((say("The timer"), clock), (say("Accusations"), answer)),
    )


def _aid() -> Aid:
    evidence = say(
        "All but the Forensic Scientist take a badge, and lay 4 Means and 4 Clue cards "
        "(or 3, or 5) face up along a position strip. Study them all."
    )
    crime = say(
        "Deal the roles, by the device or the role cards. In secret, the Murderer picks one of "
        "their own means and one of their own clues: the solution."
    )
    first = say(
        "The Scientist lays six tiles: the Cause, a Location of their choice, and four "
        "Scene tiles. Each gets one marker, which then stays put. Talk freely. Then each "
        "player speaks uninterrupted, from the Scientist’s left."
    )
    later = say(
        "The Scientist draws a Scene tile, replaces one of tiles 3 to 6 with it, and "
        "marks it. Talk, then speak in turn again. If you play with Events, shuffle them "
        "into the Scene pile after round 1."
    )
    accusing = say(
        "Spend your badge to name another player, one of their means and one of their "
        "clues. The answer is yes if all three are right, and otherwise a bare no."
    )
    return Aid(
        say("4 to 12 players"),
        say("One of you did it. Find the means and the clue that prove it."),
        (
            (say("Lay out the evidence"), evidence),
            (say("The crime"), crime),
            (say("Round 1"), first),
            (say("Rounds 2 and 3"), later),
            (say("Accuse at any time"), accusing),
        ),
        ((say("Who knows what"), _knowing()), (say("Who wins"), _winning())),
        say("After Deception: Murder in Hong Kong."),
    )


def _knowing() -> Entries:
    witness = say("You know those two, but not which is which, nor the solution.")
    return (
        (say("Forensic Scientist"), say("You know all, and tell it by markers alone.")),
        (say("Murderer and Accomplice"), say("You know each other and the solution.")),
        (say("Witness"), witness),
        (say("Investigators"), say("You know nothing yet.")),
    )


def _winning() -> Entries:
    guilty = say("They win if round 3 ends, or the last badge is spent, without a yes.")
    witness = say(
        "A yes gives the guilty pair one guess. If they name the Witness, they win after all."
    )
    return (
        (say("Murderer and Accomplice"), guilty),
        (say("Everyone else"), say("They win on a yes, the Scientist included.")),
        (say("With a Witness"), witness),
    )
