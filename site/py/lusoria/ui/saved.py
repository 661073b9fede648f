"""One of the player's games, as the browser keeps it."""

from typing import NamedTuple


class SavedGame(NamedTuple):
    key: str
    """Where it is stored: `games/GAME/IDENTITY`, and a number after that for each further line."""
    link: str
    summary: str
    status: str
    moves: int
    time: float
    """When its last move was made."""
    uncounted: str = ""
    """Why its result does not count, if it does not."""
    memo: str = ""

    @property
    def game(self) -> str:
        return self.key.split("/")[1]

    @property
    def identity(self) -> int:
        return int(self.key.split("/")[2].partition("-")[0], 16)

    @property
    def finished(self) -> bool:
        return self.status not in ("new", "playing")
