"""Lets `python -m inquest_tools` stand in for `inquest`."""

import sys

from inquest_tools.cli import main

sys.exit(main())
