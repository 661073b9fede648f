"""The file of best times that earlier releases exported. A backup has taken its place."""

from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.games.mines.page.best_times import LevelResults, from_json, stored
from lusoria.ui.context import Context

_FORMAT = "lusoria-mines-times"


def merged(context: Context, text: str) -> list[LevelResults]:
    """The results that the file changes. Raises `BadInput` for any other file."""
    match Source(text).json:
        case {"format": str(name), "version": 1, "levels": dict(levels)} if name == _FORMAT:
            incoming = [from_json(board, value) for board, value in levels.items()]
            return [stored(context, new.board).merged(new.times, new.tallies) for new in incoming]
    raise BadInput("This is not a file of best times. A backup opens under Your games.")
