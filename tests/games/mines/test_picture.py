from xml.etree import ElementTree

import pytest

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.picture import picture
from tests.contract.twins.mines import twins
from tests.support.minefields import WALLED, game


@pytest.mark.parametrize("seed", range(3))
def test_covered_mines_leave_no_trace(seed):
    one, other = (picture(catalog.replay(record)) for record in twins(seed))
    assert one == other


def test_each_position_of_a_lost_game_has_its_own_picture_and_only_the_last_tells():
    timeline = catalog.replay(game(WALLED, "0,0 f3,1 3,0", start=(0, 0)))
    pictures = [picture(timeline.seek(cursor)) for cursor in range(4)]
    assert len(set(pictures)) == 4
    assert pictures[2] == picture(catalog.replay(game(WALLED, "0,0 f3,1")))
    title = ElementTree.fromstring(pictures[3])[0].text
    assert title == "Minesweeper: 6×4/3, 57% cleared, then a mine"


def test_the_largest_board_stays_small():
    setup = rules.Setup(100, 100, 2000)
    layout = rules.lay(setup, 0, 0, seeded(1))
    cleared = setup._replace(layout=layout, opened=setup.grid.everything & ~layout)
    assert len(picture(catalog.replay(Record("mines", cleared)))) < 100_000
