"""Boards that other programs wrote, read as they meant them."""

import json

import pytest

from lusoria import catalog
from lusoria.core.source import Source
from lusoria.games.mines.formats import mbf, restsweeper, text
from lusoria.games.mines.toolkit import TOOLKIT


@pytest.fixture
def cases(shared_data):
    return lambda name: json.loads((shared_data / "mines" / name).read_text())


def opened(content):
    """The game after a trip through our own link."""
    return catalog.replay(catalog.read(catalog.link(catalog.read(Source(content)))))


def shown(content):
    return TOOLKIT.show(opened(content)).facts


def test_restsweeper_links_show_what_the_original_shows(cases):
    for case in cases("restsweeper_links.json"):
        query = "?" + (case["query"] or "phase=0")
        assert (shown(query)["rows"], opened(query).status) == (case["rows"], case["status"]), query
        again = restsweeper.write(opened(query).state)
        assert shown(again)["rows"] == case["rows"]


def test_restsweeper_quirks_open_sensibly(cases):
    for case in cases("restsweeper_quirks.json"):
        if "uncovered=FFFFFFFFFFFFFFFF" in case["query"]:
            assert opened(case["query"]).status == "finished"
            assert shown(case["query"])["rows"] == case["rows"]
        else:
            assert opened(case["query"]).status in ("new", "playing")


def test_tatham_ids(cases):
    for case in cases("tatham_ids.json"):
        for form in ("id", "unmasked"):
            facts = shown(case[form])
            assert [facts[key] for key in ("layout", "start", "bbbv")] == [
                case[key] for key in ("rows", "start", "bbbv")
            ]
            x, y = case["start"]
            assert facts["rows"][y][x].isdigit()


def test_bm_links(cases):
    for case in cases("bm_links.json") + cases("files/expected.json"):
        assert shown(case["link"])["layout"] == case["rows"]


def test_mbf_and_mine_files(cases, shared_data):
    folder = shared_data / "mines" / "files"
    for case in cases("files/expected.json"):
        data = (folder / case["mbf"]).read_bytes()
        for content in (data, data.hex(" ")):
            assert (shown(content)["layout"], shown(content)["bbbv"]) == (
                case["rows"],
                case["bbbv"],
            )
        assert mbf.write(opened(data).state) == data
        position = (folder / case["mine"]).read_text()
        assert text.write_mine(opened(position).state).split() == position.split()
