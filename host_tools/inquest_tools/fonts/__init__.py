"""Writing beyond the device's own letters: which font has a character, and its glyph as a file."""

from inquest_tools.fonts.bitmaps import glyph_files

__all__ = ["glyph_files"]
