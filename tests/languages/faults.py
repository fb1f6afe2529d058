"""What can be wrong with a screen in another language."""

from tests.firmware.render.test_layout import faults

# What these list is public, or about to be. On any other, pages would count a secret.
MAY_TAKE_PAGES = ("evidence", "tiles", "desk-confirm")


def faults_abroad(table):
    found = faults(table)
    drawn = table.reply["choices"]
    if len(set(drawn)) < len(drawn) and table.handheld.app:
        twins = {label for label in drawn if drawn.count(label) > 1}
        found += [f"two choices read alike: {label}" for label in sorted(twins)]
    paged = any(label.startswith("Next page") for label in table.choices)
    if paged and table.private_to and table.screen not in MAY_TAKE_PAGES:
        found.append("a secret takes more than one page")
    return [f"{table.screen}: {fault}" for fault in found]
