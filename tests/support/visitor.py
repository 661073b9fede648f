"""One person at the built site, in Chromium."""

import json

from playwright.sync_api import expect

from tooling.environment import NODE_MODULES

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 60_000
_SESSION = "from lusoria.browser.app import APP; session = APP.screen.session"
# The address trails the game, and a browser ignores a link to the address that it already has.
_FOLLOW = """(fragment) => {
    if (location.hash === fragment) lusoria.address.write();
    location.hash = fragment;
}"""
MOST_CONTROLS = 9
_FRAME = """() => {
    const page = document.documentElement, board = document.querySelector("[data-board]");
    const controls = [...document.querySelectorAll("a[href], button, input, select, summary")]
        .filter((control) => control.checkVisibility() && !board.contains(control));
    return [
        controls.map((control) => control.ariaLabel ?? control.textContent),
        Math.max(page.scrollHeight - innerHeight, page.scrollWidth - innerWidth),
        board.getBoundingClientRect().height / innerHeight,
    ];
}"""
expect.set_options(timeout=PATIENCE_MS // 2)


class Visitor:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.faults = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_traceback)

    def _note_traceback(self, message):
        if "Traceback (most" in message.text or "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def go(self, fragment=""):
        """Follow a link. Within one page this does not load Python again, so it is quick."""
        if self.page.url.startswith(self.site) and fragment.startswith("#"):
            self.page.evaluate(_FOLLOW, fragment)
        else:
            self.page.goto(self.site + fragment)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def cells(self):
        return self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll("[data-cell]")]
                .map((cell) => [cell.dataset.cell, cell.dataset.state ?? null]))"""
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def menu(self):
        """Open the menu, and give it."""
        self._leave_sheet()
        self.button("Menu").click()
        menu = self.page.locator("#dialog .menu")
        menu.wait_for()
        return menu

    def press(self, name):
        """Click the button or link of that name: on the screen, in a card, or in the menu."""

        def named(within, **how):
            link = within.get_by_role("link", name=name, exact=True, **how)
            return within.get_by_role("button", name=name, exact=True, **how).or_(link)

        dialog = self.page.locator("dialog[open]")
        in_sight = named(dialog if dialog.count() else self.page)
        in_card = self.page.locator("#panel [data-tab]", has=named(self.page, include_hidden=True))
        if not in_sight.count() and in_card.count():
            self.open_card(in_card.first.get_attribute("data-tab"))
        elif not in_sight.count():
            self._leave_sheet()
            in_sight = named(self.page) if named(self.page).count() else named(self.menu())
        in_sight.first.click()

    def open_card(self, tab):
        """Bring a card of the panel into sight, and give it."""
        card = self.page.locator(f'#panel [data-tab="{tab}"]')
        card.wait_for(state="attached")
        if not card.is_visible():
            self.menu().locator(f'[data-card="{tab}"]').click()
        return card

    def show_replay(self):
        if not self.page.locator("#scrubber").count():
            self.menu().get_by_role("button", name="Replay", exact=True).click()
        return self.page.locator("#scrubber")

    def choose_settings(self, **chosen):
        store = "text => (lusoria.storage.put('settings', text), lusoria.applySettings())"
        self.page.evaluate(store, json.dumps(chosen))

    def _leave_sheet(self):
        if self.page.locator("#sheet[open]").count():
            self.page.locator("#sheet > button").click()

    def check_frame(self, board_share=0.0):
        """Few controls outside the board, a page that does not scroll, and room for the board."""
        controls, overflow, share = self.page.evaluate(_FRAME)
        assert len(controls) <= MOST_CONTROLS, controls
        assert overflow <= 0, "the page scrolls"
        assert share >= board_share, share

    @property
    def alert(self):
        return self.page.get_by_role("alert")

    def expect_status(self, status):
        expect(self.page.locator("[data-status]")).to_have_attribute("data-status", status)

    def python(self, code):
        """Run Python in the page, and give the value of its last expression."""
        return self.page.evaluate("code => lusoria.python().runPythonAsync(code)", code)

    def link(self):
        """The game's fragment as it stands now. The address follows within half a second."""
        return self.python(f"{_SESSION}\nsession.link()")

    def wait_until(self, condition):
        """Wait for a Python expression about `end`, the state after the game's last move."""
        code = f"{_SESSION}\nend = session.timeline.end\nbool({condition})"
        run = "code => lusoria.python().runPython(code)"
        self.page.wait_for_function(run, arg=code, polling=100)

    def open_text(self, text):
        self.menu().get_by_role("button", name="Open", exact=True).click()
        self.page.locator("#dialog textarea").fill(text)
        self.page.locator("#dialog [type=submit]").click()
        return self.ready()

    def check_accessible(self):
        """No axe-core violation, and no sideways scrolling of the page."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
        violations = self.page.evaluate(
            """async () => (await axe.run({resultTypes: ["violations"], iframes: false})).violations
                .map((v) => [v.id, v.nodes.slice(0, 3).map((n) => [n.html, n.failureSummary])])"""
        )
        assert violations == [], violations
        overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
        assert self.page.evaluate(overflow) <= 0, "the page scrolls sideways"
