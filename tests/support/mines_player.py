"""Plays Minesweeper's page through a `Driver`."""

from lusoria.core.record import Record
from lusoria.games.mines.rules import Setup
from tests.support.driver import Driver, elements
from tests.support.minefields import next_safe_cell


def marked(player, mark):
    cells = elements(player.view.board.markup())
    return [e["data-cell"] for e in cells if f"mines-{mark}" in e.get("class", "").split()]


def last(player, kind):
    return [effect for effect in player.effects if isinstance(effect, kind)][-1]


def begun(storage=None, seed=0):
    player = Driver(Record("mines", Setup(16, 16, 40)), storage=storage, seed=seed)
    player.tap("8,8")
    return player


def win(player, seconds=10):
    player.wait(seconds)
    while player.timeline.status != "won":
        assert not player.session.is_watched
        player.tap(next_safe_cell(player.timeline.state))
    return player
