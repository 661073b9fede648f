"""Three lessons that clear one small board between them, a move at a time."""

from typing import Literal, NamedTuple

from lusoria.games.mines import rules
from lusoria.games.mines.grid import Cell, grid_of
from lusoria.games.mines.rules import Move, Setup, State

_BOARD = Setup(6, 5, 3, layout=grid_of(6, 5).bits([(3, 2), (4, 0), (2, 4)]))


class Step(NamedTuple):
    kind: Literal["open", "flag", "chord"]
    cell: Cell
    words: str
    lit: Cell | None = None
    is_ringed: bool = True

    @property
    def move(self) -> Move:
        return Move("flag" if self.kind == "flag" else "open", *self.cell)


class Lesson(NamedTuple):
    steps: tuple[Step, ...]
    ending: str


LESSONS = {
    "open": Lesson(
        (Step("open", (0, 0), "Three mines are hidden here. Tap the ringed cell to open it."),),
        "A number counts the mines in the eight cells around it. A blank touches none, so its "
        "neighbours opened by themselves.",
    ),
    "flag": Lesson(
        (
            Step(
                "flag",
                (3, 2),
                "The lit 1 touches just one covered cell, so that is its mine. Flag it: hold a "
                "finger on it, right-click, or press F.",
                (2, 1),
            ),
            Step(
                "open",
                (3, 3),
                "This 1 touches the flag, so it has its mine. Its other covered neighbour is "
                "safe: open it.",
                (2, 2),
            ),
            Step("flag", (2, 4), "Your turn. Flag the mine of the lit 1.", (1, 4), False),
        ),
        "That is most of the game: find a mine, then open what it makes safe.",
    ),
    "chord": Lesson(
        (
            Step(
                "chord",
                (3, 3),
                "The lit 2 has both its flags. Tap the 2 itself to open all its other "
                "neighbours. That is a chord.",
                (3, 3),
                False,
            ),
            Step("flag", (4, 0), "One mine is left. Flag that of the lit 1.", (3, 0), False),
            Step("chord", (5, 1), "Now tap the lit 1 to finish with a chord.", (5, 1), False),
        ),
        "Every safe cell is open, and that is a win. You know all the rules now.",
    ),
}
NUDGES = {
    "open": "Open the ringed cell with a plain tap.",
    "flag": "Flag the one covered cell that the lit number touches: hold a finger on it, "
    "right-click, or turn Flag on and tap.",
    "chord": "Tap the lit number itself.",
}


def beginning(name: str) -> State:
    """The board as the earlier lessons leave it."""
    state = rules.start(_BOARD)
    for earlier in list(LESSONS)[: list(LESSONS).index(name)]:
        for step in LESSONS[earlier].steps:
            state = rules.play(state, step.move)
    return state
