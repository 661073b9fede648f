"""The formats that a position can be saved in, and what each drops of it."""

from collections.abc import Callable, Iterator
from functools import partial

from lusoria.games.mines.formats import json_board, mbf, restsweeper, text
from lusoria.games.mines.rules import State

Export = tuple[str, str, Callable[[], str | bytes], str]
"""A label, a file name, what writes the file, and what it leaves out of the position."""


def exports(state: State, address: str = "") -> Iterator[Export]:
    """The site at `address` opens Restsweeper links."""
    name = "mines-{}x{}-{}".format(*state.setup[:3])
    mines = "the mines" if state.layout is not None else ""
    result = "the result" if state.status in ("lost", "finished") else ""
    marks = "the open cells and flags" if state.opened | state.flags else ""

    covered = "" if state.is_over else mines
    yield "Position as text", f"{name}.txt", partial(text.write_plain, state), covered
    ending = "the result" if state.is_over else ""
    unplayable = _both(mines, ending)
    yield "Position as .mine", f"{name}.mine", partial(text.write_mine, state), unplayable
    if state.layout is not None:
        wrong_flags = "wrong flags" if state.flags & ~state.layout else ""
        playable = partial(text.write_mine, state, with_mines=True)
        yield "Mines as text", f"{name}-layout.txt", partial(text.write_layout, state), marks
        yield "Playable .mine", f"{name}-playable.mine", playable, _both(wrong_flags, result)
        yield "Board as MBF", f"{name}.mbf", partial(mbf.write, state), marks
        is_unclear = state.setup.abandoned != (state.opened == state.grid.everything)
        unclear = result if is_unclear else ""
        yield "Board as JSON", f"{name}.json", partial(json_board.write, state), unclear
    if restsweeper.can_hold(state):
        link = partial(str, address + restsweeper.write(state))
        yield "Restsweeper link", f"{name}-restsweeper.txt", link, ending


def _both(*parts: str) -> str:
    return " and ".join(filter(None, parts))
