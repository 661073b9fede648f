"""Plays Minesweeper's page through a `Driver`."""

from lusoria.core.record import Record
from lusoria.games.mines import rules
from lusoria.games.mines.rules import Setup
from lusoria.games.mines.solver.odds import odds
from tests.support.driver import Driver, elements
from tests.support.minefields import next_safe_cell


def marked(player, mark):
    cells = elements(player.view.board.markup())
    return [e["data-cell"] for e in cells if f"mines-{mark}" in e.get("class", "").split()]


def cells_with(player, wanted):
    state = player.ui.state
    rows = rules.rows(state)
    return [
        f"{x},{y}"
        for y, row in enumerate(odds(rows, state.setup.mines).probabilities)
        for x, chance in enumerate(row)
        if rows[y][x] == "#" and wanted(chance, bool(state.layout & state.grid.bit(x, y)))
    ]


def answer(player, wanted=lambda chance, is_mine: chance == 0):
    player.tap(cells_with(player, wanted)[0])
    player.work()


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
