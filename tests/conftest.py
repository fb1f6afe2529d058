import gc

import pytest

from inquest_tools.errors import UserError
from inquest_tools.fonts import typefaces


def pytest_collection_finish():
    """Or a tenth of the time goes on looking for garbage among the imported modules."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


@pytest.fixture(autouse=True, scope="session")
def _nothing_is_fetched(tmp_path_factory):
    """No test waits for a download, or passes only because a font is in this user's cache."""

    def refuse(package):
        raise UserError(f"the tests do not fetch {package.title}")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(typefaces, "fetched", refuse)
        patch.setenv("INQUEST_FIRMWARE_URL", tmp_path_factory.mktemp("no-images").as_uri())
        yield
