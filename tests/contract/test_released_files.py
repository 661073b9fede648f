"""What a release wrote for its users to keep opens as it did then."""

import json
import shutil

import pytest

from lusoria import catalog
from lusoria.core.source import Source
from lusoria.games.mines.attempt import Attempt
from lusoria.native import site_folder
from lusoria.play import play_tournament, write_report
from lusoria.workshop import files
from tests.support.driver import Driver
from tests.support.samples import GOLDEN, golden_links


def listed(pattern):
    files = sorted(GOLDEN.glob(pattern))
    return [
        (file.with_suffix(""), case) for file in files for case in json.loads(file.read_bytes())
    ]


@pytest.mark.parametrize(
    ("folder", "case"),
    listed("files-*.json"),
    ids=lambda it: it["file"] if type(it) is dict else "",
)
def test_replay_files_and_exports(folder, case):
    record = catalog.read(Source((folder / case["file"]).read_bytes(), case["file"]))
    timeline = catalog.replay(record)
    assert (record.game, timeline.status) == (case["game"], case["status"])
    assert (len(record.moves), record.undone) == (case["moves"], case["undone"])
    facts = json.loads(json.dumps(catalog.GAMES[record.game].toolkit.show(timeline).facts))
    assert {key: facts[key] for key in case["show"]} == case["show"]


@pytest.mark.parametrize("case", [case for _, case in listed("bot-links-*.json")])
def test_links_to_bots(case):
    bot = files.read(Source(case["link"]), "mines")
    assert (bot.game, bot.name, bot.text) == (case["game"], case["name"], case["code"])


@pytest.mark.parametrize("file", sorted(GOLDEN.glob("mines-times-*.json")), ids=lambda f: f.stem)
def test_exported_best_times_are_imported_whole(file):
    released = file.read_text("utf-8")
    driver = Driver("#stats")
    for _ in range(2):
        driver.act("import-times", released)
        levels = {key[len("times/") :]: json.loads(text) for key, text in driver.stored.items()}
        assert levels == json.loads(released)["levels"]


def test_an_unfinished_drawing_opens_in_the_editor():
    record = catalog.read(Source((GOLDEN / "files-2" / "maze-draft.txt").read_bytes()))
    assert Driver(record).doc.text.strip() == "S-o-"


def test_a_competitive_replays_link_keeps_its_clicks():
    [link] = (case["link"] for case in golden_links("mines") if "competitive" in case["about"])
    assert Attempt.unpack(catalog.read(link).notes).clicks == (3, 1, 0)


@pytest.mark.parametrize("released", sorted(GOLDEN.glob("report-*")), ids=lambda f: f.name)
def test_a_report_is_known_as_ours_and_set_aside_with_its_replays(released, tmp_path):
    report = shutil.copytree(released, tmp_path / "report")
    replays = [catalog.read(file.read_text("utf-8")) for file in sorted(report.glob("replays/*"))]
    assert [each.setup.names for each in replays] == [("random", "adept"), ("adept", "random")]
    write_report(play_tournament("rota", ["novice", "best"], games=1, seed=1), report)
    assert [file.name for file in report.glob("replays/*")] == ["1-novice-vs-best.lusoria"]
    for file in released.rglob("*.*"):
        kept = report / "earlier/1" / file.relative_to(released)
        assert kept.read_bytes() == file.read_bytes()


def test_an_exported_site_is_known_by_its_list_of_files(tmp_path):
    site = shutil.copytree(GOLDEN / "site-folder-1", tmp_path / "site")
    site_folder.write(site, {"index.html": b"newer"})
    assert sorted(file.name for file in site.iterdir()) == ["index.html", site_folder.LIST]
