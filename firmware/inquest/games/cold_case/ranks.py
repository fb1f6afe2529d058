"""What a run's score makes of the detective."""

from __future__ import annotations

from inquest.words import phrase

# A rank, and what is said of it.
RANKS = (
    (phrase("Tea maker"), phrase("The guilty speak of you fondly.")),
    (phrase("Constable"), phrase("You may now hold the magnifying glass.")),
    (phrase("Sergeant"), phrase("Suspects have begun to rehearse.")),
    (phrase("Inspector"), phrase("Rooms fall silent when you clear your throat.")),
    (phrase("Chief Inspector"), phrase("People confess to save you the walk.")),
    (phrase("Living legend"), phrase("Crime has written to ask when you retire.")),
)
# The least score for each rank, by decks and voice. docs/developers/device-lead.md says why.
_SCALES = {
    ("singing-bone", "subtle"): (0, 200, 300, 400, 490, 560),
    ("singing-bone", "plain"): (0, 250, 380, 480, 550, 588),
    ("deception", "subtle"): (0, 200, 300, 380, 460, 530),
    ("deception", "plain"): (0, 250, 360, 450, 520, 568),
}
OLD_SCALE = (0, 100, 200, 300, 400, 480)  # up to 0.2.0, when all five cases were alike


def scale(decks: str, voice: str, old: bool = False) -> tuple[int, ...]:
    return OLD_SCALE if old else _SCALES[decks, voice]


def rank(score: int, on_scale: tuple[int, ...]) -> int:
    """Its place in RANKS."""
    return sum(score >= least for least in on_scale[1:])
