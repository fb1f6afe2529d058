"""The two ways a command fails without a traceback. Each message names a cause and a remedy."""


class CommandError(Exception):
    exit_code = 1


class UserError(CommandError):
    """A mistake in what the user typed or wrote."""

    exit_code = 2


class BoardError(CommandError):
    """A fault of the board or of the link to it."""
