"""What both games share: rules vocabulary, chance, the hourglass, secrets and menus."""
