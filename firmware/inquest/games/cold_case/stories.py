"""The stories: each has its victim, six grudges against them, and a last line.

Every suspect has a grudge, and none names a thing or a place, so a story is never a clue.
All but the openings suit a theft as well. Saves count the stories, so add only at the end.
"""

from __future__ import annotations

from inquest.words import phrase


class Story:
    """`closing` has a blank for the murderer's `name`, and one for two of their `cards`."""

    def __init__(self, title: str, opening: str, grudges: tuple[str, ...], closing: str) -> None:
        self.title, self.opening, self.grudges, self.closing = title, opening, grudges, closing


STORIES = (
    Story(
        phrase("The Seventh Will"),
        phrase("Old Ambrose changed his will every Friday, and died on a Thursday night."),
        (
            phrase("Was promised everything, last Friday."),
            phrase("Has never been promised anything."),
            phrase("Laughed at his jokes for thirty years."),
            phrase("Has already spent the money."),
            phrase("Became a cousin quite recently."),
            phrase("Has been dreading Friday all week."),
        ),
        phrase("Ambrose kept notes on them all. Under {name} he had written: {cards}."),
    ),
    Story(
        phrase("The Last Word"),
        phrase("The county's cruellest critic was silenced halfway through an adjective."),
        (
            phrase("Was called “adequate”."),
            phrase("Was not reviewed at all."),
            phrase("Was to be reviewed tomorrow."),
            phrase("Thought up all his best insults."),
            phrase("Wants to be the next critic."),
            phrase("Was praised, and then he took it back."),
        ),
        phrase("His notes give {name} one star out of five: “{cards}. How obvious.”"),
    ),
    Story(
        phrase("Many Happy Returns"),
        phrase("Aunt Philippa swore she would outlive them all, and one of them took it to heart."),
        (
            phrase("Was left off the guest list."),
            phrase("Is still made to sit with the children."),
            phrase("Has the same birthday. Nobody knows."),
            phrase("Got last year's present back."),
            phrase("Was asked to stop singing."),
            phrase("Has paid for every party so far."),
        ),
        phrase(
            "It is all in the birthday photograph. There at the back is {name}, and look: {cards}."
        ),
    ),
    Story(
        phrase("The Honest Man"),
        phrase("Mr Lark resolved to tell everyone the truth, and lasted until noon."),
        (
            phrase("Asked him, “How do I look?”"),
            phrase("Told him a secret on Monday."),
            phrase("Has been thirty-nine for years."),
            phrase("Thought they were best friends."),
            phrase("Was due to meet him at one."),
            phrase("Needed him to tell one small lie."),
        ),
        phrase("In Mr Lark's honour, {name} tries the truth for once: “{cards}. That was me.”"),
    ),
    Story(
        phrase("Chapter Twelve"),
        phrase("The Countess promised that her memoirs would name names. They end at eleven."),
        (
            phrase("Is all of chapter twelve."),
            phrase("Is only a footnote."),
            phrase("Is misspelt on every page."),
            phrase("Really wrote the first eleven."),
            phrase("Has rival memoirs out in May."),
            phrase("Remembers it all quite differently."),
        ),
        phrase("The Countess had finished the index. It reads: “{name}, see {cards}.”"),
    ),
    Story(
        phrase("Second Prize"),
        phrase("Mrs Okoro won first prize nineteen years running. There was no twentieth."),
        (
            phrase("Has come second nineteen times."),
            phrase("Bet everything on an upset."),
            phrase("Taught her all she knows."),
            phrase("Was disqualified when she complained."),
            phrase("Is tired of clapping."),
            phrase("Already has a winner's speech."),
        ),
        phrase("The judges agree at last. Guiltiest in show is {name}, for {cards}."),
    ),
    Story(
        phrase("The Unforeseen"),
        phrase("The great Zabrini could foretell anything, and had made plans for the weekend."),
        (
            phrase("Was told to expect great riches."),
            phrase("Married on his advice."),
            phrase("Does the spirits' voices, unpaid."),
            phrase("Foretells things too, to nobody."),
            phrase("Had every surprise spoilt by him."),
            phrase("Was about to be seen through."),
        ),
        phrase(
            "Zabrini did foresee it, but got the year wrong: “Beware of {name}. I see {cards}.”"
        ),
    ),
    Story(
        phrase("A Friend to All"),
        phrase("Nobody had a bad word for Pastor Finch. Six people had a very good reason."),
        (
            phrase("Was forgiven, in front of everyone."),
            phrase("Owes him eleven favours."),
            phrase("Used to be the nicest one here."),
            phrase("Is always being compared to him."),
            phrase("Confessed a little too much."),
            phrase("Cannot bear cheerfulness before nine."),
        ),
        phrase("The pastor had left a note: “I forgive you, {name}. But do be careful: {cards}.”"),
    ),
    Story(
        phrase("The Wrong Twin"),
        phrase("One of the Marlow twins is dead, and the other is sure it was meant for him."),
        (
            phrase("Got engaged to one, or the other."),
            phrase("Repaid a loan to the wrong one."),
            phrase("Raced one, and lost to both."),
            phrase("Has to hear every story twice."),
            phrase("Hired one, and paid two."),
            phrase("Is the triplet nobody mentions."),
        ),
        phrase("It was the wrong twin, {name} admits. The right one saw it all: {cards}."),
    ),
    Story(
        phrase("Unfinished Business"),
        phrase("Inspector Voss announced that she knew who did it, and would say after lunch."),
        (
            phrase("Has been arrested by her twice."),
            phrase("Does the work. She gets the credit."),
            phrase("Is next in line for her job."),
            phrase("Changed alibis three times."),
            phrase("Was hurt not to be suspected."),
            phrase("Was asked “just one more thing”."),
        ),
        phrase(
            "The Inspector was a step ahead. Her napkin says: “{name}. {cards}. Ask for the bill.”"
        ),
    ),
    Story(
        phrase("The Long Goodbye Speech"),
        phrase("The mayor said that he would be brief. Somebody made sure of it."),
        (
            phrase("Was due to speak next."),
            phrase("Had sat through the rehearsal."),
            phrase("Lost to him by one vote."),
            phrase("Was left out of the thank-yous."),
            phrase("Could not eat until he finished."),
            phrase("Had to write down every word."),
        ),
        phrase(
            "The confession is the shortest speech of the day. {name} "
            "stands up and says: “{cards}.”"
        ),
    ),
    Story(
        phrase("Back by Popular Demand"),
        phrase("Captain Reyes had faked his death twice. This time he had help."),
        (
            phrase("Paid out the insurance, twice."),
            phrase("Cried both times, for nothing."),
            phrase("Searched for a month last time."),
            phrase("Was once left behind by him."),
            phrase("Never got a share of the treasure."),
            phrase("Likes things to come in threes."),
        ),
        phrase("The Captain's parrot tells anyone who will listen: “{name}! {cards}! {name}!”"),
    ),
    Story(
        phrase("The Lucky Number"),
        phrase("Seven friends shared a winning ticket, and it divides far better by six."),
        (
            phrase("Picked the numbers."),
            phrase("Paid for the ticket."),
            phrase("Forgot to chip in that week."),
            phrase("Quit work the same evening."),
            phrase("Has never liked fractions."),
            phrase("Owes a little more than a seventh."),
        ),
        phrase(
            "The odds against {name} were millions to one, but it all came up together: {cards}."
        ),
    ),
    Story(
        phrase("No Hard Feelings"),
        phrase("Miss Tan invited six old enemies to make peace. Five came in good faith."),
        (
            phrase("Has hated her since they were five."),
            phrase("Forgets what the quarrel was about."),
            phrase("Was just about to win the feud."),
            phrase("Would have had to apologise first."),
            phrase("Has no other hobby."),
            phrase("Was invited last of the six."),
        ),
        phrase(
            "Five old enemies agree for the first time ever. They all saw "
            "{name}, and this: {cards}."
        ),
    ),
    Story(
        phrase("The Practical Joker"),
        phrase("For three days, everyone agreed that it was Uncle Bram's best trick yet."),
        (
            phrase("Falls for it every single time."),
            phrase("Is still slightly blue from last time."),
            phrase("Always has to clean up afterwards."),
            phrase("Always gets the blame."),
            phrase("Was told to learn to take a joke."),
            phrase("Thought of all his tricks first."),
        ),
        phrase("A joker never explains, but {name} cannot resist: “{cards}! Do you get it?”"),
    ),
)
