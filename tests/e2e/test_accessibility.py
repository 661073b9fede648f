"""Every game's first screen and the shell's dialogs. Each game's tests cover its own dialogs."""

import pytest
from playwright.sync_api import expect

from lusoria import catalog

SCREENS = {
    "phone-dark": {"phone": True, "color_scheme": "dark"},
    "desktop-light": {"color_scheme": "light"},
    "zoom-200-forced-colours": {
        "viewport": {"width": 640, "height": 400},
        "device_scale_factor": 2,
        "forced_colors": "active",
    },
}


@pytest.mark.parametrize("screen", SCREENS)
def test_no_violation_no_sideways_scrolling_and_the_focus_comes_back(visit, screen):
    visitor = visit(**SCREENS[screen])
    visitor.check_accessible()
    for game in catalog.GAMES:
        visitor.go(f"#{game}").check_accessible()
        for control in visitor.page.locator("#controls button, #replay button").all():
            expect(control).to_be_in_viewport(ratio=0.99)
        for tool in ("Rules", "Share", "Open") if game == "rota" else ("Rules",):
            opener = visitor.page.locator("#bar").get_by_role("button", name=tool)
            opener.press("Enter")
            expect(visitor.page.get_by_role("dialog")).to_be_visible()
            visitor.check_accessible()
            visitor.page.keyboard.press("Escape")
            expect(opener).to_be_focused()
