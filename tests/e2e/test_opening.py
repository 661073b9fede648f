"""The Open box says what it assumed, asks where it cannot tell, and plays others' replays."""

from playwright.sync_api import expect

from tests.support import replays
from tests.support.minefields import WALLED


def test_a_reading_is_shown_corrected_or_asked_about_and_a_replay_plays(visit):
    visitor = visit(None, phone=True)
    page = visitor.page
    banner, dialog = page.locator("[data-banner=reading]"), page.locator("#dialog")
    visitor.go("#mines").open_text("01.......\n13.......\n" + ".........\n" * 7)
    expect(banner).to_contain_text("Each . is read as a covered cell")
    expect(banner).to_contain_text("taken as 10")
    visitor.button("Correct").click()
    visitor.check_accessible()
    dialog.get_by_label("Mines on the whole board").fill("35")
    dialog.locator("[type=submit]").click()
    visitor.wait_until("end.setup.mines == 35")
    expect(banner).not_to_contain_text("taken as")

    visitor.open_text("#####\n#***#\n#####")
    expect(dialog.get_by_role("alert").first).to_contain_text("Minesweeper position or a maze")
    assert len(visitor.cells()) == 81
    dialog.get_by_role("radio", name="Maze").check()
    dialog.locator("[type=submit]").click()
    expect(banner).to_contain_text("The drawn path is read as floor")

    name = "<b>王嘉宁</b>"
    data = replays.avf(WALLED.split(), replays.clicks("l0,0 r3,0 l3,1 l3,3"), player=name)
    visitor.press("Open")
    file = {"name": "game.avf", "mimeType": "application/octet-stream", "buffer": data}
    dialog.locator("[type=file]").set_input_files(file)
    expect(banner).to_contain_text(f"an AVF replay, played by {name}.")
    visitor.expect_status("lost")
    visitor.button("Watch").click()
    expect(visitor.cell("3,0")).not_to_have_attribute("data-state", "*")
    expect(banner).to_have_count(0)
    visitor.expect_status("lost")
