"""`inquest host`, and the phones and the TV that visit it in real time."""

import pytest

from tests.host_tools.commands.test_host import hosting
from tests.web.player.conftest import browser, visitor  # noqa: F401 (fixtures)

TV = {"viewport": {"width": 960, "height": 540}}


@pytest.fixture
def host(tmp_path):
    with hosting(tmp_path) as running:
        yield running


@pytest.fixture
def device(host, visitor):  # noqa: F811
    """Makes a browser profile whose pages begin with `script`. They close before the host does."""

    def make(kind, script=""):
        context = visitor(kind, real_time=True, reduced_motion="reduce")
        if script:
            context.add_init_script(script)
        return context

    return make


@pytest.fixture
def open_tv(host, device):
    def open_(script):
        tv = device(TV, script).new_page()
        tv.goto(host.link[0].replace("seat#", "#code="))
        return tv

    return open_
