"""Sets each kind of row, at one scale of type, as lines that are ready to draw."""
