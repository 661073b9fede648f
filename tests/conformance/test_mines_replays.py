"""Players' replays give the figures that the competitive community's library gives."""

import json

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.games.mines import rules
from lusoria.games.mines.toolkit import TOOLKIT


@pytest.fixture
def replays(shared_data):
    folder = shared_data / "mines" / "replays"
    cases = json.loads((folder / "expected.json").read_text())
    assert len(cases) == 19
    return [((folder / case["file"]).read_bytes(), case) for case in cases]


def test_layout_time_result_and_clicks_survive_our_link(replays):
    for data, case in replays:
        reading = catalog.interpret(Source(data, case["file"]))
        assert catalog.read(Source(data)) == reading.record, case["file"]
        record = catalog.read(catalog.link(reading.record))
        timeline = catalog.replay(record)
        facts, end = TOOLKIT.show(timeline, record.notes).facts, timeline.end
        found = {
            **facts,
            **facts["clicks"],
            "time": facts["seconds"],
            "bbbv_solved": rules.bbbv(end.grid, end.layout, end.opened),
            "won": timeline.status == "won",
        }
        keys = "layout", "mines", "time", "won", "left", "right", "chord", "bbbv", "bbbv_solved"
        assert {key: found[key] for key in keys} == {key: case[key] for key in keys}, case["file"]
        assert reading.player
        assert not (case["won"] and reading.assumptions)


def test_a_cut_replay_is_named_for_what_it_is(replays):
    for data, case in replays:
        if case["format"] == "rawvf":
            continue
        for length in (20, 40, 150, len(data) // 2):
            for name in (case["file"], ""):
                with pytest.raises(BadInput, match=f"{case['format'].upper()} replay is cut short"):
                    catalog.read(Source(data[:length], name))
