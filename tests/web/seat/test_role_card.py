"""A role cannot be scrolled while a finger holds its seal, so all of it must fit."""

from tests.support.browser import UPRIGHT, in_the_soak
from tests.support.seat_page import SeatPage

SIZES = [(412, 840), (390, 720), (375, 667), (360, 640), (320, 568), (800, 360)]
OVERFLOWS = "(parts) => parts.map((each) => each.scrollHeight - each.clientHeight)"


@in_the_soak
def test_a_role_with_numbered_cards_fits_every_phone(host, device):
    phone = SeatPage(device(UPRIGHT), host.link[0])
    phone.join("Ann")
    phone.at("seat")
    host.choose("New game", "Deception", "6 players", "Scientist", "Player 2")
    host.choose("Extra roles", "Accomplice and Witness", "Deal")
    phone.choose("I am ready")
    host.wait(0)
    host.choose("Begin the night")
    phone.at("cover").hold()
    assert phone.page.locator("#sheet .note").count() == 2
    for width, height in SIZES:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.wait_for_timeout(200)
        overflows = phone.page.locator("#sheet, .face").evaluate_all(OVERFLOWS)
        assert max(overflows) <= 1, (width, height)
