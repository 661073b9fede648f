"""Settings, sound and vibration, in the page."""

from playwright.sync_api import expect

from lusoria.shell import settings

# Notes what the page looks like at the moment that it first has anything to paint.
AT_FIRST = """new MutationObserver((_, observer) => {
    if (!document.body) return;
    const {theme, look} = document.documentElement.dataset;
    window.atFirst = [theme, look];
    observer.disconnect();
}).observe(document, {childList: true, subtree: true})"""
SPIES = """window.notes = 0, window.buzzes = 0;
    navigator.vibrate = () => window.buzzes++;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); }"""
EVERY_CUE = """from typing import get_args, get_type_hints
from lusoria.browser.glue import glue
from lusoria.ui.effects import Cue
for name in get_args(get_type_hints(Cue)["name"]): glue.cue(name)"""


def test_settings_apply_at_once_in_every_tab_and_before_the_first_paint(visit):
    visitor = visit("#mines", color_scheme="dark")
    page, root = visitor.page, visitor.page.locator("html")
    other = page.context.new_page()
    other.goto(visitor.site)
    expect(root).to_have_attribute("data-theme", "dark")
    assert f"--press: {settings.DEFAULTS['press']}ms" in root.get_attribute("style")

    visitor.press("Settings")
    page.get_by_label("Light").check()
    page.get_by_label("High contrast").check()
    page.get_by_label("Long press").press("Home")
    page.get_by_label("Show the clock").uncheck()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.get_by_role("dialog")).to_contain_text("100 ms")
    expect(page.locator("#readout [role=timer]")).to_be_hidden()
    expect(other.locator("html")).to_have_attribute("data-look", "contrast")

    page.add_init_script(AT_FIRST)
    assert visitor.reload().page.evaluate("atFirst") == ["light", "contrast"]
    assert "--press: 100ms" in root.get_attribute("style")
    visitor.press("Settings")
    page.get_by_label("System").check()
    page.emulate_media(color_scheme="light")
    expect(root).to_have_attribute("data-theme", "light")
    page.emulate_media(color_scheme="dark")
    expect(root).to_have_attribute("data-theme", "dark")


def test_sound_is_off_until_chosen_and_a_win_is_still_under_reduced_motion(visit):
    visitor = visit(None, phone=True, reduced_motion="reduce")
    page = visitor.page
    page.add_init_script(SPIES)
    visitor.go("#rota").press("Settings")
    visitor.python(EVERY_CUE)
    assert page.evaluate("[notes, buzzes > 0, document.querySelector('.shower')]") == [
        0,
        True,
        None,
    ]

    page.get_by_label("Vibration").uncheck()
    page.get_by_label("Sound").check()
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate("notes = buzzes = 0")
    page.wait_for_timeout(100)
    assert page.evaluate("lusoria.cue('win'), [notes, buzzes]") == [5, 0]
    page.wait_for_function("document.querySelector('.shower') === null")
    visitor.python(EVERY_CUE)
