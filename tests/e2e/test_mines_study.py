"""Train and the analysis board, with the real worker, keys and pointer."""

from playwright.sync_api import expect

from lusoria import catalog
from lusoria.games.mines import rules
from lusoria.games.mines.solver.hints import hint


def test_from_a_game_to_an_exercise_to_the_analysis_board_and_back(visit):
    visitor = visit("#mines")
    page, message = visitor.page, visitor.page.locator("#message")
    visitor.button("Train").click()
    expect(visitor.button("Start: Opening")).to_be_visible()
    visitor.check_accessible()
    visitor.button("Start: Opening").click()
    expect(message).to_contain_text("Tap the ringed cell")
    visitor.check_accessible()
    visitor.button("All topics").click()
    page.get_by_role("button", name="The 1-1 pattern").click()
    expect(message).to_contain_text("provably safe")
    state = catalog.replay(catalog.read(visitor.link())).state
    visitor.cell("{},{}".format(*hint(rules.rows(state), state.setup.mines).cell)).focus()
    page.keyboard.press("Enter")
    expect(message).to_contain_text("1-1 pattern")
    visitor.check_accessible()

    page.keyboard.press("a")
    expect(message).to_contain_text("safe.")
    visitor.press("Clear")
    visitor.cell("0,0").focus()
    for key in ("4", "ArrowRight", "1"):
        page.keyboard.press(key)
    expect(message).to_contain_text("The 4 at row 1, column 1 touches only 2 covered cells.")
    visitor.check_accessible()
    visitor.cell("0,0").drag_to(visitor.cell("8,0"))
    expect(visitor.cell("2,1")).to_have_attribute("data-odds", "0")
    assert [visitor.cells()[f"{x},0"] for x in range(9)] == ["1"] * 9
    visitor.check_accessible()
    visitor.press("Back")
    expect(page.locator("#readout")).to_contain_text("1 of 3")
