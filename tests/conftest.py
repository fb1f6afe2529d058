import pytest

from inquest_tools.errors import UserError
from inquest_tools.fonts import typefaces


@pytest.fixture(autouse=True, scope="session")
def _nothing_is_fetched(tmp_path_factory):
    """No test waits for a download, or passes only because a font is in this user's cache."""

    def refuse(package):
        raise UserError(f"the tests do not fetch {package.title}")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(typefaces, "fetched", refuse)
        patch.setenv("INQUEST_FIRMWARE_URL", tmp_path_factory.mktemp("no-images").as_uri())
        yield
