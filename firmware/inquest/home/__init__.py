"""The screens outside a game. They leave the heap when a game begins."""
