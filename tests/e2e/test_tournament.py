import csv
from pathlib import Path

from playwright.sync_api import expect

from lusoria import catalog
from lusoria.native import cli
from lusoria.workshop.first_bots import FIRST_BOTS

LOOKS_AROUND = """
import builtins, glob, sys
import helper
from random import choice
def move(seen):
    if sys.platform == "emscripten":
        import js
        assert all(getattr(place, "mark", helper.NAME) == helper.NAME for place in (builtins, js))
        builtins.mark = js.mark = helper.NAME
        assert sorted(glob.glob("*.py")) == ["bot.py", "helper.py"]
        assert not hasattr(js, "BroadcastChannel") and not hasattr(js, "Worker")
    return choice(seen.moves)
"""
CLASS = {
    "ada/bot.py": LOOKS_AROUND,
    "ada/helper.py": "NAME = 'ada'",
    "bo/bot.py": LOOKS_AROUND,
    "bo/helper.py": "NAME = 'bo'",
    "cy.py": FIRST_BOTS["rota"],
    "kim.py.txt": "",
    "sly.py": "__import__('lusoria.games.' + 'rota.solver')\ndef move(seen): ...",
}


def choose(visitor, files):
    named = [{"name": n, "mimeType": "text/plain", "buffer": t.encode()} for n, t in files.items()]
    visitor.page.locator("input[type=file]").set_input_files(named)
    visitor.page.get_by_role("heading", name="In: ", exact=False).first.wait_for()


def run(visitor, **fields):
    visitor.button("Options").click()
    for name, value in fields.items():
        visitor.page.locator(f'#dialog [name="{name.replace("_", "-")}"]').fill(str(value))
    visitor.button("Save").click()
    visitor.button("Run").click()
    visitor.page.locator("[data-standing]").first.wait_for(timeout=120_000)
    return visitor.page.locator("[data-standing]").all_inner_texts()


def downloaded(visitor, name):
    with visitor.page.expect_download() as download:
        visitor.button(name).click()
    return Path(download.value.path()).read_bytes()


def rows(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


def test_a_folder_plays_the_command_lines_games_with_each_bot_alone_and_is_kept(visit, tmp_path):
    folder, out = tmp_path / "class", tmp_path / "out"
    for path, code in CLASS.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(code)
    visitor = visit("#tournament")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.button("A folder").click()
    chooser.value.set_files(folder)
    expect(visitor.page.get_by_text("take .txt off its name")).to_be_visible()
    assert visitor.page.locator("iframe").count() == 0
    visitor.check_accessible()
    standings = run(visitor, seed=5, games=12)
    words = ["play", "rota", str(folder), "--seed", "5", "--games", "12", "--report", str(out)]
    assert cli.run(words) == 0
    assert sorted(standings) == ["ada", "bo", "cy"]
    assert downloaded(visitor, "standings.csv") == (out / "standings.csv").read_bytes()
    ours, theirs = rows(downloaded(visitor, "games.csv")), rows((out / "games.csv").read_bytes())
    assert [catalog.read(row["replay"]) for row in ours] == [
        catalog.read((out / row["replay"]).read_text()) for row in theirs
    ]
    visitor.check_accessible()
    visitor.page.locator(".versus button").first.click()
    visitor.page.get_by_role("link", name="Watch game").first.click()
    visitor.cell("5").wait_for()
    visitor.page.go_back()
    expect(visitor.page.locator("[data-standing]")).to_have_text(standings)
    visitor.reload()
    expect(visitor.page.locator("[data-standing]")).to_have_text(standings)
    visitor.go("#games")
    visitor.page.get_by_role("button", name="Tournament of 3 bots ROTA").click()
    expect(visitor.page.locator("[data-standing]")).to_have_text(standings)


def test_a_phone_shows_a_long_name_and_all_of_its_dialog(visit):
    visitor = visit("#tournament", phone=True)
    choose(visitor, dict.fromkeys(("a.py", f"{'Wilhelmina ' * 5}.py"), FIRST_BOTS["rota"]))
    run(visitor, games=2)
    name = visitor.page.locator("[data-standing^=Wilhelmina]")
    assert name.evaluate("it => it.offsetLeft + it.offsetWidth <= it.parentNode.offsetWidth")
    name.tap()
    expect(visitor.button("Close")).to_be_in_viewport(ratio=1)


def test_a_bot_that_hangs_loses_its_own_games_and_no_other(visit):
    visitor = visit("#tournament")
    hangs = "def move(seen):\n    return sum(__import__('itertools').repeat(1))"
    choose(visitor, {"a.py": FIRST_BOTS["rota"], "b.py": FIRST_BOTS["rota"], "hangs.py": hangs})
    assert run(visitor, games=3, time_limit=1)[-1] == "hangs"
    forfeits = {row["bot"]: row["forfeits"] for row in rows(downloaded(visitor, "standings.csv"))}
    assert forfeits == {"a": "0", "b": "0", "hangs": "2"}
