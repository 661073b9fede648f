"""Boards in other programs' formats, and as plain text. docs/minesweeper.md describes each."""

from lusoria.core.source import Source
from lusoria.games.mines.formats import bm_link, json_board, mbf, restsweeper, tatham, text
from lusoria.games.mines.game import MinesRecord
from lusoria.games.mines.rules import State
from lusoria.ui.page import Export

_READERS = (
    mbf.read,
    json_board.read,
    text.read,
    restsweeper.read,
    bm_link.read,
    tatham.read,
    mbf.read_damaged,
)


def read(source: Source) -> MinesRecord | None:
    """The board in `source`, or None if it is in none of the formats."""
    return next(filter(None, (reader(source) for reader in _READERS)), None)


def exports(state: State, address: str = "") -> list[Export]:
    """Every format that can hold this position. The site at `address` opens Restsweeper links."""
    name = "mines-{}x{}-{}".format(*state.setup[:3])
    offered = [
        Export("Position as text", f"{name}.txt", lambda: text.write_plain(state)),
        Export("Position as .mine", f"{name}.mine", lambda: text.write_mine(state)),
    ]
    if state.layout is not None:
        offered += [
            Export("Mines as text", f"{name}-layout.txt", lambda: text.write_layout(state)),
            Export(
                "Playable .mine",
                f"{name}-playable.mine",
                lambda: text.write_mine(state, with_mines=True),
            ),
            Export("Board as MBF", f"{name}.mbf", lambda: mbf.write(state)),
            Export("Board as JSON", f"{name}.json", lambda: json_board.write(state)),
        ]
    if restsweeper.can_hold(state):
        offered.append(
            Export(
                "Restsweeper link",
                f"{name}-restsweeper.txt",
                lambda: address + restsweeper.write(state),
            )
        )
    return offered
