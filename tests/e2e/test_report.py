from playwright.sync_api import expect

from lusoria.play import play_tournament, write_report


def test_a_click_on_a_game_plays_it_from_disk(visit, tmp_path):
    tournament = play_tournament("rota", {"<b>Zoë #1": "random", "ben": "adept"}, games=1, seed=1)
    moves = tournament.results[0].moves
    visitor = visit(None, offline=True, reduced_motion="reduce")
    page = visitor.page
    page.goto(write_report(tournament, tmp_path).as_uri())
    page.locator("summary").first.click()
    page.get_by_role("link", name="Watch game 1").first.click()
    expect(page.locator("#count")).to_have_text(f"0 / {moves}")
    expect(page.get_by_text("<b>Zoë #1 is Sun")).to_be_visible()
    page.get_by_role("slider").fill(str(moves - 1))
    before = page.locator("#board").inner_html()
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#count")).to_have_text(f"{moves} / {moves}")
    assert page.locator("#board").inner_html() != before
    visitor.check_accessible()
