import json

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.core import links
from lusoria.core.match import Match
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.formats import log
from lusoria.games.resk.game import GAME
from lusoria.games.resk.options import new_setup
from lusoria.games.resk.state import standings, title

LINEUP = ("best", "raider", "random", "starter")


def native_match(seed):
    match = Match(ARENA, new_setup({}, LINEUP, seed), seed)
    match.play_out([ARENA.bots[name]() for name in LINEUP])
    return match


def close_dialog(visitor):
    visitor.check_accessible()
    visitor.page.keyboard.press("Escape")
    expect(visitor.page.locator("#dialog")).to_be_hidden()


def test_a_turn_by_touch_and_one_by_keyboard(visit):
    visitor = visit("#resk", phone=True, color_scheme="dark")
    page, message = visitor.page, visitor.page.locator("#message")
    visitor.cell("0,0").tap()
    expect(message).to_contain_text("Move to win land")
    stage = page.locator(".resk-board").bounding_box()
    visitor.cell("0,0").tap()
    visitor.cell("1,0").tap()
    expect(message).to_contain_text("Take the empty tile with 12 troops.")
    assert page.locator(".resk-board").bounding_box() == stage
    visitor.button("Fewer").tap()
    visitor.check_accessible()
    visitor.check_frame()
    visitor.button("Send").tap()
    expect(visitor.cell("1,0")).to_have_accessible_name("B1, Red 11, yours once the turn ends")
    visitor.button("Undo").tap()
    expect(visitor.cell("1,0")).to_have_accessible_name("B1, empty")
    visitor.button("Attack").tap()
    visitor.button("End turn").tap()
    expect(page.locator("#readout")).to_contain_text("Round2")
    visitor.button("No more tips").tap()
    expect(message).to_contain_text("Your turn, Red")

    visitor.cell("0,0").focus()
    for key in ("ArrowRight", "Enter", "ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".resk-orders")).to_contain_text("B1 to C1")
    page.keyboard.press("c")
    expect(page.locator("#dialog")).to_contain_text("Insurgency, 4 cash")
    close_dialog(visitor)
    for name in ("New game", "Rules"):
        visitor.press(name)
        close_dialog(visitor)
    visitor.reload()
    expect(page.locator(".resk-orders")).to_contain_text("B1 to C1")


def test_watching_gives_the_native_game_and_shares_it(visit):
    visitor = visit("#resk")
    page = visitor.page
    visitor.button("New").click()
    for seat, name in enumerate(LINEUP):
        page.locator(f"#dialog [name={ARENA.seats[seat]}]").select_option(name)
    page.get_by_label("Seed").fill("7")
    visitor.button("Start").click()
    visitor.wait_until("end.over")
    match, record = native_match(7), catalog.read(visitor.link())
    assert log.as_text(record.setup, record.moves) == log.as_text(match.setup, match.moves)

    def board_at(cursor):
        page.locator("#scrubber").fill(str(cursor))
        expect(page.locator(".scrubber .place")).to_contain_text(f"{cursor} /")
        return page.locator(".resk-board").inner_html()

    first, other, again = (board_at(cursor) for cursor in (90, 40, 90))
    assert first == again != other
    visitor.check_accessible()
    visitor.press("Share")
    expect(page.locator("#dialog")).to_contain_text("too long for chat")
    page.get_by_label("Rematch").check()
    expect(page.locator("#dialog")).to_contain_text("Not a replay")
    assert len(page.locator("#share-link").input_value()) < 120


def test_a_replay_file_and_a_log_open_with_the_same_standings(visit, tmp_path):
    match = native_match(2)
    files = {
        "game.lusoria": links.to_replay_file(GAME, match.record()),
        "actions.json": json.dumps(list(log.whole_log(match.setup, match.moves))),
    }
    visitor = visit()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
        visitor.go("#resk").expect_status("new")
        visitor.press("Open")
        visitor.page.locator("#dialog [type=file]").set_input_files(tmp_path / name)
        visitor.expect_status("finished")
        rows = visitor.page.locator(".resk-standings tbody tr")
        expect(rows).to_contain_text([f"{r.place}{title(r.seat)}" for r in standings(match.state)])


@pytest.mark.parametrize("screen", [(320, 568), (640, 360)])
def test_nothing_is_cut_on_a_small_phone_and_a_stand_in_can_be_paused(visit, screen):
    visitor = visit("#resk", phone=True, viewport={"width": screen[0], "height": screen[1]})
    page = visitor.page
    visitor.cell("0,0").tap()
    expect(page.locator("#message")).to_contain_text("Move to win land")
    visitor.check_frame()
    fits = "all => all.every((each) => each.scrollWidth <= each.clientWidth)"
    assert page.locator("#readout, #controls > *").evaluate_all(fits)
    visitor.press("Seats")
    page.locator("#dialog [name=RED]").select_option("best")
    visitor.button("Save").tap()
    for shown in (visitor.button("Pause"), page.locator(".resk-board")):
        expect(shown).to_be_in_viewport(ratio=0.99)
