"""First screens, the shell's dialogs, and the screens that no game's own tests pass through."""

import json

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.play import play_tournament, write_report
from tests.support.samples import GOLDEN, golden_links, played
from tooling.preview import serving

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
        visitor.menu()
        visitor.check_accessible()
        visitor.page.keyboard.press("Escape")
        for tool in ("Rules", "Share", "Open", "Settings") if game == "rota" else ("Rules",):
            opener = visitor.button(tool if visitor.button(tool).count() else "Menu")
            visitor.press(tool)
            expect(
                visitor.page.get_by_role("dialog", name=tool.replace("Rules", "How"))
            ).to_be_visible()
            visitor.check_accessible()
            visitor.page.keyboard.press("Escape")
            expect(opener).to_be_focused()


@pytest.mark.parametrize("look", ["classic", "contrast"])
def test_the_other_looks(visit, look):
    visitor = visit()
    for address in ("#", *(catalog.link(played(game, 2, 12)) for game in catalog.GAMES)):
        visitor.go(address)
        for theme in ("light", "dark"):
            visitor.choose_settings(look=look, theme=theme)
            visitor.check_accessible()


def released(game, about):
    return next(case["link"] for case in golden_links(game) if case["about"] == about)


def further_screens():
    """An address to follow or a button to press, and words that show that its screen has come."""
    forfeit = json.loads((GOLDEN / "rulings-3.json").read_text("utf-8"))[0]["link"]
    return [
        ("#daily/2026-12-25", "Start at the marked cell"),
        (released("mines", "Beat my time"), "The clock starts"),
        (released("mines", "A competitive replay, with its clicks"), "Efficiency"),
        (released("mines", "A 1-2-1 exercise"), "provably safe"),
        ("Rules", "Hint first lights"),
        ("#train/own", "None is waiting"),
        (released("mines", "An analysis board with too few mines"), "Contradiction."),
        ("Size and mines", "Size and mines"),
        ("Share", "It opens on the analysis board"),
        (forfeit, "forfeited at move 2"),
        (released("maze", "An unfinished draft in the editor"), "Drag to dig"),
        (released("resk", "a new quick game"), "Choose a corner"),
        ("Seats", "Seats are in turn order"),
        ("#mines/2/cut", "cut short"),
    ]


@pytest.mark.parametrize("screen", ["phone-dark", "desktop-light"])
def test_the_further_screens(visit, screen):
    visitor = visit("#mines", **SCREENS[screen])
    page = visitor.page

    def check(words):
        expect(page.get_by_text(words).locator("visible=true").first).to_be_visible()
        visitor.check_accessible()
        page.keyboard.press("Escape")

    for way, words in further_screens():
        if way.startswith("#"):
            visitor.go(way)
        else:
            visitor.press(way)
        check(words)
    visitor.open_text("#####\n#***#\n#####")
    check("How to read this")
    visitor.go("#bots").page.locator(".cm-content").fill("def move(seen:")
    visitor.button("Run one").click()
    check("It cannot load")


@pytest.mark.parametrize("screen", ["phone-dark", "desktop-light"])
def test_a_tournaments_report(visit, screen, tmp_path):
    def crashes(seen):
        raise ValueError("no idea")

    bots = {"crashes": crashes, "easy": "random", "hard": "adept"}
    write_report(play_tournament("rota", bots, games=6, seed=1), tmp_path)
    visitor = visit(None, **SCREENS[screen])
    with serving(tmp_path) as address:
        visitor.page.goto(address)
        expect(visitor.page.locator("body")).to_contain_text("no idea")
        visitor.check_accessible()
