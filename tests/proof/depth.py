"""How hard the proofs try: `make soak` sets INQUEST_SOAK, and they then leave nothing out."""

import os

SOAK = bool(os.environ.get("INQUEST_SOAK"))
