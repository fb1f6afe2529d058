"""The extras from which a handheld serves its pages."""

import functools
import gzip

from inquest.table_view.routes import PAGE, PICTURES, SEAT_PAGE
from inquest_tools.boards import Profile
from inquest_tools.pages.bundle import one_file
from inquest_tools.pages.pictures import pictures


def page_extra(_profile: Profile) -> dict[str, bytes]:
    return {PAGE[1]: one_file("table_view"), SEAT_PAGE[1]: one_file("seat")}


def pictures_extra(_profile: Profile) -> dict[str, bytes]:
    return {PICTURES[1]: _packed_pictures()}


@functools.cache
def _packed_pictures() -> bytes:
    return gzip.compress(pictures(), mtime=0)
