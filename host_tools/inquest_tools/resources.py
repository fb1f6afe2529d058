"""Where the project's inputs lie: inside an installed wheel, or at the top of a checkout."""

from pathlib import Path

import inquest
import inquest_sim

_HERE = Path(__file__).resolve().parent
_ROOT = _HERE / "data" if (_HERE / "data").is_dir() else _HERE.parents[1]

BOARDS = _ROOT / "boards"
FONTS = _ROOT / "fonts"
LOCALES = _ROOT / "locales"
PACKS = _ROOT / "packs"
WEB = _ROOT / "web"
MAIN_PY = _ROOT / "firmware" / "main.py"
FIRMWARE = Path(inquest.__file__).resolve().parent
SIMULATOR = Path(inquest_sim.__file__).resolve().parent
