"""Each game from the front page to its end, by touch alone, by keyboard alone and by mouse."""

import pytest
from playwright.sync_api import expect

from lusoria import catalog
from lusoria.games.maze.plain import way_between
from lusoria.games.mines.rules import rows
from lusoria.games.rota.solver import move_outcomes

ARROWS = {"U": "ArrowUp", "R": "ArrowRight", "D": "ArrowDown", "L": "ArrowLeft"}


class Pointer:
    def __init__(self, visitor, touches):
        self.visitor, self.touches = visitor, touches

    def use(self, control):
        control.tap() if self.touches else control.click()

    def play(self, cell):
        self.use(self.visitor.cell(cell))

    def step(self, way, cell):
        self.play(cell)

    def choose(self, menu, value):
        menu.select_option(value)


class Keyboard:
    def __init__(self, visitor):
        self.visitor, self.keys = visitor, visitor.page.keyboard

    def reach(self, control):
        control.wait_for()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.keys.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    def use(self, control):
        self.reach(control)
        self.keys.press("Enter")

    def play(self, cell):
        stop = self.visitor.page.locator('[data-cell][tabindex="0"]')
        self.reach(stop)
        (x, y), (to_x, to_y) = place(stop.get_attribute("data-cell")), place(cell)
        for way in "R" * (to_x - x) + "L" * (x - to_x) + "D" * (to_y - y) + "U" * (y - to_y):
            self.keys.press(ARROWS[way])
        self.keys.press("Enter")

    def step(self, way, cell):
        self.keys.press(ARROWS[way])

    def choose(self, menu, value):
        self.reach(menu)
        while menu.input_value() != value:
            self.keys.press("ArrowDown")


def place(cell):
    return tuple(map(int, cell.split(","))) if "," in cell else divmod(int(cell) - 1, 3)[::-1]


def state(visitor):
    return catalog.replay(catalog.read(visitor.link())).state


def clear_the_mines(visitor, hand):
    hand.play("4,4")
    while (now := state(visitor)).status == "playing":
        shown = rows(now)
        safe = (
            f"{x},{y}"
            for y in range(9)
            for x in range(9)
            if shown[y][x] == "#" and not now.layout & now.grid.bit(x, y)
        )
        hand.play(next(safe))
    return "won"


def lose_at_rota(visitor, hand):
    while not (position := state(visitor).position).winner:
        worths = move_outcomes(position)
        for spot in filter(None, min(worths, key=lambda move: worths[move].merit)):
            hand.play(str(spot))
        visitor.wait_until("end.position.turn == 'p' or end.position.winner")
    return "lost"


def walk_the_maze(visitor, hand):
    while not (walk := state(visitor)).has_left:
        way = way_between(walk.maze, walk.tile, min(walk.maze.exits))[:2]
        hand.step(walk.maze.letters(way), "{},{}".format(*walk.maze.places[way[1]]))
    return "won"


def open_resk_and_hand_over(visitor, hand):
    hand.play("0,0")
    expect(visitor.button("Attack")).to_be_enabled()
    if isinstance(hand, Pointer) and hand.touches:
        visitor.check_frame()
    for label in ("Attack", "End turn", "Menu", "Seats"):
        hand.use(visitor.button(label))
    hand.choose(visitor.page.locator("#dialog [name=RED]"), "best")
    hand.use(visitor.button("Save"))
    hand.use(visitor.button("To the end"))
    return "finished"


PLAYS = {
    "mines": clear_the_mines,
    "rota": lose_at_rota,
    "maze": walk_the_maze,
    "resk": open_resk_and_hand_over,
}


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("device", ["touch", "keyboard", "mouse"])
def test_every_game_to_its_end(visit, device, scheme, tmp_path):
    visitor = visit(phone=device == "touch", color_scheme=scheme)
    hand = Keyboard(visitor) if device == "keyboard" else Pointer(visitor, device == "touch")
    for name, play in PLAYS.items():
        visitor.python("import random; random.seed(1)")
        hand.use(visitor.page.locator(f'a[href="#{name}"]'))
        visitor.page.wait_for_selector(f'html[data-ready][data-screen="{name}"]')
        visitor.expect_status(play(visitor, hand))
        expect(visitor.page.get_by_role("slider")).to_be_visible()
        if device == "keyboard":
            assert visitor.page.evaluate("document.activeElement !== document.body")
        visitor.check_accessible()
        visitor.page.screenshot(path=tmp_path / f"{name}.png")
        hand.use(visitor.page.get_by_role("link", name="Lusoria: all games"))
