"""What a release wrote for its users to keep opens as it did then."""

import json

import pytest

from lusoria import catalog
from lusoria.core.source import Source
from lusoria.ui.effects import Download
from lusoria.workshop import files
from tests.support.driver import Driver
from tests.support.samples import GOLDEN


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


def test_exported_best_times_are_imported_whole():
    released = (GOLDEN / "mines-times-1.json").read_text("utf-8")
    driver = Driver("mines")
    driver.act("import-times", released)
    driver.act("export-times")
    [exported] = [effect for effect in driver.effects if isinstance(effect, Download)]
    assert json.loads(exported.content)["levels"] == json.loads(released)["levels"]
