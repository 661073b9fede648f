import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.games.rota import solver
from lusoria.games.rota.rules import HAND, Move, Position
from lusoria.games.rota.state import Setup


def link(setup, *spots):
    return catalog.link(Record("rota", setup, tuple(Move(HAND, spot) for spot in spots)))


def board(visitor):
    cells = visitor.cells()
    return "".join(cells[str(spot)] for spot in range(1, 10))


def expect_board(visitor, wanted):
    for spot, held in enumerate(wanted, 1):
        expect(visitor.cell(spot)).to_have_attribute("data-state", held)


def expect_message(visitor, text):
    expect(visitor.page.locator("#message")).to_contain_text(text)


def play(visitor, pick):
    """Click the best or the worst move, and wait for the reply."""
    worths = solver.move_outcomes(Position(board(visitor)))
    move = pick(worths, key=lambda move: worths[move].merit)
    for spot in filter(None, move):
        visitor.cell(spot).click()
    expect(visitor.cell(move.to)).to_have_attribute("data-state", "p")
    expect(visitor.page.locator("#message")).not_to_contain_text("thinking")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_lose_learn_and_win(visit):
    visitor = visit(link(Setup(level="best")))
    visitor.expect_status("new")
    play(visitor, max)
    visitor.button("Undo").click()
    expect_board(visitor, "-" * 9)
    while visitor.page.locator("[data-status=lost]").count() == 0:
        play(visitor, min)
    expect_message(visitor, "Computer wins")
    visitor.check_accessible()

    visitor.button("Retry the mistake").click()
    expect(visitor.page.locator(".rota-mistake")).to_be_visible()
    visitor.button("Coach").click()
    legal = Position(board(visitor)).legal_moves()
    expect(visitor.page.locator(".rota-board .rota-badge")).to_have_count(len(legal))
    visitor.check_accessible()
    play(visitor, max)
    expect_message(visitor, "Well found")

    visitor.press("Puzzles")
    visitor.button("Win in 2").click()
    expect_message(visitor, "Win in 2")
    play(visitor, max)
    play(visitor, max)
    visitor.expect_status("won")


def test_sliding_by_drag_and_by_keyboard(visit):
    visitor = visit(link(Setup("friend"), 1, 2, 3, 5, 8, 7))
    mouse, keyboard = visitor.page.mouse, visitor.page.keyboard
    (x, y), target = centre(visitor.cell(1)), centre(visitor.cell(4))
    mouse.move(x, y)
    mouse.down()
    mouse.move(x - 10, y + 30, steps=3)
    expect(visitor.page.locator(".rota-target")).to_have_attribute("data-cell", "4")
    assert centre(visitor.page.locator("[data-carried]")) == pytest.approx((x - 10, y + 30), abs=2)
    mouse.move(*target, steps=3)
    mouse.up()
    expect_board(visitor, "-cppc-cp-")

    for key in ("ArrowRight", "Enter", "ArrowDown", "ArrowDown", "Enter"):
        keyboard.press(key)
    expect(visitor.alert.filter(has_text="must be empty")).to_be_visible()
    keyboard.press("1")
    expect_board(visitor, "c-ppc-cp-")
    expect(visitor.cell(8)).to_be_focused()


def test_a_challenge_has_no_undo(visit):
    visitor = visit("#rota")
    visitor.press("Challenge")
    visitor.button("Start a new run").click()
    expect(visitor.page.locator("#readout")).to_contain_text("1/50")
    expect_message(visitor, "Your turn")
    play(visitor, max)
    older = visitor.link()
    for _ in range(3):
        play(visitor, max)
    reached, newest = board(visitor), visitor.link()
    expect(visitor.button("Undo").or_(visitor.button("Coach"))).to_have_count(0)
    visitor.check_accessible()

    visitor.page.wait_for_url("**/" + newest)
    visitor.go(older)
    expect(visitor.page.locator("#notices")).to_contain_text("gone further")
    expect_board(visitor, reached)
    visitor.reload()
    expect_board(visitor, reached)
    expect(visitor.page.locator("#readout")).to_contain_text("1/30")


def test_on_a_phone_in_the_dark(visit):
    visitor = visit("#rota", phone=True, color_scheme="dark")
    for dialog in ("Rules", "Puzzles", "Challenge", "New"):
        visitor.press(dialog)
        expect(visitor.page.get_by_role("dialog")).to_be_visible()
        visitor.check_accessible()
        if dialog != "New":
            visitor.button("Close").tap()
    for choice in ("Friend", "Hub lines only"):
        visitor.page.get_by_role("radio", name=choice).tap()
    visitor.button("Start the game").tap()
    for spot in (1, 4, 2, 8, 3, 9):
        visitor.cell(spot).tap()
    expect_board(visitor, "pppc---cc")
    visitor.expect_status("playing")
    visitor.check_frame()
    for spot in (3, 5, 9, 6, 2, 3, 8, 9, 1, 2, 4, 1, 5, 8, 6, 5):
        visitor.cell(spot).tap()
    expect_board(visitor, "cpp-c--pc")
    visitor.expect_status("finished")
    expect_message(visitor, "Moon wins with 1-5-9.")
    visitor.check_accessible()
