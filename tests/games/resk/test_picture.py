from lusoria import catalog
from lusoria.games.resk.game import GAME
from lusoria.games.resk.picture import picture
from lusoria.games.resk.state import NEUTRAL
from tests.support.driver import elements

RED, BLUE = 0, 1


def test_a_picture_shows_land_and_troops(position):
    state = position({0: (RED, 12), 1: (RED, 1500), 25: (BLUE, 3), 30: (NEUTRAL, 10)})
    drawn = picture(catalog.replay(GAME.position(state)))
    lands = [e["d"] for e in elements(drawn) if e["tag"] == "path" and "fill" in e]
    assert lands == ["M0 0h20v10H0z", "M0 10h10v10H0z", "M50 10h10v10H50z"]
    assert all(f">{figure}</text>" in drawn for figure in ("12", "1.5k", "3", "10"))
    assert "<title>Resk. Round 1: Red leads with 2 tiles.</title>" in drawn


def test_a_picture_follows_the_cursor_and_stays_small(played):
    timeline = catalog.replay(played("best", "raider", "random", "turtle").record())
    pictures = {picture(timeline.seek(cursor)) for cursor in (0, 60, 120, 1000)}
    assert len(pictures) == 4 and max(map(len, pictures)) < 24_000
