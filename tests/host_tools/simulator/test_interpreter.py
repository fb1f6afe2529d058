import sys

import pytest

from inquest_tools.errors import UserError
from inquest_tools.simulator import interpreter


def test_without_the_installer_the_one_line_to_run_is_named(monkeypatch, tmp_path):
    monkeypatch.delenv("MICROPYTHON", raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setitem(sys.modules, "rattler", None)
    monkeypatch.setattr(interpreter, "_home", lambda: tmp_path)
    with pytest.raises(UserError, match="-m pip install py-rattler"):
        interpreter.micropython.__wrapped__()
