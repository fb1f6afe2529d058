"""The games, a folder each. registry.py lists them."""
