"""Faults planted in the source on the virtual flash, to show that the checks can fail."""

from tests.support.table import LARGE, fresh_flash


def plant(path, sound, faulty):
    def changed_files(board=LARGE):
        name = "slot_a/inquest/" + path
        source = fresh_flash(board)[name].decode()
        assert source.count(sound) == 1, f"{path} has changed: plant this fault another way"
        return {name: source.replace(sound, faulty).encode()}

    return changed_files


# What is planted, the promise that it breaks, and how.
FOR_THE_WALKER = {
    "the cursor starts on the murderer": (
        "leak",
        plant(
            "games/deception/screens/accusing.py",
            "start=start)",
            "start=play._match.game.lap.index(play._match.game.murderer))",
        ),
    ),
    "a role is shown with no cover": (
        "leak",
        plant(
            "match/screens/private.py",
            "= whose(play, *arguments)",
            "= whose(play, *arguments)\n"
            "            if secret == 'role':"
            " return make(play, play._match.private(owner), *arguments)",
        ),
    ),
    "a role is printed to serial": (
        "serial leak",
        plant(
            "match/screens/private.py",
            "    choices = screen.choices\n",
            "    print(screen.rows)\n    choices = screen.choices\n",
        ),
    ),
    "Show the table opens another secret": (
        "false invitation",
        plant("games/singing_bone/screens/bone.py", 'say("Play it")', 'say("Show the table")'),
    ),
    "a tap opens a cover": (
        "no hold",
        plant("console.py", "(held or not display.page.screen.cover)", "True"),
    ),
    "a secret never covers itself": (
        "secret left showing",
        plant("console.py", "+ screen.timeout_ms", "+ 10**9"),
    ),
    "the wipe is skipped": (
        "no wipe",
        plant(
            "render/display.py", "if self._secret_of not in (None, screen.private_to):", "if False:"
        ),
    ),
    "the wipe leaves the old plane": (
        "left in panel RAM",
        plant("device/panel.py", "self.remember(frame)\n", "self._wake()\n"),
    ),
    "an answer is drawn before it is saved": (
        "drawn before saved",
        plant(
            "games/deception/play.py",
            '        match.round["answering"] = True\n',
            '        match.round["answering"] = True\n        return match.changed() or 2\n',
        ),
    ),
    "the save has no fallback": (
        "lost game",
        plant("store/documents.py", 'os.rename(path, path + ".old")', "os.remove(path)"),
    ),
    "the answer shown is not the record's": (
        "replay",
        plant("games/deception/views.py", "game.answers)]", "[not yes for yes in game.answers])]"),
    ),
    "backing out of a secret lists nothing": (
        "peek unseen",
        plant("match/looks.py", 'round_["listed"].append(entry)', "pass"),
    ),
    "a published clue is listed": (
        "innocent listed",
        plant("match/looks.py", '-> None:\n    round_["open"] = None', "-> None:\n    pass"),
    ),
    "the menu opens secrets after a yes": (
        "secret after the end",
        plant("match/view.py", '"secrets_shut": match.secrets_shut', '"secrets_shut": False'),
    ),
    "a double tap counts twice": (
        "double tap",
        plant("console.py", "DOUBLE_TAP_MS = 400", "DOUBLE_TAP_MS = 0"),
    ),
    "the speeches never end": (
        "dead end",
        plant("games/deception/play.py", "speech_s = speaker,", "speech_s = 0,"),
    ),
}
BIASED_SHUFFLE = plant(
    "match/dice.py",
    "self.below(len(pile) - top)",
    "self.below(len(pile) - top + 1) % (len(pile) - top)",
)
SAVE_IN_PLACE = plant(
    "store/draft.py",
    "        if file:\n            with",
    "        documents.delete(self._kind)\n        if file:\n            with",
)
