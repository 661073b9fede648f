import pytest
import segno

from lusoria import catalog
from lusoria.games.maze.game import fresh
from lusoria.games.maze.picture import write_svg
from tests.support.driver import Driver

FORM = {"per-page": "6", "size": "small", "level": "hard", "pages": "2", "answers": "yes"}


def sheets(driver):
    driver.wait(10)
    return driver.html().split('class="maze-sheet"')[1:]


def test_print_begins_with_the_maze_on_the_table_and_a_code_that_opens_it():
    driver = Driver("maze")
    maze = driver.timeline.setup.maze
    driver.act("worksheet")
    puzzle, answer = sheets(driver)
    code = segno.make_qr(f"http://site.test/{catalog.link(fresh(maze))}", error="l", mask=0)
    assert code.svg_inline(omitsize=True, svgclass=None, lineclass=None) in puzzle
    assert write_svg(maze) in puzzle and write_svg(maze, solved=True) in answer


def test_the_answers_follow_on_pages_of_their_own():
    driver = Driver("#print")
    driver.act("choose", **FORM)
    pages = sheets(driver)
    assert [page.count("<figure>") for page in pages] == [6, 6, 6, 6]
    assert [page.count("maze-thread") for page in pages] == [0, 0, 6, 6]
    assert len({made.puzzle.partition("<figcaption")[0] for made in driver.ui.made}) == 12
    driver.act("choose", **FORM | {"pages": "1", "answers": ""})
    assert len(sheets(driver)) == 1
    before = driver.ui.made[0]
    driver.act("shuffle")
    assert sheets(driver) and driver.ui.made[0] != before


@pytest.mark.parametrize("pages", ["", "0", "2.5", "101"])
def test_a_bad_number_of_pages_cannot_be_printed(pages):
    driver = Driver("#print")
    driver.act("choose", **FORM | {"pages": pages})
    driver.wait(1)
    assert "from 1 to 100" in driver.text()
    assert 'data-act="print" aria-disabled="true"' in driver.html()
