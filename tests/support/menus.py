"""Finds a way through the setup's options and the typing pad, by their labels."""

from inquest.store import documents
from tests.support.table import Table


def with_names(*names, **more):
    roster = documents.encode("roster", [[name, True] for name in names])
    return Table(files={"data/roster": roster}, **more)


def set_option(table, option, *value):
    """From the setup screen and back to it, wherever the option is."""
    hidden = not any(label.startswith(option + ":") for label in table.choices)
    table.choose(*["More options"] * hidden, option + ":", *value, *["Done"] * hidden)


def press_keys(table, keys):
    """Each key's row, and then the key."""
    for key in keys:
        key = "Space" if key == " " else key.upper()
        [row] = [label for label in table.choices if key in label.split()]
        table.choose(row, key)


def type_name(table, name):
    if table.screen == "known-names":
        table.choose("A new name")
    press_keys(table, name)
    table.choose("Done")


def rename(table, old, new):
    """From the list of players."""
    table.choose(old, "Rename")
    type_name(table, new)
