"""What a move leaves in the page is what drawing it afresh would, for far less work."""

import json

from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core.rng import seeded
from lusoria.games.maze.door import editor_address
from lusoria.games.maze.formats.drawing import write_drawing
from lusoria.games.maze.game import fresh
from lusoria.games.maze.generator import Settings, generate
from lusoria.games.maze.route import best_route
from lusoria.games.maze.sketch import sketch_of

MAZE = generate(Settings(width=12, height=12, portals=2), seeded("drawing"))
EDITING = editor_address(write_drawing(sketch_of(MAZE)))
KEYS = dict(zip("URDL", "wdsa", strict=True))
STALE_AFTER = """(messages) => messages.filter((message) => {
    lusoria.inbox.post(message);
    const markup = lusoria.python().runPython(
        "from lusoria.browser.app import APP; str(APP.screen.session.view.board.markup())");
    const boards = [document.createElement("div"), document.createElement("div")];
    boards[0].innerHTML = markup;
    boards[1].append(stage.firstChild.cloneNode(true));
    for (const board of boards) {
        for (const cell of board.querySelectorAll("[tabindex]")) cell.removeAttribute("tabindex");
        for (const part of board.querySelectorAll("[data-changed]")) delete part.dataset.changed;
    }
    return !boards[0].isEqualNode(boards[1]);
})"""


def act(name, value=""):
    return ["act", name, value, {}]


def tap(cell, kind="tap"):
    return ["gesture", kind, cell, "", False]


def test_a_patched_board_is_the_board_drawn_afresh(visit):
    visitor = visit(catalog.link(fresh(MAZE)))
    steps = [["key", KEYS[step], "", False] for step in best_route(MAZE).steps[:30]]
    seeks = [act("replay:seek", str(cursor)) for cursor in (3, 28, 0, 30)]
    maze = [*steps, *seeks, act("view", "fog"), *seeks, *steps, act("view", "both"), *seeks]
    maze += [act("heat", "yes"), *seeks]
    assert visitor.page.evaluate(STALE_AFTER, maze) == []

    edits = []
    for tool in ("reward", "erase", "exit", "dig"):
        edits += [act("tool", tool), tap("5,5"), tap("6,5"), act("replay:undo"), tap("0,5")]
    assert visitor.go(EDITING).page.evaluate(STALE_AFTER, edits) == []

    mines = [tap("4,4"), tap("0,0", "right"), tap("8,8"), tap("0,8"), *seeks]
    assert visitor.go("#mines").page.evaluate(STALE_AFTER, mines) == []
    resk = [tap("0,0"), act("replay:undo"), act("replay:redo"), tap("0,0")]
    assert visitor.go("#resk").page.evaluate(STALE_AFTER, resk) == []


def test_a_move_restyles_only_what_it_changed(visit, browser):
    page = visit("#mines").page
    move = "(message) => { lusoria.inbox.post(message); document.body.offsetHeight; }"
    page.evaluate(move, tap("0,0", "right"))
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate(move, tap("0,0", "right"))
    page.evaluate(move, tap("1,0", "right"))
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < 15


def test_the_editors_text_catches_up_even_if_it_has_the_focus_by_then(visit):
    page = visit(EDITING).page
    page.evaluate(
        """(messages) => {
            messages.forEach((message) => lusoria.inbox.post(message));
            document.querySelector(".maze-text").focus();
        }""",
        [act("tool", "erase"), tap("5,5")],
    )
    drawn = "from lusoria.browser.app import APP; APP.screen.session.doc.text"
    text = page.evaluate("code => lusoria.python().runPython(code)", drawn)
    expect(page.locator("#panel")).to_contain_text("143 tiles")
    expect(page.get_by_label("The drawing as text")).to_have_value(text)


def test_every_announcement_changes_the_live_region_even_a_repeated_one(visit):
    heard = visit("#mines").page.evaluate(
        """(texts) => {
            const watcher = new MutationObserver(() => {});
            watcher.observe(announcer, {subtree: true, childList: true, characterData: true});
            return texts.map((text) => {
                lusoria.notices.say(text, false);
                return watcher.takeRecords().length ? announcer.textContent : null;
            });
        }""",
        said := ["One.", "Two.", "Two.", "Three."],
    )
    assert heard == said


def test_in_fog_the_walkers_tile_is_the_one_tab_stop_and_keeps_the_focus(visit):
    page = visit(catalog.link(fresh(MAZE))).page
    page.keyboard.press("f")
    walker = page.locator('.maze-grid [data-state="@"]')
    walker.focus()
    for step in best_route(MAZE).steps[:20]:
        page.keyboard.press(KEYS[step])
        expect(walker).to_be_focused()
        expect(page.locator('.maze-grid [tabindex="0"]')).to_have_count(1)
