"""Card packs. A user's file is read, checked and compiled, each once; image/packs.py sends it."""

from inquest_tools.packs.built_in import BUILT_IN
from inquest_tools.packs.compiling import compile_pack
from inquest_tools.packs.loading import built_in_name, load_pack, load_packs
from inquest_tools.packs.pack import Pack

__all__ = ["BUILT_IN", "Pack", "built_in_name", "compile_pack", "load_pack", "load_packs"]
