"""What the games share: rules vocabulary, chance, the hourglass, secrets and menus."""

SPACES = 6  # on every clue card and scene tile
