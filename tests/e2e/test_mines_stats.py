from playwright.sync_api import expect

from bench.mines_habits import Habits, played, stored


def test_from_stored_games_to_training_and_back(visit):
    visitor = visit("", phone=True)
    page = visitor.page
    games = stored(played(Habits("1-2-1", 2500), seed, "expert") for seed in range(20))
    prefixed = {f"lusoria/{key}": text for key, text in games.items()}
    page.evaluate("games => void Object.assign(localStorage, games)", prefixed)
    page.get_by_role("link", name="Your progress").click()
    expect(page.locator(".stats-sentence")).to_contain_text("at 1-2-1")
    expect(page.locator('[data-stat="games"]')).to_have_attribute("data-value", "20")
    visitor.check_accessible()
    visitor.press("Train it on your games")
    expect(page.locator("#readout")).to_contain_text("5 waiting")
    visitor.press("Back")
    expect(page.locator(".stats")).to_contain_text("Since you trained 1-2-1")
    page.locator("a.stats-best").first.click()
    visitor.expect_status("won")
    expect(page.locator('[data-act="long-pause"]')).to_have_count(3)
