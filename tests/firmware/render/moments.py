"""Made-up screens with each of the staged rows, for checking and for looking at."""

from inquest.ui import icons
from inquest.ui.moments import badges, banner, face_up, role_card, verdict, winners
from inquest.ui.screen import art, big, fact, fresh, note, spare, text
from tests.firmware.render.glass import NAMES, clues, hands, screen

LABELS = ("Means", "Clue")
SOLUTION = face_up(["Frozen turkey", "Torn map"], LABELS)
UNKNOWN = face_up(["Who knows?", "Who knows?"], LABELS, icons.UNKNOWN)
HOME = [
    "Resume",
    "Same again",
    "New game",
    "Players",
    "Standings",
    "How to play",
    "Settings",
    "Off",
]


def private(*rows):
    return screen(rows, ["Hide it"], "Your role", private_to="Tom", tag="Round 1", names=NAMES)


def deception_roles():
    murderer, glance = fact("Murderer", "Margaret"), fact("Glance at", "Priya's cards")
    return [
        private(
            role_card(icons.LENS, "Investigator", "Find the Murderer's means and clue."),
            UNKNOWN,
            note("Everyone picks, so nobody can tell who did it."),
        ),
        private(
            role_card(icons.MASK, "Murderer", "This is the solution. Keep it hidden."), SOLUTION
        ),
        private(
            role_card(icons.KEY, "Accomplice", "You win if the solution stays hidden."),
            SOLUTION,
            murderer,
            glance,
        ),
        private(
            role_card(icons.EYE, "Witness", "Steer the others, but never be noticed."),
            UNKNOWN,
            fact("Guilty", "Margaret"),
            fact("Guilty", "Kwame"),
        ),
        private(
            role_card(icons.MICROSCOPE, "Forensic Scientist", "Only your markers speak."),
            SOLUTION,
            murderer,
            fact("Accomplice", "Kwame"),
            fact("Witness", "Sofia"),
        ),
    ]


def singing_bone_roles():
    return [
        private(
            role_card(icons.DOVE, "Innocent", "Match the clues to the cards, and find who did it.")
        ),
        private(
            role_card(
                icons.MASK, "Murderer", "The clues will point to your cards. Shift the blame."
            )
        ),
        private(role_card(icons.BONE, "The Bone", "No words, and no gestures."), *hands(1, 3)),
    ]


def public():
    means = hands(1, 5)[0].body.split("\n")[0].split("\t")
    question = [text("If you were the one who did it, by which means?")]
    on = ["Continue"]
    return [
        screen(
            [role_card(icons.MASK, "Margaret", "did it, with these."), SOLUTION], on, "The reveal"
        ),
        screen([role_card(icons.EYE, "Sofia", "was the Witness.")], on, "The reveal"),
        screen([verdict(True, "Yes!")], on, "Tom is told"),
        screen([verdict(False, "No."), text("Badges left: 6")], on, "Tom is told"),
        screen([verdict(True, "Yes!"), SOLUTION], on, "Tom is told"),
        screen(
            [winners("The winner", ["Margaret"]), text("Score: 14")], ["Home", "Rematch"], bar=True
        ),
        screen([winners("Justice is done", NAMES[:9])], on, "The case is closed"),
        screen(
            [banner(icons.LENS, "Inquest", "Someone at this table did it.")],
            HOME,
            tag="Battery 80%",
        ),
        screen([banner(icons.MOON, "Inquest", "Press OK to wake it.")], []),
        screen([banner(icons.BONE, "Singing Bone", "3 to 10 players")], HOME[:3]),
        screen([banner(icons.FINGERPRINT, "Deception", "4 to 12 players")], HOME[:3]),
        screen([banner(icons.FOLDER, "Cold Case", "Alone or together")], HOME[:3]),
        screen([banner(icons.BONE, "Singing Bone", "The bone knows.")], on),
        screen(
            [fact("Accused", "Margaret"), SOLUTION], ["Accuse", "Cancel"], aside=clues(6), bar=True
        ),
        screen([big("Margaret"), SOLUTION], on, "The solution"),
        screen(question, [*means[:4], "Other hands"], "Tom", card_choices=4, private_to="Tom"),
        screen([], means, "Which means?", card_choices=5, aside=clues(6)),
        screen([], NAMES[:3], details=[[row] for row in hands(3)], alone=True, aside=clues(6)),
        screen(
            [],
            NAMES[:3],
            details=[[row] for row in hands(3, 3, ("possession", "environment"))],
            alone=True,
        ),
        screen([badges(NAMES[:5], NAMES[5:8]), note("No to Wei: Tom\tRope\tHat")], bar=True),
        screen([*clues(5), fresh(clues(6)[5])], title="The scene", bar=True),
        screen(
            [*clues(6), note("Dropped: a tile"), note("Last no: Tom")], title="The scene", bar=True
        ),
        screen(
            clues(2, "song"), title="The clues", bar=True, hourglass=True, clock=(40, 60, False)
        ),
        screen([art(icons.POINT), big("Three. Point!"), spare(text("All at once."))], on),
        screen([big("Pass to Margaret"), note("Hold OK when only you can see.")], on, cover=True),
    ]
